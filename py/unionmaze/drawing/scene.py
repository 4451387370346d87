"""What to draw, in maze units. The canvas and every picture format render the same Scene."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from unionmaze.common.jobs import Job, for_each, in_batches
from unionmaze.core.board import Board
from unionmaze.core.grids import Grid
from unionmaze.core.grids.bridges import bridge_flags
from unionmaze.core.grids.geometry import doorway
from unionmaze.core.recipe import HIDDEN, TINTED
from unionmaze.core.walls import UNREACHED
from unionmaze.drawing.inks import Ink, in_ink

WIDTH, HEIGHT = 1000, 850  # Of the canvas, in its own units.
WALL_WIDTH = 0.1
MOST_WALLS_IN_TILES = 0.1  # Of the inner walls. A tile map has none, until it is mended.


class Pin(NamedTuple):
    """The start or the end of a maze, as it is marked in a Scene."""

    cell: int
    ink: Ink
    letter: str
    doorway: int | None = None  # The side of the cell at which the outer wall is open.


class Scene(NamedTuple):
    """A maze ready to draw: four layers with an ink for each cell or inner wall, and pins on top.

    Outer walls always stand, except at a pin's doorway.
    """

    grid: Grid
    floors: bytes  # For each cell.
    trails: bytes  # For each inner wall: a line through it, from centre to centre.
    dots: bytes  # For each cell.
    walls: bytes  # For each inner wall.
    pins: tuple[Pin, ...]
    lettering: bytes = b""  # In a word: LETTER or BRIDGE for each cell, whatever its floor is.
    picture: str = ""  # What its mask is for, if it has one that is more than its corridors.

    @property
    def doorways(self) -> list[tuple[int, int]]:
        """Each open outer wall, as a cell and one of its sides."""
        return [(pin.cell, pin.doorway) for pin in self.pins if pin.doorway is not None]

    @property
    def is_lettering(self) -> bool:
        """Whether the maze is a word, or any other mask in pieces that bridges join."""
        return bool(self.lettering)

    def with_path(self, path: Sequence[int] | None, ink: Ink = Ink.SOLUTION) -> Job["Scene"]:
        """Draw a path. Where a picture is hidden, its cells are filled too."""
        trails, floors = bytearray(self.trails), bytearray(self.floors)
        reveals = self.picture == HIDDEN and ink != Ink.HINT
        line = Ink.REVEALED if reveals and ink == Ink.SOLUTION else ink

        def draw(move: tuple[int, int]) -> None:
            trails[self.grid.wall_between(*move)] = line
            if reveals:
                floors[move[0]] = floors[move[1]] = Ink.REVEALED

        yield from for_each(pairwise(path or ()), len(path or ()), draw)
        return self._replace(trails=bytes(trails), floors=bytes(floors))


def scene_of(board: Board) -> Job[Scene]:
    grid, layout, lettering = board.grid, board.recipe.layout, _lettering_of(board)
    floors = lettering or bytes(grid.cell_count)
    if layout.mask and layout.picture == TINTED:
        floors = in_ink(layout.mask, Ink.NONE, Ink.LETTER)
    return Scene(
        grid,
        floors=(yield from _shaded(board, floors)),
        trails=bytes(len(grid.inner_walls)),
        dots=bytes(grid.cell_count),
        walls=in_ink(board.walls.is_open, Ink.WALL, Ink.NONE),
        pins=pins_of(board),
        lettering=lettering,
        picture=layout.picture if layout.mask and not _is_tile_map(board) else "",
    )


def pins_of(board: Board) -> tuple[Pin, Pin]:
    return (
        Pin(board.start, Ink.START, "S", doorway(board.grid, board.start, is_start=True)),
        Pin(board.end, Ink.END, "E", doorway(board.grid, board.end, is_start=False)),
    )


def _lettering_of(board: Board) -> bytes:
    """LETTER or BRIDGE for each cell; or nothing, if the maze is not in pieces with bridges."""
    grid, mask = board.grid, board.grid.mask and board.saved_layout.unbridged
    is_bridge = mask and not _is_tile_map(board) and bridge_flags(grid, mask)
    return in_ink(is_bridge, Ink.LETTER, Ink.BRIDGE) if is_bridge else b""


def _is_tile_map(board: Board) -> bool:
    """Its rooms and corridors would pass for an outline, or for letters and bridges."""
    is_open = board.walls.is_open
    return board.is_saved and is_open.count(0) <= MOST_WALLS_IN_TILES * len(is_open)


def _shaded(board: Board, floors: bytes) -> Job[bytes]:
    """The floors, with each cell that cannot be reached from the start in grey."""
    if board.set_count == 1 or board.is_blank:
        return floors
    distances, shaded = (yield from board.walls.distances_from(board.start)), bytearray()

    def shade(batch: list[tuple[int, int]]) -> None:
        shaded.extend([Ink.OUT_OF_REACH if moves == UNREACHED else ink for moves, ink in batch])

    yield from in_batches(zip(distances, floors, strict=True), len(floors), shade)
    return bytes(shaded)
