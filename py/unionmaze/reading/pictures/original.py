"""The picture that a maze was read from, and a second look at it along a solution."""

from collections.abc import Callable
from math import dist
from statistics import median
from typing import NamedTuple

from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import Grid, Point
from unionmaze.core.grids.geometry import points_between
from unionmaze.core.solvers.paths import CellPath
from unionmaze.reading.pictures.pixels import Pixels
from unionmaze.reading.pictures.quad import Quad

TILES_A_MOVE = 6  # Fine tiles are looked at so many at a time, which is about a corridor's width.
LANES = -0.18, -0.09, 0, 0.09, 0.18  # Beside a move, as shares of its length.
FAINTEST_WALL, TIMES_THE_GRAIN = 5, 2.5  # In levels of grey, and beside the usual dip.
SHORTEST_MOVE = 6  # In pixels. Less is all blur.


class Original(NamedTuple):
    """The picture that a maze was read from, and where in it the maze lies."""

    pixels: Pixels
    frame: Quad  # Where the maze's grid lies in it.
    has_light_walls: bool
    is_fine: bool
    locate: Callable[[float, float], Point] | None

    @property
    def frame_in_shares(self) -> Quad:
        width, height = self.pixels.width, self.pixels.height
        return Quad([(x / width, y / height) for x, y in self.frame.corners])

    def place_of(self, grid: Grid, cell: int) -> Point:
        (x, y), (width, height) = grid.centre(cell), grid.shape.size
        return self.locate(x, y) if self.locate else self.frame.at(x / width, y / height)

    def walls_crossed_by(self, grid: Grid, path: CellPath | None) -> Job[list[int]]:
        """The cells of a path after which a line lies across it, too faint to have been read."""
        if not path or self.pixels.is_plain or not (self.locate or self.is_fine):
            return []
        stride = TILES_A_MOVE if self.is_fine else 1
        clear = 2 * stride * self.is_fine  # An end's arrow or badge is no wall.
        firsts = range(clear, len(path) - stride - clear)
        dips: list[float] = []

        def look(at: int) -> None:
            dips.append(self._dip(*(self.place_of(grid, path[at + by]) for by in (0, stride))))

        yield from for_each(firsts, len(firsts), look)
        # Against the usual dip, so that neither grain nor squared paper is taken for walls.
        least = max(FAINTEST_WALL, TIMES_THE_GRAIN * median(dips or [0]))
        found = [at for at, dip in zip(firsts, dips, strict=True) if dip > least]
        return [path[at + stride // 2] for at in found if stride == 1 or at - 1 not in found]

    def _dip(self, a: Point, b: Point) -> float:
        """How much darker than its ends the middle of a move is, right across its width."""
        if dist(a, b) < SHORTEST_MOVE:
            return 0
        grey, width, sign = self.pixels.grey, self.pixels.width, -1 if self.has_light_walls else 1
        aside, profile = (a[1] - b[1], b[0] - a[0]), []
        for x, y in points_between(a, b, spacing=1):
            lanes = (int(y + by * aside[1]) * width + int(x + by * aside[0]) for by in LANES)
            levels = sorted(sign * grey[max(0, min(at, len(grey) - 1))] for at in lanes)
            profile.append(levels[-2])  # A wall darkens all the lanes, or nearly.
        third = len(profile) // 3
        ends = min(median(profile[:third]), median(profile[-third:]))
        # A wall is half-way. The rim of a badge is not.
        return ends - min(profile[len(profile) * 2 // 5 : -(len(profile) * 2 // 5)])
