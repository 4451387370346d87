"""The outline of a weave. Its corridors are narrower than its cells, to show which is on top."""

from itertools import pairwise

from unionmaze.core.grids.geometry import Edge
from unionmaze.core.grids.grid import Grid
from unionmaze.core.grids.shape import Point

INSET = 0.17  # From a cell's side to its corridor's wall. static/canvas/corridors.js has it too.
HALF = 0.5 - INSET


def corridor_walls(grid: Grid, cell: int, side: int, is_open: bool) -> list[Edge]:
    """At one side of a cell: a wall across the corridor, or else two that lead out."""
    _, a, b, c, d, _ = _corners(grid, cell, side, is_open)
    return [Edge(a, b), Edge(d, c)] if is_open else [Edge(b, c)]


def corridor_floor(grid: Grid, cell: int, side: int, is_open: bool) -> list[Edge]:
    """The floor between the cell's centre and those walls."""
    return [Edge(*ends) for ends in pairwise(_corners(grid, cell, side, is_open))]


def _corners(grid: Grid, cell: int, side: int, is_open: bool) -> list[Point]:
    """A corridor leads as far as the next cell, or on to the side of a bridge there."""
    (x, y), (down, across) = grid.centre(cell), grid.shape.offsets(0, 0)[side]
    beside = grid.cell_at((x + across, y + down))
    is_tunnel = beside is not None and beside not in grid.neighbours(cell)
    reach = 0.5 + INSET * is_tunnel if is_open else HALF
    corners = (0, 0), (HALF, -HALF), (reach, -HALF), (reach, HALF), (HALF, HALF), (0, 0)
    return [(x + out * across - on * down, y + out * down + on * across) for out, on in corners]
