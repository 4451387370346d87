"""Rings round one central cell. A row is a ring, and its columns run clockwise from the top."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, count, islice, repeat, takewhile
from math import atan2, cos, floor, hypot, sin, tau

from unionmaze.core.grids.shape import OUTSIDE, Offset, Point, Position, Shape

FIRST_RING = 6


def ring_lengths() -> Iterator[int]:
    """The cells in each ring: 1, 6, 12, 24, 24... They double once they would be 1.5 units wide."""
    yield 1
    length = FIRST_RING
    for ring in count(1):
        # 2π·ring / length ≥ 1.5, with 22/7 for π so that no float decides it.
        if 88 * ring >= 21 * length:
            length *= 2
        yield length


class Circle(Shape):
    name = "circle"
    label = "Circle"
    uses_columns = False
    clearance = 0.9

    @classmethod
    def most_rows(cls, columns: int, most_cells: int) -> int:
        return len(list(takewhile(most_cells.__ge__, accumulate(ring_lengths()))))

    @cached_property
    def row_starts(self) -> Sequence[int]:
        return list(accumulate(islice(ring_lengths(), self.rows), initial=0))

    @property
    def size(self) -> Point:
        return 2 * self.rows, 2 * self.rows

    @property
    def pivot(self) -> Point:
        return self.rows, self.rows

    def largest_box(self, aspect: float) -> Point:
        height = 2 * self.rows / hypot(aspect, 1)
        return aspect * height, height

    def position(self, place: int) -> Position:
        row = bisect_right(self.row_starts, place) - 1
        return row, place - self.row_starts[row]

    def _outer_sides(self, row: int) -> int:
        if row == 0:
            return FIRST_RING
        return self.row_length(row + 1) // self.row_length(row) if row + 1 < self.rows else 1

    def offsets(self, row: int, column: int) -> Sequence[Offset]:
        outwards = [(1, part) for part in range(self._outer_sides(row))]
        return [*outwards, (0, 1), (-1, 0), (0, -1)] if row > 0 else outwards

    def around(self, position: Position) -> list[Position]:
        row, column = position
        return [
            (row + down, next(self._columns_across(row, down, along, [column]), 0))
            for down, along in self.offsets(row, column)
        ]

    def _line(self, row: int, down: int, along: int) -> Iterable[int]:
        if row + down == self.rows:
            return repeat(OUTSIDE, self.row_length(row))
        columns = self._columns_across(row, down, along, range(self.row_length(row)))
        return map(self.row_starts[row + down].__add__, columns)

    def _columns_across(
        self, row: int, down: int, along: int, columns: Iterable[int]
    ) -> Iterator[int]:
        """The column across a side of each cell. Rings close, and the next may be twice as long."""
        if row + down < self.rows:
            ours, theirs = self.row_length(row), self.row_length(row + down)
            yield from ((column * theirs // ours + along) % theirs for column in columns)

    def _point(self, radius: float, turns: float) -> Point:
        return self.rows + radius * sin(turns * tau), self.rows - radius * cos(turns * tau)

    def corners(self, row: int, column: int) -> Sequence[Point]:
        length, fan = self.row_length(row), self._outer_sides(row)
        outer = [self._point(row + 1, (column + part / fan) / length) for part in range(fan + 1)]
        if row == 0:
            return outer[:-1]
        return [*outer, self._point(row, (column + 1) / length), self._point(row, column / length)]

    def sweeps(self, row: int, column: int) -> Sequence[float]:
        angle, fan = tau / self.row_length(row), self._outer_sides(row)
        return [angle / fan] * fan + ([0, -angle, 0] if row > 0 else [])

    def centre(self, row: int, column: int) -> Point:
        return self._point(row + 0.5 if row > 0 else 0, (column + 0.5) / self.row_length(row))

    def position_at(self, x: float, y: float) -> Position:
        across, up = x - self.rows, self.rows - y
        row = floor(hypot(across, up))
        length = self.row_length(min(row, self.rows - 1))
        return row, floor(atan2(across, up) / tau * length) % length

    def fewest_moves(self, a: Position, b: Position) -> int:
        return abs(a[0] - b[0])
