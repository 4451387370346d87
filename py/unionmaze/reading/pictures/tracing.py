"""The picture that a maze was read from, and the solution drawn on top of it."""

from itertools import pairwise
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from unionmaze.common.jobs import Job, for_each
from unionmaze.core.board import Board
from unionmaze.core.grids import Point
from unionmaze.core.grids.geometry import points_between
from unionmaze.core.solvers.paths import CellPath
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.png import png_file
from unionmaze.reading.pictures.pixels import Pixels
from unionmaze.reading.pictures.quad import Quad

# A smaller picture is enlarged, or a line would have no room between its walls.
SHORTEST_SIDE = 600
PATH_IN_A_CELL, PATH_IN_A_FINE_TILE = 0.22, 1.6  # Its width.
END_DOT = 2.2  # Times that width.
SMOOTHING = 2  # Tiles on either side.


class Original(NamedTuple):
    """The picture that a maze was read from, and where in it the maze lies."""

    pixels: Pixels
    frame: Quad  # Where the maze's grid lies in it.
    has_light_walls: bool
    is_fine: bool

    @property
    def frame_in_shares(self) -> Quad:
        width, height = self.pixels.width, self.pixels.height
        return Quad([(x / width, y / height) for x, y in self.frame.corners])

    def with_path(self, board: Board, path: CellPath) -> Job[bytes]:
        """The picture as a PNG, with a path and its ends drawn on it."""
        pixels, shape = self.pixels, board.grid.shape
        zoom = max(1, SHORTEST_SIDE // max(pixels.width, pixels.height))
        rows: list[bytearray] = []
        yield from for_each(
            range(pixels.height), pixels.height, lambda y: rows.extend(self._rows(y, zoom))
        )

        def place(cell: int) -> Point:
            across, down = board.grid.centre(cell)
            x, y = self.frame.at(across / shape.columns, down / shape.rows)
            return x * zoom, y * zoom

        cell = zoom * min(self.frame.width / shape.columns, self.frame.height / shape.rows)
        radius = max(0.75, cell * (PATH_IN_A_FINE_TILE if self.is_fine else PATH_IN_A_CELL) / 2)
        places = list(map(place, path))
        points = (
            point
            for ends in pairwise(_smoothed(places) if self.is_fine else places)
            for point in points_between(*ends, max(0.7, radius / 3))
        )
        yield from for_each(
            points, 20 * len(path), lambda point: _dab(rows, point, radius, Ink.SOLUTION)
        )
        for end, ink in (board.start, Ink.START), (board.end, Ink.END):
            _dab(rows, place(end), END_DOT * radius, ink)
        return (yield from png_file(rows, pixels.width * zoom, len(rows)))

    def _rows(self, y: int, zoom: int) -> list[bytearray]:
        width = self.pixels.width
        row = bytearray(3 * width * zoom)
        for channel, plane in enumerate((self.pixels.red, self.pixels.green, self.pixels.blue)):
            for copy in range(zoom):
                row[3 * copy + channel :: 3 * zoom] = plane[y * width : (y + 1) * width]
        return [row.copy() for _ in range(zoom)]


def _smoothed(points: list[Point]) -> list[Point]:
    """Average each point with its neighbours, since tiles make a staircase of every curve."""
    nearby = (
        points[max(0, index - SMOOTHING) : index + SMOOTHING + 1] for index in range(len(points))
    )
    return [(fmean(x for x, _ in near), fmean(y for _, y in near)) for near in nearby]


def _dab(rows: list[bytearray], centre: Point, radius: float, ink: Ink) -> None:
    (x, y), colour = centre, bytes.fromhex(COLOURS[ink].light[1:])
    for row in range(max(0, round(y - radius)), min(round(y + radius), len(rows))):
        half = sqrt(max(0, radius**2 - (row + 0.5 - y) ** 2))
        left, right = max(0, round(x - half)), min(round(x + half), len(rows[row]) // 3)
        if left < right:
            rows[row][3 * left : 3 * right] = colour * (right - left)
