"""What a shape must say about itself for a Grid to be made of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import ClassVar

Position = tuple[int, int]  # row, column
Point = tuple[float, float]  # x to the right and y down, in maze units: about one to a cell
Offset = tuple[int, int]  # From a place to its neighbour: rows down, and columns along.

OUTSIDE = -1


@dataclass(frozen=True)
class Shape(ABC):
    """Rows of places, numbered in reading order. A Grid makes cells of all or some of them."""

    name: ClassVar[str]
    label: ClassVar[str]
    uses_columns: ClassVar[bool] = True
    # Unit squares in rows and columns, which some generators and the text format rely on.
    is_rectilinear: ClassVar[bool] = False
    # The width of the largest disc that fits in a cell. Trails and pins are scaled by it.
    clearance: ClassVar[float] = 1

    rows: int
    columns: int

    @classmethod
    def most_rows(cls, columns: int, most_cells: int) -> int:
        return most_cells // columns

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

    @property
    def pivot(self) -> Point | None:
        """The point that the rows go round, if they are rings.

        A ring is its first place, turned. Any other shape repeats after two rows and two columns.
        """
        return None

    @abstractmethod
    def offsets(self, row: int, column: int) -> Sequence[Offset]:
        """What lies across each side of a place, clockwise."""

    @abstractmethod
    def corners(self, row: int, column: int) -> Sequence[Point]:
        """Where each side starts, in the order of `offsets`."""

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
        return divmod(place, self.columns)

    def positions(self) -> Iterable[Position]:
        return ((row, column) for row in range(self.rows) for column in range(self.row_length(row)))

    def around(self, position: Position) -> list[Position]:
        """The position across each side. It need not be in the shape."""
        row, column = position
        return [(row + down, column + along) for down, along in self.offsets(row, column)]

    def neighbourhoods(self, row: int) -> Iterable[Sequence[int]]:
        """For each place in the row, the place across each of its sides, or OUTSIDE."""
        return self._across(row, self.offsets(row, 0))

    def _across(self, row: int, offsets: Sequence[Offset]) -> Iterable[Sequence[int]]:
        return zip(*(self._line(row, *offset) for offset in offsets), strict=True)

    def _line(self, row: int, down: int, along: int) -> Iterable[int]:
        """For each place in the row, the place at this offset. `along` is -1, 0 or 1."""
        if not 0 <= row + down < self.rows:
            return repeat(OUTSIDE, self.columns)
        places = range(self.row_starts[row + down], self.row_starts[row + down + 1])
        if along == 0:
            return places
        return chain(places[1:], [OUTSIDE]) if along > 0 else chain([OUTSIDE], places[:-1])
