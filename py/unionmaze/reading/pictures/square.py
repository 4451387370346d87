"""Fits a grid of squares to some ink."""

from collections.abc import Iterator
from itertools import product

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.bowing import bowed_outline
from unionmaze.reading.pictures.candidate import Candidate, Penalty, better
from unionmaze.reading.pictures.cells import Lattice
from unionmaze.reading.pictures.guesses import WallGuess
from unionmaze.reading.pictures.judging import WORST_FIT, judge
from unionmaze.reading.pictures.lines import Lines, lines_across
from unionmaze.reading.pictures.quad import Quad, corners_of, is_convex, upright
from unionmaze.reading.sketch import Caveat, Size, check_size

HOPELESS = 4  # A penalty so high is not for want of slack.
NEEDS_NO_SLACK = 0.9  # An upright grid that fits so well was never on paper.
SLACKS = (0, 0.12, 0.25)  # Each is tried until one gives a clear reading.


def read_squares(
    guess: WallGuess, given: list[Point], size: Size | None, limit: int
) -> Job[Candidate | None]:
    """Try each group of the ink in each outline. `given` are the user's corners, if any."""
    best, tried = None, []
    for group in guess.groups:
        for quad in _outlines_of(guess.only(group), given):
            if (name := (type(quad), quad.corners)) in tried:
                continue
            tried.append(name)
            if not (found := (yield from _fit(guess, quad, size, limit))):
                continue
            if guess.is_light:
                found.sketch.notes.insert(0, Caveat.LIGHT_WALLS)
            if guess.doubt:
                found.sketch.doubts.append(guess.doubt)
            if guess.has_another_like(group):
                found.sketch.doubts.append("The picture may hold more than one maze.")
            if found.penalty < Penalty.DOUBT:
                return found
            best = better(best, found)
    return best


def _outlines_of(maze: Bitmap, given: list[Point]) -> Iterator[Quad]:
    # The upright box is for a maze with an outline of its own, such as a heart.
    straight = corners_of(maze), upright(maze.bounds), given
    yield from (Quad(corners) for corners in straight if corners and is_convex(corners))
    if bowed := bowed_outline(maze):
        yield bowed


def _fit(guess: WallGuess, quad: Quad, size: Size | None, limit: int) -> Job[Candidate | None]:
    pixels, ink, (rows, columns) = guess.pixels, guess.ink, size or (0, 0)

    def worth_trying(found: list[Lines]) -> list[Lines]:
        return [lines for lines in found if size or lines.fit >= WORST_FIT]

    across = worth_trying((yield from lines_across(pixels, ink, quad, columns)))
    if not across:
        return None
    down, best = (
        worth_trying((yield from lines_across(pixels, ink, quad.turned_over(), rows))),
        None,
    )
    for pair in product(across, down):
        lattice = Lattice(pixels, ink, quad, *pair)
        check_size(lattice.rows, lattice.columns, limit)
        for slack in SLACKS[:1] if quad.is_upright and lattice.fit > NEEDS_NO_SLACK else SLACKS:
            found = yield from judge(lattice, (yield from lattice.survey(slack)))
            if found.penalty < Penalty.GOOD_ENOUGH:
                return found
            best = better(best, found)
            if found.penalty >= HOPELESS:
                break
    return best
