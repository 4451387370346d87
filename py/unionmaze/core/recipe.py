"""All that is needed to make the same maze again, as one checked value.

The defaults are part of version 1 of the link, and can never change. What depends on the cells
(the ends, `beyond`, the number of walls) is checked when a Board is made.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from unionmaze.common.chance import LARGEST_SEED
from unionmaze.common.errors import SettingError, one_of, quoted, whole_number
from unionmaze.core.generators import GENERATORS
from unionmaze.core.generators.policies import POLICIES
from unionmaze.core.grids import SHAPES, Position, Shape
from unionmaze.core.grids.square import Square

MOST_CELLS = 4_000_000
MOST_CELLS_IN_PAGE = 1_000_000


@dataclass(frozen=True)
class Layout:
    """Which cells a maze has: a shape, and perhaps a mask."""

    shape: Shape = field(default_factory=lambda: Square(16, 20))
    mask: bytes | None = None  # A byte for each place in the shape: 1 where there is a cell.
    # If the mask includes bridges, the mask without them. Only the drawing depends on it.
    unbridged: bytes | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        masks = (mask for mask in (self.mask, self.unbridged) if mask is not None)
        if any(len(mask) != self.shape.place_count for mask in masks):
            raise SettingError("The mask was made for another size or shape.", "mask")
        if self.mask is not None and 1 not in self.mask:
            raise SettingError("The mask is empty: a maze needs at least one cell.", "mask")


@dataclass(frozen=True)
class Method:
    """How to generate walls: with which algorithm, and when to stop."""

    algorithm: str = "kruskal"
    policy: str = "perfect"
    beyond: int = 0
    loops: int = 10

    def __post_init__(self) -> None:
        one_of("algorithm", self.algorithm, GENERATORS)
        one_of("policy", self.policy, POLICIES)
        vars(self).update(loops=whole_number("loops", self.loops, 1, 100, "a percentage"))


# Where the walls come from.


@dataclass(frozen=True)
class Generated:
    """The walls come from the recipe's method and seed."""


@dataclass(frozen=True)
class Blank:
    """Every wall stands, and waits to be carved."""


@dataclass(frozen=True)
class Saved:
    """The walls come from a file or a link."""

    is_open: bytes  # A byte for each inner wall.


Source = Generated | Blank | Saved


class ByHand(NamedTuple):
    """Walls that someone clicked, which are tried after the source's steps or the first few."""

    after: int | None = None  # How many of the source's steps are kept. None keeps them all.
    knocks: tuple[tuple[int, ...], ...] = ()  # The two cells of each wall.


@dataclass(frozen=True)
class Recipe:
    """All that decides a maze: its cells, where its walls come from, and its ends.

    A blank or saved maze has a method and a seed too: those that Generate would use.
    """

    layout: Layout = field(default_factory=Layout)
    source: Source = field(default_factory=Generated)
    method: Method = field(default_factory=Method)
    seed: int = 0
    start: Position | None = None  # None is the first cell,
    end: Position | None = None  # and here the last.
    by_hand: ByHand | None = None

    def __post_init__(self) -> None:
        # Stored again as plain ints and tuples, in case they came as lists or from NumPy.
        vars(self).update(
            seed=whole_number("seed", self.seed, 0, LARGEST_SEED),
            start=None if self.start is None else checked_position("start", self.start),
            end=None if self.end is None else checked_position("end", self.end),
        )


def checked_shape(name: object, rows: object, columns: object, most_cells: int) -> Shape:
    kind = SHAPES[one_of("shape", name, SHAPES)]
    why = f"at most {most_cells:,} cells in all"
    # When the two are too many together, blame the larger.
    widest = most_cells
    if kind.uses_columns and isinstance(rows, int) and 0 < rows <= most_cells:
        is_wide = not isinstance(columns, int) or not 0 < columns < rows
        widest = most_cells // rows if is_wide else most_cells
    narrowest = kind.fewest_columns(rows) if isinstance(rows, int) else 1
    width = whole_number("columns", columns, narrowest, max(narrowest, widest), why)
    return kind(whole_number("rows", rows, 1, kind.most_rows(width, most_cells), why), width)


def checked_position(setting: str, value: Any) -> Position:
    try:
        row, column = (whole_number(setting, each, 0, MOST_CELLS) for each in value)
    except (TypeError, ValueError):
        raise SettingError(
            f"The {setting} must be a row and a column, counted from 0, not {quoted(value)}.",
            setting,
        ) from None
    return row, column


def as_digits(flags: bytes | bytearray) -> str:
    """A mask or walls as a string of 0 and 1."""
    return flags.translate(bytes.maketrans(b"\0\1", b"01")).decode()


def from_digits(digits: str) -> bytes:
    return digits.encode().translate(bytes.maketrans(b"01", b"\0\1"))
