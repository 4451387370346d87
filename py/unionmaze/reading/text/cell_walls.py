"""Cells that each list their own four walls, so that every inner wall is told twice."""

from collections.abc import Callable

from unionmaze.common.errors import MazeError
from unionmaze.reading.sketch import Sketch, check_size

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ALL_SIDES = NORTH | EAST | SOUTH | WEST
SIDE_BITS = {
    **dict.fromkeys(["n", "north", "top", "up"], NORTH),
    **dict.fromkeys(["e", "east", "right"], EAST),
    **dict.fromkeys(["s", "south", "bottom", "down"], SOUTH),
    **dict.fromkeys(["w", "west", "left"], WEST),
}

Blame = Callable[[int, int, str], MazeError]  # Points at the cell in a row and a column.


def inverted(cells: bytes) -> bytes:
    return cells.translate(bytes(each ^ ALL_SIDES for each in range(256)))


def is_mostly_walled(cells: bytes, columns: int) -> bool:
    """Whether most of the border stands. If it does not, a bit that is set means a way out."""
    sides = _border(cells, columns)
    return 2 * sum(side.count(1) for side in sides) <= sum(map(len, sides))


def read_cells(cells: bytes, columns: int, limit: int, blame: Blame) -> Sketch:
    """Read a byte for each cell, in reading order, in which each bit that is set is a wall."""
    rows = len(cells) // columns
    check_size(rows, columns, limit)
    sketch = Sketch(rows, columns, _opens(cells, EAST), _opens(cells, SOUTH))

    from_west, from_east = sketch.opens_right[:-1], _opens(cells, WEST)[1:]
    row_ends = slice(columns - 1, None, columns)
    from_west[row_ends] = from_east[row_ends]  # The border is told once.
    from_north, from_south = sketch.opens_down[:-columns], _opens(cells, NORTH)[columns:]
    conflicts = [
        (next(at for at in range(len(one)) if one[at] != other[at]) + step, place)
        for one, other, step, place in (
            (from_west, from_east, 1, "to its left"),
            (from_north, from_south, columns, "above it"),
        )
        if one != other
    ]
    if conflicts:
        at, place = min(conflicts)
        raise blame(*divmod(at, columns), f"and the one {place} disagree about their wall")

    sketch.find_gaps(*_border(cells, columns))
    sketch.gaps = sorted(set(sketch.gaps))  # A corner that is open on both sides is one gap.
    if len(sketch.gaps) > 2:
        sketch.doubts.append(f"The border has {len(sketch.gaps):,} gaps: it may be cut short.")
    return sketch


def _opens(cells: bytes, side: int) -> bytearray:
    return bytearray(cells.translate(bytes(not each & side for each in range(256))))


def _border(cells: bytes, columns: int) -> list[bytearray]:
    """Where the top, the bottom, the left and the right are open."""
    return [
        _opens(cells[:columns], NORTH),
        _opens(cells[-columns:], SOUTH),
        _opens(cells[::columns], WEST),
        _opens(cells[columns - 1 :: columns], EAST),
    ]
