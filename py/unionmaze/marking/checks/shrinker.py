"""Cuts a failing trial down, so that little is left in it but the mistake."""

from collections.abc import Callable

from unionmaze.marking.checks.trial import Trial


def shrunk(trial: Trial, fails: Callable[[Trial], bool], is_spent: Callable[[], bool]) -> Trial:
    """Move to a simpler trial that fails too, until there is none or the effort is spent."""
    tried = {trial}
    candidates = trial.simpler()
    while (candidate := next(candidates, None)) and not is_spent():
        if candidate not in tried:
            tried.add(candidate)
            if fails(candidate):
                trial, candidates = candidate, candidate.simpler()
    return trial
