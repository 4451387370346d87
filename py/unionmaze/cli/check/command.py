"""The entrance of `check`: it finds the submissions, has each checked, and writes the reports."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from unionmaze.cli.check import tables
from unionmaze.cli.check.files import File, beside, files_in, is_zip, on_disk
from unionmaze.cli.check.flags import Scheme, scheme_of
from unionmaze.cli.check.processes import verdicts_of
from unionmaze.cli.check.programs import candidates_among, language_of, program_of, twins_of
from unionmaze.cli.check.reports import Report
from unionmaze.cli.check.students import Student, student_with, students_in
from unionmaze.cli.check.tables import printable
from unionmaze.cli.console import DONE, SOME_FAILED, show, show_utf8, tell
from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import finish
from unionmaze.common.wording import abridged, counted
from unionmaze.core.recipe import MOST_CELLS
from unionmaze.exporting.saving import save
from unionmaze.reading.any_file import open_maze
from unionmaze.reading.overruling import checked_overrule
from unionmaze.reading.sketch import Overrule

MOST_NAMED = 6
OTHER_SOURCE = re.compile(
    r"\.(c|cs|go|js|ts|kt|rb|rs|scala|swift|hs|ml|m|r|php|class|jar|pyc|o|exe)", re.I
)
SOURCE_TEXT = re.compile(
    rb"(?m)^\s*(#include\s*[<\"]|def \w+\(.*:|(public\s+)?class \w+.*[:{]|public class )"
)
NOT_A_PROGRAM = "This is not a program in Python (.py or .ipynb), Java (.java) or C++ (.cpp or .h)."


class HandedIn(NamedTuple):
    """A submission: its row, the file to mark, and those that it may use."""

    report: Report
    file: File | None
    others: list[File]


def check_all(flags: Namespace) -> int:
    scheme, overrule = scheme_of(flags), checked_overrule(flags.wall_chars, flags.size)
    if not (submissions := _submissions(flags, scheme)):
        raise MazeError("There are no files to check there.")
    if flags.gradescope and len(submissions) > 1:
        raise MazeError(f"--gradescope is for one submission, and there are {len(submissions):,}.")
    if flags.output and not os.path.isdir(os.path.dirname(flags.output) or "."):
        raise MazeError(f"Cannot write {flags.output}: there is no such folder.")
    for done, report in enumerate(_checked(submissions, scheme, overrule), 1):
        result = tables.RESULTS[report.outcome].lower()
        tell(f"[{done}/{len(submissions)}] {printable(report.student or report.file)}: {result}")

    reports = [each.report for each in submissions]
    _write(flags, reports, scheme)
    passes, noun = sum(each.passed for each in reports), "student" if flags.by_student else "file"
    tell(f"{passes:,} of {counted(len(reports), noun)} passed.")
    return DONE if passes == len(reports) else SOME_FAILED


def _submissions(flags: Namespace, scheme: Scheme) -> list[HandedIn]:
    if flags.by_student:
        students = [student for path in flags.files for student in students_in(path)]
        return [_of_student(each, scheme) for each in students]
    files = list(map(on_disk, files_in(flags.files)))
    if flags.gradescope:
        return [_of_student(student_with("", files), scheme)]
    firsts = (each for each in files if twins_of(each, files)[0] is each)
    return [
        HandedIn(Report(each.label), each, beside(each) if language_of(each) else [])
        for each in firsts
    ]


def _of_student(student: Student, scheme: Scheme) -> HandedIn:
    candidates = candidates_among(student.files, scheme)
    file = next(iter(candidates or student.files), None)
    report = Report(file.label if file else "", student.name)
    if len(candidates) > 1:
        others = ", ".join(abridged([each.path for each in candidates[1:]], MOST_NAMED))
        report.notes.append(
            f"Only {candidates[0].path} was marked, and not {others}. --names can choose the class."
        )
    if student.problem and candidates:
        report.notes.append(student.problem)
    elif student.problem or not file:
        report.refuse(
            student.problem or "Nothing was handed in, other than tests or a read-me file."
        )
    return HandedIn(report, file, student.files)


def _checked(submissions: list[HandedIn], scheme: Scheme, overrule: Overrule) -> Iterator[Report]:
    """Fill in each report, and give it as it is ready."""
    programs = {}
    for number, (report, file, others) in enumerate(submissions):
        try:
            if file and language_of(file):
                programs[number] = program_of(file, others)
                continue
            if file and report.was_run:
                _check_maze(report, file, scheme, overrule)
        except MazeError as problem:
            report.refuse(str(problem))
        yield report
    for number, verdict in verdicts_of(programs, scheme):
        submissions[number].report.take_verdict(verdict, programs[number], scheme)
        yield submissions[number].report


def _check_maze(report: Report, file: File, scheme: Scheme, overrule: Overrule) -> None:
    if is_zip(file):
        raise MazeError("This is a ZIP. To mark what is in it, add --by-student.")
    data = file.read()
    if scheme.exercise or OTHER_SOURCE.fullmatch(file.path.suffix) or SOURCE_TEXT.search(data):
        raise MazeError(NOT_A_PROGRAM)
    opened = finish(open_maze(data, MOST_CELLS, overrule))
    tell(opened.note and printable(f"{file.label}: {opened.note}"))
    tell(opened.doubt and printable(f"{file.label}: Warning: {opened.doubt}"))
    report.take_maze(opened, scheme)


def _write(flags: Namespace, reports: list[Report], scheme: Scheme) -> None:
    forms = {"gradescope": tables.as_gradescope, "json": tables.as_json, "csv": tables.as_csv}
    # With no flag for it, the file's extension says which form it has.
    chosen = [name for name in forms if getattr(flags, name)] or [
        (flags.output or "").lower().rpartition(".")[2]
    ]
    text = forms.get(chosen[0], tables.as_table)(reports, scheme.points)
    if flags.output:
        save(flags.output, text.encode())
    elif flags.csv:
        show_utf8(text)
    else:
        show(text)
