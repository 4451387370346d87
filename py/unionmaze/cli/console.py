"""Exit statuses, and what a command says beside its output."""

import sys
from time import monotonic
from typing import TypeVar

from unionmaze.jobs import Job, finish

T = TypeVar("T")

DONE, NO_WAY, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
SOME_FAILED = 1
QUIET_SECONDS = 0.5


def tell(text: str) -> None:
    if text:
        print(text, file=sys.stderr)


def run(label: str, job: Job[T]) -> T:
    """Finish the job, showing progress if it is long and someone is watching."""
    if not sys.stderr.isatty():
        return finish(job)
    began, shown = monotonic(), ""

    def report(progress: float) -> None:
        nonlocal shown
        text = f"{label} {progress:4.0%}"
        if text != shown and monotonic() - began > QUIET_SECONDS:
            print(f"\r{(shown := text)}", end="", file=sys.stderr, flush=True)

    try:
        return finish(job, report)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
