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

    # The parts of the union behind one of those three, for someone who watches the forest.
    PICK = auto()
    FIND_A = auto()
    COMPRESS_A = auto()
    FIND_B = auto()
    COMPRESS_B = auto()

    # What a generator does between walls.
    CHOOSE = auto()  # A set picked the wall between the cells.
    PUSH = auto()  # The first cell went on the stack, after the second.
    POP = auto()  # The second cell came off the stack.
    LIST = auto()  # The cell joined those that the maze may grow at.
    UNLIST = auto()
    HUNT = auto()
    PLANT = auto()  # The maze began as this one cell.
    WANDER = auto()  # A walk went to the first cell, and left no trace.
    WALK = auto()  # A walk went to the first cell, and left a trail.
    ERASE = auto()  # The trail to the second cell was rubbed out as part of a loop.
    SETTLE = auto()  # The trail from the first cell became part of the maze.
    CUT = auto()  # The wall between the cells is there for good.
    # The two cells are opposite corners of a block.
    ROW = auto()
    RUN = auto()
    CHAMBER = auto()

    # Solving. The solver came to the first cell from the second.
    REACH = auto()  # It joined the frontier.
    EXPLORE = auto()  # It left the frontier.
    DEAD_END = auto()  # It left the frontier, with nowhere new to go.
    REACH_BACK = auto()  # As REACH and EXPLORE, in a search from the end.
    EXPLORE_BACK = auto()
    MEET = auto()  # The other search has been there.
    ADVANCE = auto()  # A walker stepped onto it.
    JUNCTION = auto()  # As ADVANCE, where the way forks.
    BACKTRACK = auto()  # A walker gave the second cell up.
    TURN_BACK = auto()  # A walker had been to the second cell before.
    CROSS = auto()  # A walker came round a loop to it.
    CIRCLE = auto()  # A walker would go round for ever.
    FILL = auto()  # It was filled in as a dead end.
    TRACE = auto()  # It is the next cell of the way that was found.


WALL_ACTS = frozenset({Act.FALL, Act.KEEP, Act.LOOP})
BLOCK_ACTS = frozenset({Act.ROW, Act.RUN, Act.CHAMBER})
UNION_PARTS = frozenset({Act.PICK, Act.FIND_A, Act.COMPRESS_A, Act.FIND_B, Act.COMPRESS_B})

Step = tuple[Act, int, int]
Steps = Iterator[Step]
