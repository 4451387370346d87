"""A run's steps, and how the maze looks after each of them."""

from array import array
from typing import NamedTuple

from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.grids import Grid
from unionmaze.replay.timeline import Timeline
from unionmaze.steps import Act, Step

CELL_LIMIT = 40_000
STEP_LIMIT = 2_000_000


class Look(NamedTuple):
    """The inks that an act leaves on its first cell, and between its two. None changes nothing."""

    floor: Ink | None = None
    dot: Ink | None = None
    trail: Ink | None = None
    wall: Ink | None = None


LOOKS = {
    Act.FALL: Look(wall=Ink.NONE),
    Act.KEEP: Look(wall=Ink.KEPT_WALL),
    Act.LOOP: Look(wall=Ink.NONE),
    Act.REACH: Look(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.EXPLORED),
    Act.EXPLORE: Look(Ink.EXPLORED_FLOOR, Ink.NONE),
    Act.DEAD_END: Look(Ink.EXPLORED_FLOOR, Ink.NONE),
    Act.ADVANCE: Look(Ink.EXPLORED_FLOOR, trail=Ink.EXPLORED),
    Act.BACKTRACK: Look(trail=Ink.ABANDONED),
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

    def paint(self, step: Step) -> None:
        act, cell, other = step
        floor, dot, trail, wall = LOOKS[act]
        if floor is not None:
            self.floors[cell] = floor
        if dot is not None:
            self.dots[cell] = dot
        if trail is not None and cell != other:
            self.trails[self.grid.wall_between(cell, other)] = trail
        if wall is not None:
            self.walls[self.grid.wall_between(cell, other)] = wall

    def end_step(self, step: Step) -> None:
        self._steps.extend(step)
        self.timeline.end_step()

    def step(self, number: int) -> Step:
        act, cell, other = self._steps[3 * number : 3 * number + 3]
        return Act(act), cell, other

    def scene(self, finished: Scene) -> Scene:
        """The scene at the timeline's present step. Pins and outer walls are the finished one's."""
        inner = bytes(self.walls.values)
        return finished._replace(
            floors=bytes(self.floors.values),
            dots=bytes(self.dots.values),
            trails=bytes(self.trails.values),
            walls=inner + finished.walls[len(inner) :],
        )
