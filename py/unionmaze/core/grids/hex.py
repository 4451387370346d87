"""Hexagons with a corner at the top. Odd rows sit half a cell to the right."""

from collections.abc import Sequence
from math import dist, floor, sqrt

from unionmaze.core.grids.shape import Offset, Point, Position, Shape

RADIUS = 1 / sqrt(3)
ROW_PITCH = 1.5 * RADIUS


class Hex(Shape):
    name = "hex"
    label = "Hexagons"

    @property
    def size(self) -> Point:
        return self.columns + 0.5 * (self.rows > 1), (self.rows - 1) * ROW_PITCH + 2 * RADIUS

    def offsets(self, row: int, column: int) -> Sequence[Offset]:
        left, right = row % 2 - 1, row % 2
        return (-1, right), (0, 1), (1, right), (1, left), (0, -1), (-1, left)

    def corners(self, row: int, column: int) -> Sequence[Point]:
        x, y = self.centre(row, column)
        left, right, upper, lower = x - 0.5, x + 0.5, y - RADIUS / 2, y + RADIUS / 2
        top, bottom = (x, y - RADIUS), (x, y + RADIUS)
        return top, (right, upper), (right, lower), bottom, (left, lower), (left, upper)

    def centre(self, row: int, column: int) -> Point:
        return column + 0.5 + row % 2 / 2, RADIUS + row * ROW_PITCH

    def position_at(self, x: float, y: float) -> Position:
        # A point belongs to the nearest centre, which is in one of two rows.
        above = floor((y - RADIUS) / ROW_PITCH)
        candidates = [(row, floor(x - row % 2 / 2)) for row in (above, above + 1)]
        return min(candidates, key=lambda position: dist((x, y), self.centre(*position)))

    def fewest_moves(self, a: Position, b: Position) -> int:
        down = b[0] - a[0]
        slantwise = (b[1] - b[0] // 2) - (a[1] - a[0] // 2)
        return max(abs(down), abs(slantwise), abs(down + slantwise))
