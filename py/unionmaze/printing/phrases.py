"""A name or a phrase as the picture in a whole maze. Lines break only at spaces."""

from itertools import combinations, pairwise, product
from typing import NamedTuple

from unionmaze.common.errors import SettingError
from unionmaze.core.grids import Position
from unionmaze.core.grids.square import Square
from unionmaze.core.recipe import HIDDEN, TINTED, Layout
from unionmaze.drawing.fonts import font_for
from unionmaze.printing.letters import checked_word, letter

MOST_LINES = 4
SQUEEZES = 1, 0.85, 0.7


class Typeface(NamedTuple):
    """How letters are set. Lengths are in dots, each of which is `dot` cells wide."""

    dot: int
    heights: range  # Of a capital, the best first.
    gap: int  # Between letters. A space, and the gap between lines, are wider.
    margin: int
    room: float  # Times that of a name's outline, whose corridors are 3 mm.


TYPEFACES = {
    TINTED: Typeface(dot=1, heights=range(18, 12, -1), gap=3, margin=3, room=1.35),
    HIDDEN: Typeface(dot=2, heights=range(11, 8, -1), gap=2, margin=2, room=1.5),
}


def phrase_layout(phrase: str, picture: str, room: tuple[int, int]) -> Layout:
    """The largest letters that fit the room's columns and rows, or else overflow least."""
    face, words = TYPEFACES[picture], checked_word(phrase).split()
    # At a dot or two to a stroke, only capitals can be read.
    words = [each.upper() for each in words] if picture == HIDDEN else words
    columns, rows = (each * face.room / face.dot - 2 * face.margin for each in room)
    wrappings = [_wrapped(words, count) for count in range(1, min(len(words), MOST_LINES) + 1)]

    def overflow_and_smallness(setting: tuple[list[str], int, float]) -> tuple[float, float]:
        lines, height, squeeze = setting
        width = max(_likely_width(line, height * squeeze, face.gap) for line in lines)
        depth = len(lines) * (height * (1 if picture == HIDDEN else 1.3) + face.gap + 1)
        return max(1, width / columns, depth / rows), -height * squeeze

    settings = ((a, b, c) for a in wrappings for b in face.heights for c in SQUEEZES)
    lines, height, squeeze = min(settings, key=overflow_and_smallness)
    placed = _stacked([_line(line, height, squeeze, face) for line in lines], face)
    dots = set().union(*placed)
    shape = Square(*((max(each) + 1 + face.margin) * face.dot for each in zip(*dots, strict=True)))
    cells = {
        (row * face.dot + down, column * face.dot + along)
        for (row, column), down, along in product(dots, range(face.dot), range(face.dot))
    }
    if picture == HIDDEN:
        cells |= _thread(placed, shape)
    return Layout(shape, bytes(each in cells for each in shape.positions()), picture=picture)


def _thread(lines: list[set[Position]], shape: Square) -> set[Position]:
    """A line one cell wide for the solution to follow: along each line's feet, to and fro."""
    rows = [2 * max(line)[0] + 1 for line in lines]
    cells = set(product(rows, range(shape.columns)))
    for number, (top, bottom) in enumerate(pairwise(rows)):
        cells |= {(row, 0 if number % 2 else shape.columns - 1) for row in range(top, bottom)}
    return cells


def _wrapped(words: list[str], count: int) -> list[str]:
    def lines_at(cuts: tuple[int, ...]) -> list[str]:
        return [" ".join(words[start:stop]) for start, stop in pairwise((0, *cuts, len(words)))]

    ways = map(lines_at, combinations(range(1, len(words)), count - 1))
    return min(ways, key=lambda lines: max(map(font_for("bold").width, lines)))


def _likely_width(line: str, scale: float, gap: int) -> float:
    font = font_for("bold")
    return (font.width(line) - 0.06 * len(line)) * scale / font.capital_height + gap * len(line)


def _line(text: str, height: int, squeeze: float, face: Typeface) -> set[Position]:
    dots, left = set[Position](), 0
    for character in text:
        drawn = letter(character, height, squeeze, is_thick=False)
        dots |= {(row, column + left) for row, column in drawn}
        left += max((column for _, column in drawn), default=face.gap) + 1 + face.gap
    if not dots:
        raise SettingError("The word has nothing in it that can be drawn.", "word")
    return dots


def _stacked(lines: list[set[Position]], face: Typeface) -> list[set[Position]]:
    """The lines, centred one under another, inside the margin."""
    widths = [max(column for _, column in line) for line in lines]
    placed, top = [], face.margin
    for line, width in zip(lines, widths, strict=True):
        down, along = top - min(line)[0], face.margin + (max(widths) - width) // 2
        placed.append({(row + down, column + along) for row, column in line})
        top = max(placed[-1])[0] + face.gap + 2
    return placed
