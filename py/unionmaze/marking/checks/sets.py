"""Checks a disjoint set: first its answers, and if those are right, how it keeps its trees low."""

from collections.abc import Iterable
from functools import partial

from unionmaze.marking.cases import operations_case
from unionmaze.marking.checks import sequences
from unionmaze.marking.checks.compression import compression
from unionmaze.marking.checks.findings import fault, has, note, verdict
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.sequences import Sequence, SetsTrial
from unionmaze.marking.checks.verdict import Finding, Verdict
from unionmaze.marking.interfaces import SetsInterface, key_of

SEEDS_BY_SIZE = {1: 1, 2: 6, 3: 9, 4: 12, 5: 9, 6: 9, 8: 9, 16: 6, 40: 3}
MANY = 128  # Elements. A recursive find can climb a chain of so many.
SMALL = 8

ANSWERS = sorted(
    [
        *(
            sequences.at_random(n, seed)
            for n, seeds in SEEDS_BY_SIZE.items()
            for seed in range(seeds)
        ),
        *sequences.repeated(),
        *(each for n in (SMALL, MANY) for each in sequences.tournaments(n)),
        *(each for n in (SMALL, MANY) for each in sequences.chains(n)),
    ],
    key=lambda sequence: sequence[0],
)
GROWTHS = [*(each for each in ANSWERS if each[0] <= SMALL), *sequences.growths()]

ONLY_ROOTS = "{} is right for two different roots, which is all that Weiss’s takes."


def check_sets(runner: TrialRunner, interface: SetsInterface) -> Verdict:
    summary = f"The cases are {len(ANSWERS)} sequences of unions and finds on 1 to {MANY} elements."
    union_takes, notes = (
        runner.rules.union_takes,
        [note(interface.in_words)] if interface.in_words else [],
    )
    trials = partial(_trials, interface)
    gives_roots = union_takes == "roots"
    wrong = runner.search(
        trials(ANSWERS, gives_roots), is_patient=gives_roots or interface.looks_up_roots
    )

    if wrong and not gives_roots and not interface.looks_up_roots:
        wrong_for_roots = runner.search(trials(ANSWERS, gives_roots=True))
        words = ONLY_ROOTS.format(interface.union)
        if not wrong_for_roots and union_takes == "either":
            notes.append(note(f"{words} On other elements it can go wrong. {wrong['words']}"))
            wrong, gives_roots = None, True
        elif not wrong_for_roots:
            notes.append(note(f"{words} Here it must take any two elements, so find their roots."))
    if wrong := wrong or _shared_state(runner, interface):
        return verdict(summary, wrong, *notes)

    balanced = has(
        "balanced",
        "The trees stay low: however the sets grow, none gets taller than log₂ of its size.",
    )
    balance = runner.search(trials(GROWTHS, gives_roots, is_weighed=True)) or balanced
    if not balance["trait"]:
        return verdict(summary, balance, *notes)
    return verdict(summary, balance, compression(runner, interface), *notes)


def _trials(
    interface: SetsInterface, cases: Iterable[Sequence], gives_roots: bool, is_weighed: bool = False
) -> list[SetsTrial]:
    return [SetsTrial(interface, n, tuple(each), gives_roots, is_weighed) for n, each in cases]


def _shared_state(runner: TrialRunner, interface: SetsInterface) -> Finding | None:
    """Trials use one object at a time, so they miss two that keep their sets in one place."""
    with runner.running():
        one, other = interface.make(runner.code, 2), interface.make(runner.code, 2)
        one.union(0, 1)
        if key_of(other.find(0)) != key_of(other.find(1)):
            return None
    words = (
        f"Two objects of {interface.class_name} share their sets: {interface.as_call((0, 1))} "
        "on one joins those elements in the other too. Give each its own lists, in its constructor."
    )
    return fault(words, case=operations_case(2, [(0, 1), (0,), (1,)]))
