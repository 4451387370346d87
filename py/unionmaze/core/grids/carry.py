"""Carries a maze's ends over to another grid."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.common.jobs import Job
from unionmaze.core.grids.geometry import nearest_cell
from unionmaze.core.grids.grid import Grid
from unionmaze.core.grids.shape import Point, Position, Shape


class Spot(NamedTuple):
    """Where an end was put. It outlasts its grid, so that a size tried on the way costs nothing."""

    shape: Shape
    position: Position
    is_on_border: bool
    is_usual: bool  # The start on the first cell, or the end on the last.


Spots = tuple[Spot, Spot]


def spots_of(grid: Grid, start: int, end: int) -> Spots:
    def spot(cell: int, usual: int) -> Spot:
        return Spot(grid.shape, grid.position(cell), bool(grid.outer_sides(cell)), cell == usual)

    return spot(start, 0), spot(end, grid.cell_count - 1)


def carry_ends(spots: Spots, grid: Grid) -> Job[tuple[Position, Position]]:
    """The positions of two ends on another grid: in proportion, and on the border if they were."""
    first, second = spots
    start = yield from _carry(first, grid, usual=0, taken=None)
    are_one = first.position == second.position and first.shape == grid.shape
    end = start if are_one else (yield from _carry(second, grid, grid.cell_count - 1, start))
    return grid.position(start), grid.position(end)


def _carry(spot: Spot, grid: Grid, usual: int, taken: int | None) -> Job[int]:
    same = grid.cell(spot.position) if spot.shape == grid.shape else None
    cell = usual if spot.is_usual else same
    if cell is not None and cell != taken:
        return cell

    point = _in_proportion(spot, grid.shape)
    wishes: list[Callable[[int], bool]] = [lambda cell: cell != taken]
    if spot.is_on_border:
        wishes.insert(0, lambda cell: cell != taken and bool(grid.outer_sides(cell)))
    for will_do in wishes:
        if (cell := (yield from nearest_cell(grid, point, will_do))) is not None:
            return cell
    return usual  # The grid has one cell.


def _in_proportion(spot: Spot, shape: Shape) -> Point:
    old, (row, column) = spot.shape, spot.position
    if old.uses_columns and shape.uses_columns:
        # From the first row and column to the last, so that each border maps onto itself.
        down, across = row / max(1, old.rows - 1), column / max(1, old.columns - 1)
        return shape.centre(round(down * (shape.rows - 1)), round(across * (shape.columns - 1)))
    x, y = old.centre(row, column)
    return x / old.size[0] * shape.size[0], y / old.size[1] * shape.size[1]
