"""What every picture file is written from: strokes, areas and text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from unionmaze.core.grids import Point
from unionmaze.core.grids.geometry import Edge

BLACK, WHITE = "#000000", "#ffffff"

Chain = list[Edge]  # Each edge starts where the one before it ends.


class Chains(Protocol):
    """A list of them, or the same packed small."""

    def __iter__(self) -> Iterator[Chain]: ...
    def __len__(self) -> int: ...


class Style(NamedTuple):
    thickness: float = 1  # Times the usual width of a wall.
    black_only: bool = False
    has_small_pins: bool = False  # They leave room for a number in the cell.
    is_rounded: bool = False
    ends: str = "badges"  # See ends.py.


class Path(NamedTuple):
    chains: Chains
    colour: str
    width: float = 0  # 0 fills the chains instead of stroking them.


class Label(NamedTuple):
    text: str
    at: Point  # Half-way up its letters: at its start, or its middle.
    size: float
    colour: str
    style: str = ""  # Or "bold", or "mono".
    is_centred: bool = False

    @property
    def baseline(self) -> float:
        return self.at[1] + 0.35 * self.size


class Figure(NamedTuple):
    paths: list[Path]
    left: float
    top: float
    width: float
    height: float
    labels: Sequence[Label] = ()
    insets: Sequence["Inset"] = ()


class Inset(NamedTuple):
    """A figure within a figure, such as a maze on a page."""

    figure: Figure
    origin: Point
    scale: float
