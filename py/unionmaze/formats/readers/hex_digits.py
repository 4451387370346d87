"""A hex digit for each cell, whose bits are its closed walls; then the entry and exit as x,y."""

import re
from itertools import groupby, takewhile

from unionmaze.formats.readers.sketch import Line, Sketch, check_size
from unionmaze.grids import Position

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8

_DIGITS = "0123456789abcdefABCDEF"
# A label may stand before it, and a note after.
_POINT = re.compile(
    r"(?:[A-Za-z ]*[:=])?\s*\(?(-?[0-9]{1,9})(?:\s*,\s*|\s+)(-?[0-9]{1,9})\)?(?:\s+\D.*)?"
)
_MEANT_AS_POINT = re.compile(r"(?:[A-Za-z ]*[:=])?[\s(]*-?[0-9]+(?:$|[\s,;.])")


def read_hex_digits(lines: list[Line], limit: int) -> Sketch | None:
    runs = [list(run) for is_row, run in groupby(lines, _is_row) if is_row]
    # The path at the end may be all Es, and other formats have rows of 0, 1 and marks.
    runs = [run for run in runs if any(re.search("[2-9CDFcdf]", line.text) for line in run)]
    rows = max(runs, key=lambda run: sum(len(line.text) for line in run), default=None)
    # A few lines of digits beside a larger maze of another kind are only notes.
    other_tiles = sum(line.text.count(tile) for line in lines for tile in "#█%01")
    if not rows or other_tiles > 2 * sum(len(line.text) for line in rows):
        return None
    if len(rows) > 2 and len(rows[0].text) != len(rows[1].text) == len(rows[2].text):
        rows = rows[1:]  # A title that happens to be hex digits.
    after = (line for line in lines if line.number > rows[-1].number and line.text)
    points = list(takewhile(lambda line: _MEANT_AS_POINT.match(line.text), after))[:2]
    if len(rows) == 1 and not (points and _POINT.fullmatch(points[0].text)):
        return None  # More likely a title, such as a year.

    sketch = Sketch(len(rows), len(rows[0].text.strip()))
    check_size(sketch.rows, sketch.columns, limit)
    above = b""
    for row, line in enumerate(rows):
        above = _read_row(sketch, row, line, above)
    if not points:
        sketch.check_bottom(rows[-1], sum(not cell & SOUTH for cell in above))
    if len(points) == 1:
        raise points[0].error(len(points[0].text), "the file is cut short: the exit is missing")
    if points:
        sketch.start, sketch.goals = _position(sketch, points[0]), [_position(sketch, points[1])]
    return sketch


def _is_row(line: Line) -> bool:
    """A wrong character or two still leaves it a row, so that the mistake can be pointed out."""
    text = line.text.strip()
    return text.isalnum() and sum(map(text.count, _DIGITS)) >= 0.75 * len(text)


def _read_row(sketch: Sketch, row: int, line: Line, above: bytes) -> bytes:
    text = line.text.strip()
    indent = len(line.text) - len(text)
    if wrong := re.search(f"[^{_DIGITS}]", text):
        raise line.error(indent + wrong.start(), f"{wrong[0]!r} is not a hex digit")
    if len(text) != sketch.columns:
        cause = f"this row has {len(text):,} cells, and the first has {sketch.columns:,}"
        raise line.error(indent + min(len(text), sketch.columns), cause)

    cells = bytes(int(digit, 16) for digit in text)
    for column, cell in enumerate(cells):
        disagrees_left = column > 0 and bool(cell & WEST) != bool(cells[column - 1] & EAST)
        if disagrees_left or (above and bool(cell & NORTH) != bool(above[column] & SOUTH)):
            other = "to its left" if disagrees_left else "above it"
            cause = f"the cell at x={column}, y={row} and the one {other} disagree about their wall"
            raise line.error(indent + column, cause)
        border = NORTH * (row == 0) + SOUTH * (row == sketch.rows - 1)
        border += WEST * (column == 0) + EAST * (column == sketch.columns - 1)
        sketch.gaps += [(row, column)] if border & ~cell else []
    sketch.opens_right.extend(not cell & EAST for cell in cells)
    sketch.opens_down.extend(not cell & SOUTH for cell in cells)
    return cells


def _position(sketch: Sketch, line: Line) -> Position:
    point = _POINT.fullmatch(line.text)
    if not point:
        raise line.error(0, "the entry and the exit must each be given as x,y")
    x, y = int(point[1]), int(point[2])
    if not (0 <= x < sketch.columns and 0 <= y < sketch.rows):
        bounds = f"x runs from 0 to {sketch.columns - 1:,} and y from 0 to {sketch.rows - 1:,}"
        raise line.error(point.start(1), f"{x},{y} is outside the maze: {bounds}")
    return y, x
