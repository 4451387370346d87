"""A run's steps, and how the maze looks after each of them."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.grids import Grid
from unionmaze.replay.forest import Forest
from unionmaze.replay.timeline import Timeline
from unionmaze.steps import WALL_ACTS, Act, Step

CELL_LIMIT = 40_000
STEP_LIMIT = 2_000_000


class Look(NamedTuple):
    """The inks that an act leaves on its first cell, and between its two. None changes nothing."""

    floor: Ink | None = None
    dot: Ink | None = None
    trail: Ink | None = None
    wall: Ink | None = None


NO_TRACE = Look()
LOOKS = {
    Act.FALL: Look(wall=Ink.NONE),
    Act.KEEP: Look(wall=Ink.KEPT_WALL),
    Act.LOOP: Look(wall=Ink.NONE),
    Act.CHOOSE: Look(wall=Ink.FALLING_WALL),
    Act.PUSH: Look(trail=Ink.AT_WORK),
    Act.POP: Look(trail=Ink.NONE),
    Act.LIST: Look(dot=Ink.AT_WORK),
    Act.UNLIST: Look(dot=Ink.NONE),
    Act.PLANT: Look(dot=Ink.AT_WORK),
    Act.WALK: Look(trail=Ink.AT_WORK),
    Act.ERASE: Look(trail=Ink.NONE),
    Act.SETTLE: Look(trail=Ink.NONE),
    Act.CUT: Look(wall=Ink.WALL),
    Act.REACH: Look(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.EXPLORED),
    Act.EXPLORE: Look(Ink.EXPLORED_FLOOR, Ink.NONE),
    Act.DEAD_END: Look(Ink.EXPLORED_FLOOR, Ink.NONE),
    Act.ADVANCE: Look(Ink.EXPLORED_FLOOR, trail=Ink.EXPLORED),
    Act.BACKTRACK: Look(trail=Ink.ABANDONED),
    Act.REACH_BACK: Look(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.FROM_END),
    Act.EXPLORE_BACK: Look(Ink.FROM_END_FLOOR, Ink.NONE),
    Act.MEET: Look(Ink.EXPLORED_FLOOR, Ink.NONE, Ink.EXPLORED),
    Act.JUNCTION: Look(Ink.EXPLORED_FLOOR, Ink.CHALK, Ink.EXPLORED),
    Act.TURN_BACK: Look(trail=Ink.ABANDONED),
    Act.CROSS: Look(trail=Ink.ABANDONED),
    Act.FILL: Look(Ink.FILLED),
    Act.TRACE: Look(trail=Ink.WAY),
}


class Recording:
    def __init__(self, grid: Grid, inner_walls: bytes) -> None:
        self.grid = grid
        self.timeline = timeline = Timeline()
        self.floors = timeline.track(bytearray(grid.cell_count))
        self.dots = timeline.track(bytearray(grid.cell_count))
        self.trails = timeline.track(bytearray(len(grid.inner_walls)))
        self.walls = timeline.track(bytearray(inner_walls))
        self._steps = array("i", (Act.BEGIN, 0, 0))
        # Where a last part begins that is played at a pace of its own.
        self.finale: int | None = None
        self.forest: Forest | None = None
        # Where each of the generator's own steps ends. The forest's steps come between them.
        self.milestones = array("i", [0])

    def paint(self, step: Step) -> None:
        act, cell, other = step
        floor, dot, trail, wall = LOOKS.get(act, NO_TRACE)
        if floor is not None:
            self.floors[cell] = floor
        if dot is not None:
            self.dots[cell] = dot
        if trail is not None and cell != other:
            self.trails[self.grid.wall_between(cell, other)] = trail
        if wall is not None:
            self.walls[self.grid.wall_between(cell, other)] = wall

    def end_step(self, step: Step) -> None:
        self._steps.fromlist([*step])
        self.timeline.end_step()

    def step(self, number: int) -> Step:
        act, cell, other = self._steps[3 * number : 3 * number + 3]
        return Act(act), cell, other

    def same_moment(self, other: "Recording", step: int) -> int:
        """The step here that matches a step of another recording of the same run."""
        return self.milestones[bisect_right(other.milestones, step) - 1]

    def walls_tried(self) -> Iterator[tuple[int, int]]:
        for index in range(0, len(self._steps), 3):
            if self._steps[index] in WALL_ACTS:
                yield self._steps[index + 1], self._steps[index + 2]

    @property
    def wall_count(self) -> int:
        return sum(map(self._steps[::3].count, WALL_ACTS))

    def scene(self, finished: Scene) -> Scene:
        """The scene at the timeline's present step. Pins and outer walls are the finished one's."""
        inner = bytes(self.walls.values)
        return finished._replace(
            floors=bytes(self.floors.values),
            dots=bytes(self.dots.values),
            trails=bytes(self.trails.values),
            walls=inner + finished.walls[len(inner) :],
        )
