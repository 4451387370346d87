"""The `check` command: the lab's verdicts on programs, and the facts about printed mazes."""

from argparse import Namespace
from collections.abc import Collection, Iterator

from unionmaze.cli.console import DONE, SOME_FAILED, read, show, tell
from unionmaze.cli.reports import Report, as_csv, as_json, as_table, printable
from unionmaze.cli.submissions import files_in, source_of
from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import finish
from unionmaze.common.wording import counted
from unionmaze.core.recipe import MOST_CELLS
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.program import MOST_CODE
from unionmaze.reading.any_file import open_maze
from unionmaze.reading.overruling import checked_overrule
from unionmaze.reading.sketch import Overrule


def check(flags: Namespace) -> int:
    overrule = checked_overrule(flags.wall_chars, flags.size)
    files = files_in(flags.files)
    if not files:
        raise MazeError("There are no files to check there.")
    done: dict[str, Report] = {}
    for report in _reports(files, flags.require, overrule):
        done[report.file] = report
        result = "passed" if report.passed else "failed"
        tell(f"[{len(done)}/{len(files)}] {printable(report.file)}: {result}")

    reports = [done[file] for file in files]
    if flags.json:
        show(as_json(reports))
    else:
        show(as_csv(reports) if flags.csv else as_table(reports))
    passes = sum(report.passed for report in reports)
    tell(f"{passes:,} of {counted(len(reports), 'file')} passed.")
    return DONE if passes == len(reports) else SOME_FAILED


def _reports(files: list[str], required: Collection[str], overrule: Overrule) -> Iterator[Report]:
    """As each is ready."""
    # Imported here, so that the other commands start without the whole checker.
    from unionmaze.cli.processes import verdicts_of

    programs = {}
    for file in files:
        try:
            data = read(file)
            if file.lower().endswith(".py"):
                programs[file] = _code_in(data)
            else:
                yield _of_maze(file, data, required, overrule)
        except MazeError as problem:
            yield Report(file, [str(problem)])
    for file, verdicts in verdicts_of(programs):
        yield _of_program(file, verdicts, required)


def _code_in(data: bytes) -> str:
    if len(code := source_of(data)) > MOST_CODE:
        raise MazeError(f"The program is longer than the limit of {MOST_CODE:,} characters.")
    return code


def _of_program(file: str, verdicts: list[Verdict], required: Collection[str]) -> Report:
    report = Report(file)
    for finding in (each for verdict in verdicts for each in verdict["findings"]):
        kind, trait = finding["kind"], finding["trait"]
        words, line = finding["words"], finding["line"]
        if trait:
            report.facts[trait] = kind == "has"
        if kind == "fault":
            report.faults.append(f"Line {line}: {words}" if line else words)
        elif kind == "lacks" and trait in required:
            report.faults.append(f"Not {trait}. {words}")
        elif kind == "note":
            report.notes.append(words)
    return report


def _of_maze(file: str, data: bytes, required: Collection[str], overrule: Overrule) -> Report:
    opened = finish(open_maze(data, MOST_CELLS, overrule))
    board, note, doubt = opened.board, opened.note, opened.doubt
    tell(note and printable(f"{file}: {note}"))
    tell(doubt and printable(f"{file}: Warning: {doubt}"))
    way = finish(board.solve()).path
    loops, pieces = board.loop_count, board.set_count
    report = Report(file, doubt=doubt)
    report.facts = {"perfect": (loops, pieces) == (0, 1), "loops": loops, "pieces": pieces}
    report.facts["steps"] = len(way) - 1 if way else None
    if not way:
        report.faults.append("There is no path from the start to the end.")
    if pieces > 1:
        report.faults.append(f"The maze is in {pieces:,} pieces, so some cells are cut off.")
    if loops and "perfect" in required:
        report.faults.append(f"Not perfect. The maze has {counted(loops, 'loop')}.")
    return report
