"""What to draw, in maze units. The canvas and every picture format render the same Scene."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from unionmaze.common.jobs import Job, for_each, in_batches
from unionmaze.core.board import Board
from unionmaze.core.grids import Grid
from unionmaze.core.grids.bridges import bridge_flags
from unionmaze.core.grids.geometry import doorway
from unionmaze.core.walls import UNREACHED
from unionmaze.drawing.inks import Ink, in_ink

WIDTH, HEIGHT = 1000, 850  # Of the canvas, in its own units.
WALL_WIDTH = 0.1


class Pin(NamedTuple):
    cell: int
    ink: Ink
    letter: str
    doorway: int | None = None  # The side of the cell at which the outer wall is open.


class Scene(NamedTuple):
    """Four layers, with an ink for each cell or inner wall; and the pins on top.

    Outer walls always stand, except at a pin's doorway.
    """

    grid: Grid
    floors: bytes  # For each cell.
    trails: bytes  # For each inner wall: a line through it, from centre to centre.
    dots: bytes  # For each cell.
    walls: bytes  # For each inner wall.
    pins: tuple[Pin, ...]

    @property
    def doorways(self) -> list[tuple[int, int]]:
        """Each open outer wall, as a cell and one of its sides."""
        return [(pin.cell, pin.doorway) for pin in self.pins if pin.doorway is not None]

    @property
    def is_lettering(self) -> bool:
        """A word, or any other mask in pieces: they are tinted, and their bridges are not."""
        return Ink.LETTER in self.floors

    def with_path(self, way: Sequence[int] | None, ink: Ink = Ink.SOLUTION) -> Job["Scene"]:
        trails = bytearray(self.trails)

        def draw(move: tuple[int, int]) -> None:
            trails[self.grid.wall_between(*move)] = ink

        yield from for_each(pairwise(way or ()), len(way or ()), draw)
        return self._replace(trails=bytes(trails))


def scene_of(board: Board) -> Job[Scene]:
    grid = board.grid
    return Scene(
        grid,
        floors=(yield from _shading(board)),
        trails=bytes(len(grid.inner_walls)),
        dots=bytes(grid.cell_count),
        walls=in_ink(board.walls.is_open, Ink.WALL, Ink.NONE),
        pins=pins_of(board),
    )


def pins_of(board: Board) -> tuple[Pin, Pin]:
    return (
        Pin(board.start, Ink.START, "S", doorway(board.grid, board.start, is_start=True)),
        Pin(board.end, Ink.END, "E", doorway(board.grid, board.end, is_start=False)),
    )


def _shading(board: Board) -> Job[bytes]:
    if board.set_count == 1 or board.is_blank:
        asked_for = None if board.is_saved else board.recipe.layout.mask
        if asked_for and (is_bridge := bridge_flags(board.grid, asked_for)):
            return in_ink(is_bridge, Ink.LETTER, Ink.BRIDGE)
        return bytes(board.grid.cell_count)
    distances, is_unreached = (yield from board.walls.distances_from(board.start)), bytearray()
    yield from in_batches(
        distances, len(distances), lambda batch: is_unreached.extend(map(UNREACHED.__eq__, batch))
    )
    return in_ink(is_unreached, Ink.NONE, Ink.OUT_OF_REACH)
