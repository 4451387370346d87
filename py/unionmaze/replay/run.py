"""An algorithm's steps, and how the maze looks after each of them."""

from array import array
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import iadd
from typing import ClassVar, NamedTuple

from unionmaze.common.jobs import BATCH, Job
from unionmaze.core.steps import FALL, KEEP, NO_WALL, Act, CodeLine, Step
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.replay.tape import Tape

MOST_ANIMATED_CELLS = 40_000
MOST_ANIMATED_STEPS = 2_000_000

NUMBERS_A_STEP = 4
ACTS = {int(act): act for act in Act}  # Quicker than calling Act.


def why_not_animated(cell_count: int, step_count: int = 0) -> str:
    if cell_count > MOST_ANIMATED_CELLS:
        return f"A maze of more than {MOST_ANIMATED_CELLS:,} cells is not animated."
    if step_count > MOST_ANIMATED_STEPS:
        return f"A run of more than {MOST_ANIMATED_STEPS:,} steps is not animated."
    return ""


class StepLog:
    """The steps of a run, kept as plain numbers: the act, the two cells and the wall of each."""

    def __init__(self) -> None:
        self._numbers = array("I")

    def __len__(self) -> int:
        return len(self._numbers) // NUMBERS_A_STEP

    def __getitem__(self, index: int) -> Step:
        act, a, b, wall = self._numbers[NUMBERS_A_STEP * index : NUMBERS_A_STEP * (index + 1)]
        return ACTS[act], a, b, wall

    def between(self, first: int, stop: int) -> Iterator[Step]:
        """The steps from index `first` up to `stop`, far more quickly than one at a time."""
        numbers = iter(self._numbers[NUMBERS_A_STEP * first : NUMBERS_A_STEP * stop])
        return zip(map(ACTS.__getitem__, numbers), numbers, numbers, numbers, strict=True)

    def extend(self, steps: list[Step]) -> None:
        if len(self) <= MOST_ANIMATED_STEPS:
            self._numbers.fromlist(reduce(iadd, steps, []))


class StepInks(NamedTuple):
    """The inks that an act leaves on its first cell, and on its wall. None changes nothing."""

    floor: Ink | None = None
    dot: Ink | None = None
    trail: Ink | None = None
    wall: Ink | None = None


NO_TRACE = StepInks()


class Run:
    """The steps of one algorithm, with the scene after each, which can be sought both ways.

    Step 0 is before the first step, and one more after the last shows the result. A step is
    painted when it is first reached, so a long run can start to play at once.
    """

    inks: ClassVar[dict[int, StepInks]]
    opening_words: ClassVar[str]

    def __init__(self, first: Scene, steps: StepLog, listing: Sequence[CodeLine]) -> None:
        self.grid, self.steps, self.listing = first.grid, steps, listing
        self.length = len(steps) + 1
        # From here on, the run is played at a pace of its own.
        self.last_stretch: int | None = None
        self._first = first
        # The four layers lie end to end on one tape.
        self._tape = Tape(first.floors + first.dots + first.trails + first.walls)
        self._dots = len(first.floors)
        self._trails = self._dots + len(first.dots)
        self._walls = self._trails + len(first.trails)

    @property
    def step(self) -> int:
        return self._tape.step

    def seek(self, step: int) -> Job[None]:
        tape = self._tape
        while tape.step != step:
            goal = max(tape.step - BATCH, min(step, tape.step + BATCH))
            tape.seek(min(goal, tape.length))
            for index, each in enumerate(self.steps.between(tape.length, goal), tape.length):
                self._paint(index, *each)
                tape.end_step()
            if tape.length < goal:  # The result, which changes nothing.
                tape.end_step()
            if tape.step != step:
                yield tape.step / self.length

    def scene(self) -> Scene:
        values = bytes(self._tape.values)
        return self._first._replace(
            floors=values[: self._dots],
            dots=values[self._dots : self._trails],
            trails=values[self._trails : self._walls],
            walls=values[self._walls :],
        )

    def floor(self, cell: int) -> int:
        return self._tape.values[cell]

    def line_of(self, index: int, is_decided: bool = True) -> int | None:
        """The listing's line for the step with this index in the log."""
        act = self.steps[index][0]
        if act == KEEP and not is_decided:  # That is not to be given away.
            act = FALL
        return next((number for number, line in enumerate(self.listing) if line.act == act), None)

    def caption(self, index: int) -> str:
        """The caption for the step with this index in the log."""
        _, a, b, _ = self.steps[index]
        line = self.line_of(index)
        return "" if line is None else self.listing[line].caption.format(a=a, b=b)

    def _paint(self, index: int, act: Act, cell: int, other: int, wall: int) -> None:
        self._draw(self.inks.get(act, NO_TRACE), cell, wall)

    def _draw(self, inks: StepInks, cell: int, wall: int = NO_WALL) -> None:
        floor_ink, dot_ink, trail_ink, wall_ink = inks
        if floor_ink is not None:
            self._tape.write(cell, floor_ink)
        if dot_ink is not None:
            self._tape.write(self._dots + cell, dot_ink)
        if trail_ink is not None and wall != NO_WALL:
            self._tape.write(self._trails + wall, trail_ink)
        if wall_ink is not None:
            self._tape.write(self._walls + wall, wall_ink)
