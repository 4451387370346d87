"""Fits a grid of squares to some ink."""

from collections.abc import Iterator
from itertools import product

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.cells import Lattice
from unionmaze.reading.pictures.judging import WORST_FIT, Candidate, judge
from unionmaze.reading.pictures.lines import Lines, lines_across
from unionmaze.reading.pictures.pixels import Pixels
from unionmaze.reading.pictures.quad import Quad, corners_of, is_convex, upright
from unionmaze.reading.sketch import check_size

HOPELESS = 3  # A penalty so high is not for want of slack.
NEEDS_NO_SLACK = 0.9  # An upright grid that fits so well was never on paper.
SLACKS = (0, 0.12, 0.25)  # Each is tried until one gives a clear reading.


def outlines_of(maze: Bitmap) -> Iterator[list[Point]]:
    if corners := corners_of(maze):
        yield corners
    box = upright(maze.bounds)  # For a maze with an outline of its own, such as a heart.
    if box != corners and is_convex(box):
        yield box


def fit_squares(
    pixels: Pixels, ink: Bitmap, corners: list[Point], size: tuple[int, int] | None, limit: int
) -> Job[Candidate | None]:
    quad, (rows, columns) = Quad(corners), size or (None, None)

    def worth_trying(found: list[Lines]) -> list[Lines]:
        return [lines for lines in found if size or lines.fit >= WORST_FIT]

    across = worth_trying((yield from lines_across(pixels, ink, quad, columns)))
    if not across:
        return None
    down = worth_trying((yield from lines_across(pixels, ink, quad.turned_over(), rows)))
    readings = []
    for pair in product(across, down):
        lattice = Lattice(pixels, ink, quad, *pair)
        check_size(lattice.rows, lattice.columns, limit)
        for slack in SLACKS[:1] if quad.is_upright and lattice.fit > NEEDS_NO_SLACK else SLACKS:
            candidate = yield from judge(lattice, (yield from lattice.survey(slack)))
            readings.append(candidate)
            if candidate.is_seen_well and candidate.is_perfect:
                return candidate
            if candidate.penalty >= HOPELESS:
                break
    return min(readings, key=lambda each: each.penalty, default=None)
