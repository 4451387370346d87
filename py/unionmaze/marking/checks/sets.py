"""Checks `DisjointSet`: first its answers, and if those are right, what they cost."""

from functools import cache

from unionmaze.marking.checks.costs import ANCHORS, MANY, balance, compression
from unionmaze.marking.checks.findings import fault, note, verdict
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.sequences import SetsTrial, at_random, chains, tournaments
from unionmaze.marking.checks.verdict import Finding, Verdict

SEEDS_BY_SIZE = {1: 1, 2: 6, 3: 10, 4: 10, 5: 8, 6: 8, 8: 6, 16: 3, 40: 1}


def check_sets(runner: TrialRunner) -> Verdict:
    trials = _trials()
    summary = f"The cases are {len(trials)} sequences of unions and finds on 1 to {MANY} elements."
    if wrong := runner.search(trials) or _shared_state(runner):
        return verdict(summary, wrong)

    compressed = compression(runner)
    # Not patient: a union of one root with itself often makes a loop, and that is no fault.
    misuse = runner.search(_direct_trials(), is_patient=False)
    findings = [balance(runner, takes_any_elements=not misuse), compressed]
    if misuse:
        findings.append(
            note(
                "union is right for two different roots, which is all that Weiss’s takes and all "
                f"that the lab gives it. On other elements it can go wrong. {misuse['words']}"
            )
        )
    return verdict(summary, *findings)


def _shared_state(runner: TrialRunner) -> Finding | None:
    """A fault if two objects keep their sets in one place, which trials on one would miss."""
    trial = SetsTrial(2, ((0, 1),))
    with runner.running():
        one, other = (runner.names["DisjointSet"](trial.size) for _ in range(2))
        trial.perform(one, (0, 1))
        if other.find(0) != other.find(1):
            return None
    return fault(
        "Two DisjointSets share their sets: union(0, 1) on one joins 0 and 1 in the other too. "
        "Keep the data on self, and make it in __init__."
    )


@cache
def _trials() -> list[SetsTrial]:
    seeded = [
        at_random(size, seed) for size, seeds in SEEDS_BY_SIZE.items() for seed in range(seeds)
    ]
    tall = [*tournaments(8), *tournaments(32), *tournaments(MANY), *chains(MANY)]
    return sorted([*seeded, *map(_probed, tall)], key=lambda trial: trial.size)


def _direct_trials() -> list[SetsTrial]:
    anchored = [chain for anchor in ANCHORS for chain in chains(MANY, anchor)]
    return [trial._replace(is_direct=True) for trial in _trials() if trial.size < MANY] + anchored


def _probed(trial: SetsTrial) -> SetsTrial:
    """The trial with its last find made a union with the far end, so that its answer is checked."""
    *unions, (deepest,) = trial.operations
    return trial._replace(operations=(*unions, (deepest, trial.size - 1 - deepest)))
