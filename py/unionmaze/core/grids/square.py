"""Square cells: the classic maze."""

from collections.abc import Sequence
from math import floor

from unionmaze.core.grids.shape import Offset, Point, Position, Shape


class Square(Shape):
    name = "square"
    label = "Squares"
    is_rectilinear = True

    @property
    def size(self) -> Point:
        return self.columns, self.rows

    def offsets(self, row: int, column: int) -> Sequence[Offset]:
        return (-1, 0), (0, 1), (1, 0), (0, -1)

    def corners(self, row: int, column: int) -> Sequence[Point]:
        return (column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)

    def centre(self, row: int, column: int) -> Point:
        return column + 0.5, row + 0.5

    def position_at(self, x: float, y: float) -> Position:
        return floor(y), floor(x)

    def fewest_moves(self, a: Position, b: Position) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])
