"""What a shape must say about itself for a Grid to be made of it."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar

Position = tuple[int, int]  # row, column
Point = tuple[float, float]  # x to the right and y down, in maze units: about one to a cell

OUTSIDE = -1


class Shape(ABC):
    """Rows of places, numbered in reading order. A Grid makes cells of all or some of them."""

    name: ClassVar[str]
    label: ClassVar[str]
    uses_columns: ClassVar[bool] = True
    # Unit squares in rows and columns, which some generators and the text format rely on.
    is_rectilinear: ClassVar[bool] = False
    # The width of the largest disc that fits in a cell. Trails and pins are scaled by it.
    room: ClassVar[float] = 1

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns

    @classmethod
    def most_rows(cls, columns: int, cell_limit: int) -> int:
        return cell_limit // columns

    @classmethod
    def fewest_columns(cls, rows: int) -> int:
        return 1

    @cached_property
    def row_starts(self) -> Sequence[int]:
        """The first place of each row, and then the number of places."""
        return range(0, self.rows * self.columns + 1, self.columns)

    @property
    @abstractmethod
    def size(self) -> Point:
        """The width and height of the drawing, which starts at (0, 0)."""

    def largest_box(self, aspect: float) -> Point:
        """The width and height of the largest box of these proportions that fits inside."""
        height = min(self.size[1], self.size[0] / aspect)
        return aspect * height, height

    @abstractmethod
    def neighbours(self, row: int) -> Iterable[Sequence[int]]:
        """For each place in the row, what lies across each of its sides, clockwise."""

    @abstractmethod
    def corners(self, row: int, column: int) -> Sequence[Point]:
        """Where each side starts, in the order of `neighbours`."""

    def sweeps(self, row: int, column: int) -> Sequence[float]:
        """The angle that each side turns through, clockwise. Empty if all are straight."""
        return ()

    @abstractmethod
    def centre(self, row: int, column: int) -> Point: ...

    @abstractmethod
    def position_at(self, x: float, y: float) -> Position:
        """The position under the point, as if the shape went on for ever."""

    @abstractmethod
    def fewest_moves(self, a: Position, b: Position) -> int:
        """A lower bound on the moves between two positions."""

    @property
    def place_count(self) -> int:
        return self.row_starts[-1]

    def row_length(self, row: int) -> int:
        return self.row_starts[row + 1] - self.row_starts[row]

    def has(self, position: Position) -> bool:
        row, column = position
        return 0 <= row < self.rows and 0 <= column < self.row_length(row)

    def place(self, row: int, column: int) -> int:
        return self.row_starts[row] + column if self.has((row, column)) else OUTSIDE

    def position(self, place: int) -> Position:
        row = bisect_right(self.row_starts, place) - 1
        return row, place - self.row_starts[row]

    def positions(self) -> Iterable[Position]:
        return ((row, column) for row in range(self.rows) for column in range(self.row_length(row)))

    def line(self, row: int, shift: int = 0) -> Sequence[int]:
        """For each column, the place in `row` that is `shift` (-1, 0 or 1) columns further on."""
        if not 0 <= row < self.rows:
            return [OUTSIDE] * self.columns
        padded = [OUTSIDE, *range(self.row_starts[row], self.row_starts[row + 1]), OUTSIDE]
        return padded[1 + shift : 1 + shift + self.columns]
