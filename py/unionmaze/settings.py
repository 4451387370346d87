"""All that is needed to make the same maze again, as one checked value."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from unionmaze.chance import LARGEST_SEED
from unionmaze.errors import SettingError, one_of, quoted, whole_number
from unionmaze.generators import GENERATORS
from unionmaze.generators.policies import POLICIES
from unionmaze.grids import SHAPES, Position, Shape

CELL_LIMIT = 4_000_000
PAGE_CELL_LIMIT = 250_000

ALL_STANDING = b"standing"  # As `walls`: a grid that waits to be carved.


@dataclass(frozen=True)
class Settings:
    """What stands behind the form, the link and the flags.

    The defaults are part of version 1 of the link, and can never change. What depends on the
    cells (the ends, `beyond`, the number of walls) is checked by the Board.
    """

    rows: int = 16
    columns: int = 20
    shape: str = "square"
    mask: bytes | None = None  # A byte for each place in the shape: 1 where there is a cell.
    seed: int = 0
    start: Position | None = None  # None is the first cell,
    end: Position | None = None  # and here the last.
    algorithm: str = "kruskal"
    policy: str = "perfect"
    beyond: int = 0
    loops: int = 10
    # For a maze that no generator made: a byte for each inner wall, 1 where it is open.
    walls: bytes | None = None

    def __post_init__(self) -> None:
        rows, columns = checked_size(self.shape, self.rows, self.columns, CELL_LIMIT)
        one_of("algorithm", self.algorithm, GENERATORS)
        one_of("policy", self.policy, POLICIES)
        # Stored again as plain ints and tuples, in case they came as lists or from NumPy.
        vars(self).update(
            rows=rows,
            columns=columns,
            seed=whole_number("seed", self.seed, 0, LARGEST_SEED),
            loops=whole_number("loops", self.loops, 1, 100, "a percentage"),
            start=None if self.start is None else checked_position("start", self.start),
            end=None if self.end is None else checked_position("end", self.end),
        )
        if self.mask is not None:
            if len(self.mask) != self.layout.place_count:
                raise SettingError("The mask was made for another size or shape.", "mask")
            if 1 not in self.mask:
                raise SettingError("The mask is empty: a maze needs at least one cell.", "mask")

    @property
    def saved_walls(self) -> bytes | None:
        return None if self.walls == ALL_STANDING else self.walls

    @cached_property
    def layout(self) -> Shape:
        return SHAPES[self.shape](self.rows, self.columns)


def checked_size(shape: object, rows: object, columns: object, limit: int) -> tuple[int, int]:
    """Rows and columns, if they make a maze of this shape with at most `limit` cells."""
    kind = SHAPES[one_of("shape", shape, SHAPES)]
    why = f"at most {limit:,} cells in all"
    # When the two are too many together, blame the larger.
    widest = limit
    if kind.uses_columns and isinstance(rows, int) and 0 < rows <= limit:
        is_wide = not isinstance(columns, int) or not 0 < columns < rows
        widest = limit // rows if is_wide else limit
    narrowest = kind.fewest_columns(rows) if isinstance(rows, int) else 1
    width = whole_number("columns", columns, narrowest, max(narrowest, widest), why)
    return whole_number("rows", rows, 1, kind.most_rows(width, limit), why), width


def checked_position(setting: str, value: Any) -> Position:
    try:
        row, column = value
        return whole_number("row", row, 0, CELL_LIMIT), whole_number(
            "column", column, 0, CELL_LIMIT
        )
    except (TypeError, ValueError):
        raise SettingError(
            f"The {setting} must be a row and a column, counted from 0, not {quoted(value)}.",
            setting,
        ) from None


def as_digits(flags: bytes | bytearray) -> str:
    """A mask or walls as a string of 0 and 1."""
    return flags.translate(bytes.maketrans(b"\0\1", b"01")).decode()


def from_digits(digits: str) -> bytes:
    return digits.encode().translate(bytes.maketrans(b"01", b"\0\1"))
