"""Helpers for going through a great many lines of text."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from unionmaze.common.jobs import BATCH, Job
from unionmaze.reading.sketch import TextLine

T = TypeVar("T")
Made = TypeVar("Made")

LONGEST_HEADING = 2000  # In lines. A drawing is looked for only this far down.
SAMPLE_LINES, SAMPLE_WIDTH = 120, 2000
PAUSES = 1000  # So that even the longest text is read in short slices.


def mapped(make: Callable[[T], Made], items: Sequence[T]) -> Job[list[Made]]:
    """Apply `make` to each item, with pauses. A short list pauses too: an item may be much work."""
    made: list[Made] = []
    step = min(BATCH, 5 + len(items) // PAUSES)
    for first in range(0, len(items), step):
        made += map(make, items[first : first + step])
        yield first / len(items)
    return made


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Enough of the items to judge them all by. The step is odd, to meet both posts and cells."""
    return items[:: len(items) // SAMPLE_LINES | 1]


def doubt_of_more(line: TextLine) -> str:
    return f"Line {line.number:,} looks like more of a maze, and is left out."
