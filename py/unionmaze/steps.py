"""The steps that algorithms yield.

Each algorithm exists once, as a generator function. An instant run throws its steps away, and an
animated run records them. A step is an act and the two cells that it concerns; an act about one
cell names that cell twice.
"""

from collections.abc import Iterator
from enum import IntEnum, auto


class Act(IntEnum):
    BEGIN = auto()
    FINISH = auto()

    # The wall between the two cells...
    FALL = auto()  # fell, and joined two sets.
    KEEP = auto()  # stayed, because the cells were in one set already.
    LOOP = auto()  # fell although they were in one set.

    # Solving. The solver came to the first cell from the second.
    REACH = auto()  # It joined the frontier.
    EXPLORE = auto()  # It left the frontier.
    DEAD_END = auto()  # It left the frontier, with nowhere new to go.
    ADVANCE = auto()  # A walker stepped onto it.
    BACKTRACK = auto()  # A walker gave the second cell up.
    TRACE = auto()  # It is the next cell of the way that was found.


Step = tuple[Act, int, int]
Steps = Iterator[Step]
