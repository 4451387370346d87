"""The entrance: a program and an exercise go in, and a verdict comes out."""

import re
from collections.abc import Callable

from unionmaze.marking.checks.bench import Bench, failure_of
from unionmaze.marking.checks.findings import fault, verdict
from unionmaze.marking.checks.generator import check_generator
from unionmaze.marking.checks.outline import NAMES, check_call, defines, missing
from unionmaze.marking.checks.script import check_script
from unionmaze.marking.checks.sets import check_sets
from unionmaze.marking.checks.solver import check_solver
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.faults import CrashError
from unionmaze.marking.program import Program

# Each exercise's check, and how many arguments its class or function is called with.
CHECKS: dict[str, tuple[Callable[[Bench], Verdict], int]] = {
    "sets": (check_sets, 1),
    "generator": (check_generator, 1),
    "solver": (check_solver, 3),
}
NOTHING_TRIED = "No case was tried."


def check(program: Program, exercise: str) -> Verdict:
    """`exercise` is sets, generator, solver or script.

    >>> check(Program("def generate(grid): pass"), "generator")["findings"][0]["case"]["fields"]
    {'rows': '1', 'columns': '2', 'seed': '0', 'start': '0,0', 'end': '0,1', 'walls': 'standing'}
    """
    try:
        return check_script(program) if exercise == "script" else _check(Bench(program), exercise)
    except CrashError as crash:
        return _crashed(crash)


def check_all(program: Program) -> list[Verdict]:
    """A verdict for whichever of the class and the two functions the program defines."""
    if _is_script(program.code):
        return [check(program, "script")]
    try:
        names = Bench(program).names
        with program.running(budget=100_000):  # Even to look at their objects may run their code.
            exercises = [exercise for exercise in CHECKS if defines(names, exercise)]
            if not exercises:
                return [verdict(NOTHING_TRIED, fault(missing(names, *CHECKS)))]
    except CrashError as crash:
        return [_crashed(crash)]
    verdicts = [check(program, exercise) for exercise in exercises]
    if len(exercises) > 1:
        for exercise, each in zip(exercises, verdicts, strict=True):
            for finding in each["findings"]:
                finding["words"] = f"{NAMES[exercise]}: {finding['words']}"
    return verdicts


def _is_script(code: str) -> bool:
    """Its top level needs `Maze`, so it cannot be loaded to see what it defines."""
    definitions = "|".join(NAMES.values())
    draws = re.search(r"\.draw_?[wW]alls\(", code)
    return bool(draws) and not re.search(rf"(?m)^(class|def) ({definitions})\b", code)


def _check(bench: Bench, exercise: str) -> Verdict:
    check_exercise, argument_count = CHECKS[exercise]
    with bench.running():
        if not defines(bench.names, exercise):
            return verdict(NOTHING_TRIED, fault(missing(bench.names, exercise)))
        check_call(NAMES[exercise], bench.names[NAMES[exercise]], argument_count)
    return check_exercise(bench)


def _crashed(crash: CrashError) -> Verdict:
    failure = failure_of(crash)
    return verdict("The check could not go on.", fault(failure.words, failure.line))
