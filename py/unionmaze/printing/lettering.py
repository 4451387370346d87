"""A word as the cells of a maze: heavy letters that stand apart, joined by thin bridges."""

import re
from itertools import combinations, pairwise
from math import ceil, inf
from typing import NamedTuple

from unionmaze.common.errors import SettingError
from unionmaze.core.grids import Position
from unionmaze.core.grids.square import Square
from unionmaze.core.recipe import Layout
from unionmaze.drawing.fonts import font_for
from unionmaze.printing.letters import Cells, checked_word, letter

# Cells that fit a page on its side, with corridors of over 3 mm.
USUAL_ROOM = 76, 50
# Heights of a capital, in cells. Small letters need more, or the eye of an e would close.
TALLEST, SHORTEST, SHORTEST_CAPITALS = 16, 12, 10
GAP, SPACE = 3, 7  # Between letters, and between words.
LINE_GAP = 6  # The bridge between two lines runs here, further from a dot than its stem is.
TURN = 3  # Columns at each side, for the bridge from one line to the next.

# Where a line may well begin: at a consonant or two that sound as one, before a vowel.
_SYLLABLE = re.compile(r"(?i)(?<=..)([cpst]h|[bcdfgpt]r|(?<![cpst])h|(?<=x)|[^\Waeiouhx])[aeiouy]")


class Lettering(NamedTuple):
    """The cells of a word, with a start in its first letter and an end in its last."""

    layout: Layout
    start: Position
    end: Position


def lettering(word: str, room: tuple[int, int] = USUAL_ROOM) -> Lettering:
    """Lay a word out as cells, within `room` columns and rows if it can be done."""
    word = checked_word(word)
    lines, height = _best_fit(word, *room)
    cells: set[Position] = set()
    ends: list[tuple[Position, Position]] = []
    widths = [_width(line, height) for line in lines]
    bottom = 0
    for line, width in zip(lines, widths, strict=True):
        drawn, first, last = _line(line, height)
        down = bottom - min(row for row, _ in drawn)
        along = TURN * (len(lines) > 1) + (max(widths) - width) // 2
        cells |= {(row + down, column + along) for row, column in drawn}
        ends.append(((first[0] + down, first[1] + along), (last[0] + down, last[1] + along)))
        if len(ends) > 1:
            cells |= _next_line(
                ends[-2][1], ends[-1][0], bottom - GAP - 1, max(widths) + 2 * TURN - 1
            )
        bottom = max(row for row, _ in cells) + 1 + LINE_GAP

    shape = Square(bottom - LINE_GAP, max(column for _, column in cells) + 1)
    mask = bytes(position in cells for position in shape.positions())
    return Lettering(Layout(shape, mask), ends[0][0], ends[-1][1])


def _best_fit(word: str, most_columns: int, most_rows: int) -> tuple[list[str], int]:
    """The fewest lines, and then the tallest letters, that fit the page."""
    shortest = SHORTEST_CAPITALS if word == word.upper() else SHORTEST
    for count in 1, 2, 3:
        room = most_columns - 2 * TURN * (count > 1)
        lines = _wrapped(word, min(count, len(word.replace(" ", ""))), room)
        for height in range(TALLEST, shortest - 1, -1):
            is_low = count * (height * 4 // 3) + (count - 1) * LINE_GAP <= most_rows
            if is_low and all(
                _likely_width(line, height) <= room + 4 and _width(line, height) <= room
                for line in lines
            ):
                return lines, height
    return lines, shortest


def _wrapped(word: str, count: int, room: int) -> list[str]:
    """Break a word into `count` even lines: at a space or a hyphen, or else at a syllable."""

    def lines_at(cuts: tuple[int, ...]) -> list[str]:
        return [word[start:stop].strip() for start, stop in pairwise((0, *cuts, len(word)))]

    def cost(cuts: tuple[int, ...]) -> tuple[float, ...]:
        widest = max(_likely_width(line, SHORTEST) if line else inf for line in lines_at(cuts))
        breaks = [cut for cut in cuts if word[cut - 1] not in " -"]
        bad_breaks = sum(not _SYLLABLE.match(word, cut) for cut in breaks)
        return max(widest, room), len(breaks), bad_breaks, widest

    return lines_at(min(combinations(range(1, len(word)), count - 1), key=cost))


def _likely_width(line: str, height: int) -> float:
    font = font_for("bold")
    letters = (font.width(line) - 0.08 * len(line)) * height / font.capital_height
    return letters + GAP * (len(line) - 1)


def _width(line: str, height: int) -> int:
    return max(column for _, column in _line(line, height)[0]) + 1


def _line(text: str, height: int) -> tuple[set[Position], Position, Position]:
    """The cells of one line of text, and those by which the solution enters and leaves it."""
    middle = -ceil(height * (0.5 if text == text.upper() else 0.38))
    cells: set[Position] = set()
    letters: list[Cells] = []
    left = 0
    for character in text:
        if drawn := letter(character, height):
            letters.append(frozenset((row, column + left) for row, column in drawn))
            left = max(column for _, column in letters[-1]) + 1 + GAP
        else:
            left += SPACE - GAP
    if not letters:
        raise SettingError("The word has nothing in it that can be drawn.", "word")
    for before, after in pairwise(letters):
        cells |= _bridge(before, after, middle)
    first = min(letters[0], key=lambda cell: (cell[1], abs(cell[0] - middle), cell[0]))
    last = min(letters[-1], key=lambda cell: (-cell[1], abs(cell[0] - middle), cell[0]))
    return cells.union(*letters), first, last


def _bridge(before: Cells, after: Cells, middle: int) -> set[Position]:
    """A short bridge between two letters, near the middle so that it is not taken for a stroke."""
    spans = []
    for row in {row for row, _ in before} & {row for row, _ in after}:
        left = max(column for each, column in before if each == row)
        right = min(column for each, column in after if each == row)
        spans.append((right - left + 1.5 * abs(row - middle), row, left, right))
    if not spans:
        return set()  # An apostrophe beside a small letter gets one as any piece of a mask does.
    _, row, left, right = min(spans)
    return {(row, column) for column in range(left, right)}


def _next_line(out: Position, into: Position, between: int, right: int) -> set[Position]:
    corners = [out, (out[0], right), (between, right), (between, 0), (into[0], 0), into]
    return {
        (row, column)
        for a, b in pairwise(corners)
        for row in range(min(a[0], b[0]), max(a[0], b[0]) + 1)
        for column in range(min(a[1], b[1]), max(a[1], b[1]) + 1)
    }
