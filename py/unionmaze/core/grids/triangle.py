"""Triangles that point up and down in turn. The first points up."""

from collections.abc import Iterable, Sequence
from math import floor, sqrt

from unionmaze.core.grids.shape import Offset, Point, Position, Shape

HALF_SIDE = 0.75
HEIGHT = HALF_SIDE * sqrt(3)


def points_up(row: int, column: int) -> bool:
    return (row + column) % 2 == 0


class Triangle(Shape):
    name = "triangle"
    label = "Triangles"
    clearance = HEIGHT * 2 / 3

    @classmethod
    def fewest_columns(cls, rows: int) -> int:
        # In a single column, every second pair touches only at a point.
        return 1 if rows <= 2 else 2

    @property
    def size(self) -> Point:
        return (self.columns + 1) * HALF_SIDE, self.rows * HEIGHT

    def offsets(self, row: int, column: int) -> Sequence[Offset]:
        above, right, below, left = (-1, 0), (0, 1), (1, 0), (0, -1)
        return (right, below, left) if points_up(row, column) else (above, right, left)

    def neighbourhoods(self, row: int) -> Iterable[Sequence[int]]:
        as_even, as_odd = (self._across(row, self.offsets(row, column)) for column in (0, 1))
        return (both[column % 2] for column, both in enumerate(zip(as_even, as_odd, strict=True)))

    def corners(self, row: int, column: int) -> Sequence[Point]:
        left, middle, right = column * HALF_SIDE, (column + 1) * HALF_SIDE, (column + 2) * HALF_SIDE
        top, bottom = row * HEIGHT, (row + 1) * HEIGHT
        if points_up(row, column):
            return (middle, top), (right, bottom), (left, bottom)
        return (left, top), (right, top), (middle, bottom)

    def centre(self, row: int, column: int) -> Point:
        return (column + 1) * HALF_SIDE, (row + (2 if points_up(row, column) else 1) / 3) * HEIGHT

    def position_at(self, x: float, y: float) -> Position:
        row, column = floor(y / HEIGHT), floor(x / HALF_SIDE)
        down, across = y / HEIGHT - row, x / HALF_SIDE - column
        # The triangle's left side crosses this strip; before it lies the previous triangle.
        side = 1 - down if points_up(row, column) else down
        return row, column if across >= side else column - 1

    def fewest_moves(self, a: Position, b: Position) -> int:
        # Every move crosses one line, out of three families of parallel lines.
        def bands(row: int, column: int) -> tuple[int, int, int]:
            return row, (column + row) // 2, (column - row + 1) // 2

        return sum(abs(one - other) for one, other in zip(bands(*a), bands(*b), strict=True))
