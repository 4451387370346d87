"""One way of reading a picture, and how much counts against it."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.core.grids import Point
from unionmaze.reading.sketch import Sketch


class Penalty:
    """What counts against a reading. The lowest sum wins, unless it is RULED_OUT."""

    # Against squares.
    LOOP = 0.02  # For a loop to every cell. Many mazes have them by design.
    PIECE = 0.3  # For a piece to every cell. Few have many, unless wall is taken for floor.
    IMPERFECT = 0.002  # But one misread wall makes either, so a perfect maze is good evidence.
    OBLONG_CELLS = 0.002  # Any small map of tiles is also a grid of some long, thin cells.
    DOUBT = 0.02  # For each. It mostly chooses between readings that are otherwise alike.
    UNCLEAR = 8  # For all walls. Blur on a true grid leaves under an eighth of them unclear.
    ONLY_A_PART = 0.4  # The whole maze, with a few walls unclear, beats a clear part of it.
    BAD_FIT = 1  # Enough alone: round and hexagonal mazes fit some grid badly.
    UNLIKE_A_MAZE = 1  # Enough alone: a table of figures has a perfect grid too.

    # Against the other ways.
    SURE_TILES = 0  # Posts and cells in turn, or corridors one tile wide in just two shades.
    SMALL_MAP = 0.001  # It loses only to a perfect maze of square cells.
    NARROW_TILES = 0.015  # They lose to squares of which there is no doubt.
    ANY_TILES = 0.96  # Every sharp picture is tiles of one pixel, so any likely squares win.
    FINE_TILES = 0.97  # Anything with corridors can be traced, but has no true cells.
    WALLED_MAP = 0.98  # A game's wide rooms, which the others cannot read at all.

    RULED_OUT = 1
    GOOD_ENOUGH = 0.001  # Under this, to look in other ways would not help.


class Candidate(NamedTuple):
    """A maze as one way of reading sees it."""

    penalty: float
    sketch: Sketch
    corners: list[Point]  # Of its grid, in the picture.
    locate: Callable[[float, float], Point] | None = None  # If its lines are bent or uneven.


def better(best: Candidate | None, other: Candidate | None) -> Candidate | None:
    return other if other and (not best or other.penalty < best.penalty) else best
