"""What to draw, in maze units. The canvas and every picture format render the same Scene."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from unionmaze.board import Board
from unionmaze.drawing.inks import Ink, in_ink
from unionmaze.grids import Grid
from unionmaze.grids.geometry import doorway
from unionmaze.jobs import finish
from unionmaze.walls import UNREACHED


class Pin(NamedTuple):
    cell: int
    ink: Ink
    letter: str


class Scene(NamedTuple):
    """Four layers, from the bottom up, with an ink for each cell or wall; and the pins on top."""

    grid: Grid
    floors: bytes  # For each cell.
    trails: bytes  # For each inner wall: a line through it, from centre to centre.
    dots: bytes  # For each cell.
    walls: bytes  # For each wall, inner and then outer.
    pins: tuple[Pin, ...]

    def with_way(self, way: Sequence[int] | None, ink: Ink = Ink.WAY) -> "Scene":
        trails = bytearray(self.trails)
        for cell, following in pairwise(way or ()):
            trails[self.grid.wall_between(cell, following)] = ink
        return self._replace(trails=bytes(trails))


def scene_of(board: Board) -> Scene:
    """The maze as it stands. This never calls `find`, which would change the forest."""
    grid = board.grid
    walls = bytearray(in_ink(board.walls.is_open, Ink.WALL, Ink.NONE))
    walls += bytes([Ink.WALL]) * (grid.wall_count - len(walls))
    for _, side in doorways(board):
        walls[grid.wall_at[side]] = Ink.NONE
    return Scene(
        grid,
        floors=_shading(board),
        trails=bytes(len(grid.inner_walls)),
        dots=bytes(grid.cell_count),
        walls=bytes(walls),
        pins=(Pin(board.start, Ink.START, "S"), Pin(board.end, Ink.END, "E")),
    )


def doorways(board: Board) -> list[tuple[int, int]]:
    """For each end that is on the border: its cell, and the outer side that it opens."""
    ends = (board.start, True), (board.end, False)
    sides = ((cell, doorway(board.grid, cell, is_start)) for cell, is_start in ends)
    return [(cell, side) for cell, side in sides if side is not None]


def _shading(board: Board) -> bytes:
    walls = board.walls
    if walls.sets.count == 1 or not walls.fallen_count:
        return bytes(board.grid.cell_count)
    distances = finish(walls.distances_from(board.start))
    return in_ink(bytes(map(UNREACHED.__eq__, distances)), Ink.NONE, Ink.OUT_OF_REACH)
