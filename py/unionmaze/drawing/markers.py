"""How a pin is shown at the present size, so that it hides no other cell and no opening."""

from functools import lru_cache
from typing import Literal, NamedTuple

from unionmaze.core.grids import Grid, Point
from unionmaze.core.grids.geometry import beyond_doorway
from unionmaze.drawing.scene import Pin
from unionmaze.drawing.viewport import SMALLEST_MARKED_CELL, Viewport

# Radii, in the page's pixels.
SMALLEST_BADGE, LARGEST_BADGE = 6, 26
OUTSIDE_BADGE = 7
RING = 9
# And as shares of a cell.
BADGE, BADGE_BESIDE_A_NUMBER, DOT = 0.36, 0.22, 0.3
BESIDE_A_NUMBER = 0.1  # How far a badge moves down and to the right.

# Every reply asks this of both ends, for the screen and for paper.
_beyond_doorway = lru_cache(maxsize=4)(beyond_doorway)


class PinMarker(NamedTuple):
    """A shape on the canvas that shows where a pin is. A badge carries the pin's letter."""

    style: Literal["badge", "dot", "ring"]
    at: Point
    radius: float


def markers_of(
    pin: Pin, grid: Grid, viewport: Viewport, is_numbered: bool = False
) -> list[PinMarker]:
    centre, cell, pixel = grid.centre(pin.cell), grid.shape.clearance, viewport.in_maze_units(1)
    if cell >= SMALLEST_MARKED_CELL * pixel:
        radius = cell * (BADGE_BESIDE_A_NUMBER if is_numbered else BADGE)
        radius = max(SMALLEST_BADGE * pixel, min(radius, LARGEST_BADGE * pixel))
        aside = cell * BESIDE_A_NUMBER * is_numbered
        return [PinMarker("badge", (centre[0] + aside, centre[1] + aside), radius)]

    dot, radius = PinMarker("dot", centre, DOT * cell), OUTSIDE_BADGE * pixel
    outside = pin.doorway is not None and _beyond_doorway(grid, pin.cell, pin.doorway, radius)
    return [
        dot,
        PinMarker("badge", outside, radius) if outside else PinMarker("ring", centre, RING * pixel),
    ]
