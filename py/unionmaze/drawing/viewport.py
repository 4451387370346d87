"""Which part of the maze the canvas shows, and how large.

There are three kinds of length. Maze units are about one to a cell. Canvas units are always
1000×850, and pointer events come in them. Pixels are the screen's own, and painting is in them.
"""

from math import floor
from typing import NamedTuple

from unionmaze.drawing.figure import WALL_WIDTH
from unionmaze.drawing.surface import HEIGHT, WIDTH
from unionmaze.grids import Point, Shape

MARGIN = 26  # Canvas units, as are the next three.
LARGEST_CELL = 300
LARGEST_ZOOMED_CELL = 90
THICKEST_WALL = 7


class Transform(NamedTuple):
    """From maze units to pixels."""

    scale: float
    x: float
    y: float
    wall: float  # The width of a wall in pixels.


class Viewport:
    def __init__(self, shape: Shape) -> None:
        self.pixels = (WIDTH, HEIGHT)
        self.fit(shape)

    @property
    def density(self) -> float:
        """Pixels to a canvas unit."""
        return self.pixels[0] / WIDTH

    def fit(self, shape: Shape) -> None:
        self.shape = shape
        width, height = shape.size
        self.zoom = 1.0
        self.centre: Point = (width / 2, height / 2)
        self._fitted_cell = min(
            (WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height, LARGEST_CELL
        )

    @property
    def transform(self) -> Transform:
        scale = self._fitted_cell * self.zoom * self.density
        # Whole pixels make every line crisp and every cell alike, and are worth a smaller maze.
        is_crisp = self.shape.is_rectilinear and floor(scale) >= max(2, 0.75 * scale)
        if is_crisp:
            scale = floor(scale)
        wall = min(
            max(1, round(min(scale * WALL_WIDTH, THICKEST_WALL * self.density))), scale / 2.5
        )
        x = WIDTH * self.density / 2 - self.centre[0] * scale
        y = HEIGHT * self.density / 2 - self.centre[1] * scale
        if is_crisp:
            wall = max(1, wall)
            x, y = round(x) + wall % 2 / 2, round(y) + wall % 2 / 2
        return Transform(scale, x, y, wall)

    @property
    def cell_size(self) -> float:
        """Canvas units to a maze unit."""
        return self.transform.scale / self.density

    def to_maze(self, point: Point) -> Point:
        scale, x, y, _ = self.transform
        return (point[0] * self.density - x) / scale, (point[1] * self.density - y) / scale
