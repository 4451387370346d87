"""Fits a grid, and a maze's ends, to an outline."""

import itertools

from unionmaze.common.jobs import Job, in_batches
from unionmaze.core.grids.shape import Position, Shape
from unionmaze.core.grids.stencils import READY_MADE, Stencil

SIMPLE_HEIGHT, LEGIBLE_HEIGHT = 14, 20  # In maze units.
SIMPLE = [READY_MADE[name] for name in ("heart", "ring", "star", "diamond")]
MOST_CELLS_GROWN_TO = 25_000
WIDE = 1.4  # Width over height.


def large_enough_for(stencil: Stencil, shape: Shape, cells_a_dot: float = 1) -> Shape:
    """The shape, grown until the outline can be recognised in it."""
    while True:
        width, height = shape.largest_box(stencil.aspect or 1)
        is_too_narrow = shape.uses_columns and width > shape.size[0] - 0.01
        larger = type(shape)(shape.rows + (not is_too_narrow), shape.columns + is_too_narrow)
        least = SIMPLE_HEIGHT if stencil in SIMPLE else LEGIBLE_HEIGHT
        if height >= least * cells_a_dot or larger.place_count > MOST_CELLS_GROWN_TO:
            return shape
        shape = larger


def ends_for(stencil: Stencil, shape: Shape, mask: bytes) -> Job[tuple[Position, Position] | None]:
    """The far left and right cells of a wide outline, so that the solution crosses a whole word."""
    if (stencil.aspect or 1) <= WIDE or 1 not in mask:
        return None
    extremes: list[Position] = []

    def widen(batch: list[Position]) -> None:
        in_order = sorted(extremes + batch, key=lambda position: shape.centre(*position))
        extremes[:] = in_order[0], in_order[-1]

    yield from in_batches(itertools.compress(shape.positions(), mask), shape.place_count, widen)
    return extremes[0], extremes[-1]
