"""Tells whether trees stay low and paths are shortened, by counting the lines that run.

That needs no knowledge of how the class keeps its sets. It cannot see work inside a built-in.
"""

from typing import NamedTuple

from unionmaze.common.wording import counted
from unionmaze.marking.checks.findings import has, lacks
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.sequences import SetsTrial, calls, chains, tournaments
from unionmaze.marking.checks.verdict import Finding

FEW, MANY = 8, 128  # Elements. A recursive find can climb a chain of MANY.
# A chain adds a line or more for each element. Low trees add a few for each doubling.
MOST_GROWTH = MANY // 3
SMALLEST_DEEP_TREE = 4  # Elements: balanced, it is two high.
ANCHORS = (0, 1)  # One of the first two elements is no root after the first union.


class Cost(NamedTuple):
    """What a sequence of operations costs, in lines of the learner's code."""

    union: int  # The slowest, with its finds.
    first_find: int  # The find that ends the sequence,
    second_find: int  # and the same again.


def balance(runner: TrialRunner, takes_any_elements: bool) -> Finding:
    """Whether the trees stay low.

    If union takes any elements, it can also go wrong by weighing those, and not their roots.
    """
    slowest = 0
    for anchor in (None, *ANCHORS) if takes_any_elements else (None,):
        for short, long in zip(chains(FEW, anchor), chains(MANY, anchor), strict=True):
            few, many = _cost(runner, short), _cost(runner, long)
            if words := _growth(short, few, many):
                return lacks("balanced", words, short.as_case())
            slowest = max(slowest, *many)
    return has(
        "balanced",
        f"The cost stays low: as {MANY} elements join a set one by one, in either argument order, "
        f"no operation runs more than {counted(slowest, 'line')} of this code.",
    )


def _growth(chain: SetsTrial, few: Cost, many: Cost) -> str:
    unions, find = calls(chain.operations[:-1]), calls(chain.operations[-1:])
    if many.first_find - few.first_find > MOST_GROWTH:
        hint = " Does union weigh the two roots, or the two elements?" if chain.is_direct else ""
        return (
            f"A find gets slower as the set grows, as in a chain: after {unions}, {find} runs "
            f"{counted(few.first_find, 'line')}. With {MANY} elements it runs "
            f"{many.first_find:,}.{hint}"
        )
    if many.union - few.union > MOST_GROWTH:
        return (
            f"A union gets slower with every element: the slowest of {unions} runs "
            f"{counted(few.union, 'line')}, with its finds. With {MANY} elements it runs "
            f"{many.union:,}."
        )
    return ""


def compression(runner: TrialRunner) -> Finding:
    """Whether a find makes the next one faster."""
    # Halving saves nothing on a short path, and only a tournament gives a balanced tree a long one.
    for trial in (*tournaments(MANY), *chains(MANY)):
        cost = _cost(runner, trial)
        if cost.second_find < cost.first_find:
            return has(
                "compressed",
                f"A second find is faster than the first: among {MANY} elements, "
                f"{calls(trial.operations[-1:])} runs {cost.first_find:,} lines, "
                f"and then {cost.second_find:,}.",
            )
    costs = {trial: _cost(runner, trial) for trial in tournaments(SMALLEST_DEEP_TREE)}
    trial = max(costs, key=lambda each: costs[each].first_find)
    *unions, find = trial.operations
    return lacks(
        "compressed",
        f"A second find is never faster than the first: after {calls(unions)}, {calls([find])} "
        f"runs {counted(costs[trial].first_find, 'line')}, and then {costs[trial].second_find:,}.",
        trial._replace(operations=(*unions, find, find)).as_case(),
    )


def _cost(runner: TrialRunner, trial: SetsTrial) -> Cost:
    costs = []
    with runner.running():
        sets = runner.names["DisjointSet"](trial.size)
        for operation in (*trial.operations, trial.operations[-1]):
            before = runner.program.lines_run
            trial.perform(sets, operation)
            costs.append(runner.program.lines_run - before)
    *unions, first_find, second_find = costs
    return Cost(max(unions), first_find, second_find)
