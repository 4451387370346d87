"""Helpers for going through a great many lines of text."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from unionmaze.common.jobs import BATCH, Job
from unionmaze.reading.sketch import Sketch, TextLine

T = TypeVar("T")
Made = TypeVar("Made")

LONGEST_HEADING = 2000  # In lines. A drawing is looked for only this far down.
SAMPLE_LINES, SAMPLE_WIDTH = 120, 2000
PAUSES = 1000  # So that even the longest text is read in short slices.

_MARK = re.compile(r"[SAEGBPFsaegbpfTX$@]")
_WORD = re.compile(r"[^\W\d_]{3}")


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


def tell_left_out(sketch: Sketch, lines: list[TextLine], body: list[TextLine]) -> Job[None]:
    """Note the lines outside the maze, and doubt one that holds a mark or looks like a row."""
    sketch.note_left_out(lines, body[0], body[-1])
    start, stop = body[0].number - lines[0].number, body[-1].number - lines[0].number + 1
    texts = [line.text for line in sample_of(lines[start:stop])]
    width, counts = max(map(len, texts)), Counter("".join(text[:SAMPLE_WIDTH] for text in texts))
    erased = {ord(kind): " " for kind, count in counts.items() if count > 2}

    def doubt_of(line: TextLine) -> str:
        rest = (text := line.text[:SAMPLE_WIDTH].strip()).translate(erased).strip()
        if not text or _WORD.search(rest):
            return ""
        if mark := _MARK.search(rest):
            return f"Line {line.number:,} holds the mark {mark[0]!r}, and is left out."
        is_as_wide = abs(len(line.text) - width) <= 1 and len(set(rest)) <= 3
        is_drawn = not rest and len(text) > 5 and len(set(text)) > 1
        return doubt_of_more(line) if is_as_wide or is_drawn else ""

    doubts = yield from mapped(doubt_of, lines[:start] + lines[stop:])
    sketch.doubts += list(filter(None, doubts))[:1]
