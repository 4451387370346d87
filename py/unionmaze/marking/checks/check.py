"""The entrance: a program and an exercise go in, and a verdict comes out."""

import re

# A script needs this. Imported here, it takes nothing from the script's budget or the page's time.
import unionmaze.library.maze  # noqa: F401
from unionmaze.marking.checks.definitions import missing
from unionmaze.marking.checks.findings import fault, verdict
from unionmaze.marking.checks.runner import TrialRunner, failure_of
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.marking.faults import CrashError
from unionmaze.marking.program import Program

NOTHING_TRIED = "No case was tried."
BUDGET_TO_LOOK = 100_000  # Even to look at their objects may run their code.
DRAWS = r"\.draw_?[wW]alls\("


def check(program: Program, exercise: str) -> Verdict:
    """Check a program as an answer to the exercise with this name.

    >>> check(Program("def generate(grid): pass"), "generator")["findings"][0]["case"]["fields"]
    {'rows': '1', 'columns': '2', 'seed': '0', 'start': '0,0', 'end': '0,1', 'walls': 'standing'}
    """
    row, runner = EXERCISES[exercise], TrialRunner(program)
    try:
        if wanted := row.defines:
            runner.names = names = runner.load()
            with runner.running():
                if not wanted.is_among(names):
                    return verdict(NOTHING_TRIED, fault(missing(names, wanted)))
                wanted.check_call(names[wanted.name])
        return row.check(runner)
    except CrashError as crash:
        return _crashed(crash)


def check_all(program: Program) -> list[Verdict]:
    """A verdict for each exercise that the program answers."""
    wanted = {name: row.defines for name, row in EXERCISES.items() if row.defines}
    # A script's top level needs `Maze`, so it cannot be loaded to see what it defines.
    headings = rf"(?m)^(class|def) ({'|'.join(each.name for each in wanted.values())})\b"
    if re.search(DRAWS, program.code) and not re.search(headings, program.code):
        return [check(program, name) for name in EXERCISES if name not in wanted]
    try:
        names = TrialRunner(program).load()
        with program.running(BUDGET_TO_LOOK):
            exercises = [name for name in wanted if wanted[name].is_among(names)]
            if not exercises:
                return [verdict(NOTHING_TRIED, fault(missing(names, *wanted.values())))]
    except CrashError as crash:
        return [_crashed(crash)]
    verdicts = [check(program, exercise) for exercise in exercises]
    if len(exercises) > 1:
        for exercise, each in zip(exercises, verdicts, strict=True):
            for finding in each["findings"]:
                finding["words"] = f"{wanted[exercise].name}: {finding['words']}"
    return verdicts


def _crashed(crash: CrashError) -> Verdict:
    failure = failure_of(crash)
    return verdict("The check could not go on.", fault(failure.words, failure.line))
