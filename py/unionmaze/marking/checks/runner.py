"""Runs trials until one fails, and cuts that one down."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, takewhile
from time import monotonic

from unionmaze.common.wording import sentences
from unionmaze.marking.cases import Case
from unionmaze.marking.checks.trial import Failure, Names, Trial
from unionmaze.marking.checks.verdict import Finding
from unionmaze.marking.faults import CrashError, Halt
from unionmaze.marking.program import Program

TOP_LEVEL_BUDGET = 3_000_000
# Room for an honest algorithm that takes quadratic time.
LEAST_BUDGET, BUDGET_A_PAIR, LARGEST_BUDGET = 20_000, 100, 1_500_000

# Code that overruns its budget may be merely slow, so the budget is multiplied by each of these
# in turn. The clock cuts that short, as one line can be slow: `path = path + [cell]` for ever.
PATIENCES = (1, 4, 16)
PATIENT_SECONDS = 0.25

# Cutting down stops here, and gives the smallest so far.
MOST_LINES_TO_SHRINK = 1_500_000
MOST_SECONDS_TO_SHRINK = 3

SECOND_GO = (
    "The first go is right, and the second is not, so the code remembers something: "
    "look for a global, a list that belongs to the class, or a default argument."
)
AFTER_OTHERS = (
    "That is only after other cases have been run, so the code remembers something: "
    "look for a global, a cache, or a default argument."
)


class TrialRunner:
    """Tries one program on trials, each within a budget, and finds the smallest that fails."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._patience = PATIENCES[0]
        self._seconds = 0.0  # How long the latest trial took.
        self.names: Names = {}  # From the run of the top level that the trials share.

    @contextmanager
    def running(self) -> Iterator[None]:
        """Let their code run with the largest budget, to look at it or measure it."""
        with self.program.running(LARGEST_BUDGET):
            yield

    def search(self, trials: Sequence[Trial], is_patient: bool = True) -> Finding | None:
        """The first fault, or else the first trait that is lacking. Put small trials first.

        The trials share one run of the top level. That is quick, and shows what it remembers.
        """
        lack = None
        for trial in trials:
            failure = self._run(trial, self.names, self._patience)
            while failure and failure.was_stopped and is_patient and self._can_wait_longer():
                self._patience = PATIENCES[PATIENCES.index(self._patience) + 1]
                self.names = self.load()  # The stop may have left it half done.
                failure = self._run(trial, self.names, self._patience)
            if failure and not failure.trait:
                return self._smallest(trial, failure, trials)
            if failure and not lack:
                lack = trial, failure
        return self._smallest(*lack, trials) if lack else None

    def _can_wait_longer(self) -> bool:
        return self._patience != PATIENCES[-1] and self._seconds < PATIENT_SECONDS

    def _smallest(self, trial: Trial, failure: Failure, others: Sequence[Trial]) -> Finding:
        """A finding whose case fails from a fresh start, as it must when the page plays it."""
        last_line = self.program.lines_run + MOST_LINES_TO_SHRINK
        deadline = monotonic() + MOST_SECONDS_TO_SHRINK

        def is_spent() -> bool:
            return self.program.lines_run > last_line or monotonic() > deadline

        def afresh(each: Trial, patience: int) -> Failure | None:
            found = self._run_afresh(each, patience, is_second_go)
            return found if found and found.trait == failure.trait else None

        # Every first go comes before any second, so that bad luck is not taken for memory.
        for is_second_go in (False, True):
            for suspect in chain([trial], takewhile(lambda _: not is_spent(), others)):
                if not (first := afresh(suspect, self._patience)):
                    continue
                # Impatient, so that an endless loop is cheap to cut down. Then make sure.
                small = _shrunk(suspect, lambda each: bool(afresh(each, PATIENCES[0])), is_spent)
                if small != suspect and (confirmed := afresh(small, self._patience)):
                    suspect, first = small, confirmed
                advice = SECOND_GO if is_second_go else ""
                return _finding(suspect, first, advice, suspect.as_case(is_second_go))
        return _finding(trial, failure, AFTER_OTHERS)

    def load(self, seed: int = 0) -> Names:
        """Run their top level afresh, and give its names. This may raise CrashError."""
        with self.program.running(TOP_LEVEL_BUDGET, seed):
            return self.program.load()

    def _run_afresh(self, trial: Trial, patience: int, is_second_go: bool) -> Failure | None:
        names = self.load(trial.seed)
        return self._run(trial, names, patience, random.getstate(), is_second_go)

    def _run(
        self,
        trial: Trial,
        names: Names,
        patience: int,
        chance: tuple[object, ...] | None = None,
        is_second_go: bool = False,
    ) -> Failure | None:
        """Run one trial. `chance` is the state that their top level left `random` in."""
        budget = min(patience * (LEAST_BUDGET + BUDGET_A_PAIR * trial.size**2), LARGEST_BUDGET)
        began = monotonic()
        try:
            with self.program.running(budget, trial.seed):
                if chance:
                    random.setstate(chance)
                if is_second_go:
                    trial.run(names)
                return trial.run(names)
        except CrashError as crash:
            return failure_of(crash)
        finally:
            self._seconds = monotonic() - began


def _shrunk(trial: Trial, fails: Callable[[Trial], bool], is_spent: Callable[[], bool]) -> Trial:
    """Move to a simpler trial that fails too, until there is none or the effort is spent."""
    tried = {trial}
    candidates = trial.simpler()
    while (candidate := next(candidates, None)) and not is_spent():
        if candidate not in tried:
            tried.add(candidate)
            if fails(candidate):
                trial, candidates = candidate, candidate.simpler()
    return trial


def failure_of(crash: CrashError) -> Failure:
    message = crash.fault["message"]
    words = message if message.endswith((".", "?", "…")) else f"{message}."
    return Failure(words, "", crash.fault["line"], isinstance(crash.__context__, Halt))


def _finding(trial: Trial, failure: Failure, advice: str, case: Case | None = None) -> Finding:
    return Finding(
        kind="lacks" if failure.trait else "fault",
        trait=failure.trait,
        words=sentences(failure.words, f"This happens {trial.in_words()}.", advice),
        line=failure.line,
        case=case,
    )
