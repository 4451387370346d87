"""Which part of the maze the canvas shows, and how large.

There are four kinds of length. Maze units are about one to a cell. Canvas units are always
1000×850, and pointer events come in them. Pixels are the screen's own, and painting is in them.
The page's pixels are those of CSS, which suit fingers and eyes.
"""

from math import floor
from typing import NamedTuple

from unionmaze.core.grids import Point, Shape
from unionmaze.drawing.scene import HEIGHT, WALL_WIDTH, WIDTH

MARGIN = 26  # Canvas units, as are the rest.
SMALL_CELL = 32
PLAYED_CELL = 56
LARGEST_CELL = 300
LARGEST_ZOOMED_CELL = 90
THICKEST_WALL = 7

# In the page's pixels. A marker does not fit in a smaller cell, and then stands in the margin.
SMALLEST_MARKED_CELL = 13
MARGIN_FOR_A_MARKER = 18
SMALLEST_PLAYED_CELL = 8

LEAST_AFTER_ROUNDING = 0.75  # Rounding to whole pixels must leave this share of a cell.


class Transform(NamedTuple):
    """The scale and the offset that turn maze units into pixels."""

    scale: float
    x: float
    y: float
    wall: float  # The width of a wall in pixels.


class Viewport:
    """The zoom and the centre of the canvas, and conversions between the kinds of length."""

    def __init__(self, shape: Shape, pixels: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
        self.pixels = pixels
        self.pixel_ratio = 1.0  # The screen's pixels to one of the page's.
        self._known: tuple[object, Transform] | None = None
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

    def in_canvas_units(self, page_pixels: float) -> float:
        return page_pixels * self.pixel_ratio / self.density

    def in_maze_units(self, page_pixels: float) -> float:
        return self.in_canvas_units(page_pixels) / self.cell_size

    @property
    def _margin(self) -> float:
        cell = self._cell_within(MARGIN) * self.shape.clearance
        if LEAST_AFTER_ROUNDING * cell >= self.in_canvas_units(SMALLEST_MARKED_CELL):
            return MARGIN
        return max(MARGIN, min(self.in_canvas_units(MARGIN_FOR_A_MARKER), HEIGHT / 8))

    @property
    def _fitted_cell(self) -> float:
        return self._cell_within(self._margin)

    def _cell_within(self, margin: float) -> float:
        width, height = self.shape.size
        return min((WIDTH - 2 * margin) / width, (HEIGHT - 2 * margin) / height, LARGEST_CELL)

    @property
    def transform(self) -> Transform:
        # Asked for many times in each frame, and seldom changed.
        facts = self.shape, self.pixels, self.pixel_ratio, self.zoom, self.centre
        if self._known is None or self._known[0] != facts:
            self._known = facts, self._work_out_transform()
        return self._known[1]

    def _work_out_transform(self) -> Transform:
        scale = self._fitted_cell * self.zoom * self.density
        # Whole pixels make every line crisp and every cell alike, and are worth a smaller maze.
        least = max(3, LEAST_AFTER_ROUNDING * scale)
        is_crisp = self.shape.is_rectilinear and floor(scale) >= least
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

    def to_canvas(self, point: Point) -> Point:
        scale, x, y, _ = self.transform
        return (x + point[0] * scale) / self.density, (y + point[1] * scale) / self.density

    @property
    def closest(self) -> float:
        """The greatest zoom. It is 1 for a maze whose cells are large enough as they are."""
        return LARGEST_ZOOMED_CELL / self._fitted_cell if self._fitted_cell < SMALL_CELL else 1

    def zoom_by(self, factor: float, anchor: Point) -> None:
        """Zoom, and keep the part of the maze that is under the anchor there."""
        before = self.to_maze(anchor)
        self.zoom = max(1, min(self.zoom * factor, self.closest))
        after = self.to_maze(anchor)
        self._look_at(self.centre[0] + before[0] - after[0], self.centre[1] + before[1] - after[1])

    def pan(self, across: float, down: float) -> None:
        self._look_at(
            self.centre[0] - across / self.cell_size, self.centre[1] - down / self.cell_size
        )

    def close_in(self, point: Point) -> None:
        """Zoom in on a point of the maze, if cells are too small to play on."""
        if self.cell_size < self.in_canvas_units(SMALLEST_PLAYED_CELL):
            self.zoom = min(PLAYED_CELL / self._fitted_cell, self.closest)
        self._look_at(*point)

    def keep_in_sight(self, point: Point) -> None:
        """Pan just enough to bring a point of the maze into the middle of the canvas."""
        reach_x, reach_y = WIDTH / 5 / self.cell_size, HEIGHT / 5 / self.cell_size
        self._look_at(
            max(point[0] - reach_x, min(self.centre[0], point[0] + reach_x)),
            max(point[1] - reach_y, min(self.centre[1], point[1] + reach_y)),
        )

    def _look_at(self, x: float, y: float) -> None:
        def within(wanted: float, maze: float, canvas: float) -> float:
            half = min((canvas / 2 - self._margin) / self.cell_size, maze / 2)
            return maze / 2 if self.zoom == 1 else max(half, min(wanted, maze - half))

        self.centre = within(x, self.shape.size[0], WIDTH), within(y, self.shape.size[1], HEIGHT)
