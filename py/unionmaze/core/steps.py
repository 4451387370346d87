"""The steps that algorithms yield.

Each algorithm exists once, as a generator function. An instant run throws its steps away, and an
animated run keeps them. A step is an act, the two cells that it concerns, and the wall between
them. An act about one cell names that cell twice, and one that leaves no mark on a wall or a
passage names NO_WALL. How a step looks is no business of the algorithm's.
"""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from unionmaze.common.jobs import Job, batches


class Act(IntEnum):
    # The wall...
    FALL = auto()  # fell, and joined two sets.
    KEEP = auto()  # stayed, because the cells were in one set already.
    LOOP = auto()  # fell although they were in one set.
    CHOOSE = auto()  # was picked to fall later.
    CUT = auto()  # is there for good.

    # The algorithm came to the first cell from the second, and...
    VISIT = auto()  # left no trace.
    ADVANCE = auto()  # made its trail longer.
    RETREAT = auto()  # took the second cell off its trail.
    TURN_BACK = auto()  # found that it had been there before.
    REACH = auto()  # put the cell on its frontier.
    EXPLORE = auto()  # took the cell off its frontier.
    MEET = auto()  # touched another search.
    TRACE = auto()  # added the cell to the path that it has found.

    SETTLE = auto()  # The first cell needs no more work.
    FOCUS = auto()  # Work moves to the block that has the two cells in opposite corners.


# Looking a name up in an enum is slow, and these two are needed once for every wall.
FALL, KEEP = Act.FALL, Act.KEEP
WALL_ACTS = frozenset({FALL, KEEP, Act.LOOP})

NO_WALL = 2**32 - 1  # The most that an unsigned array holds. No grid has so many walls.

Step = tuple[Act, int, int, int]  # The act, two cells and a wall.
# None is no step. It is yielded during long work with nothing to show, so that the page can answer.
Steps = Iterator[Step | None]
Witness = Callable[[list[Step]], object]


class CodeLine(NamedTuple):
    """A line of an algorithm's pseudocode, the act that it performs, and that act in words."""

    text: str
    act: Act | None = None
    caption: str = ""  # {a} and {b} stand for the step's cells.


def run_through(
    steps: Steps, progress: Callable[[int], float], witness: Witness | None
) -> Job[int]:
    """Take all the steps, and give their number. `progress` is told how many there were so far."""
    taken = 0
    for batch in batches(steps):
        real_steps = list(filter(None, batch))
        taken += len(real_steps)
        if witness:
            witness(real_steps)
        yield min(1, progress(taken))
    return taken
