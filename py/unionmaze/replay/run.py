"""An algorithm's steps, and how the maze looks after each of them."""

from array import array
from collections.abc import Sequence
from itertools import chain
from typing import ClassVar, NamedTuple

from unionmaze.common.jobs import BATCH, Job
from unionmaze.core.steps import FALL, KEEP, Act, ListingLine, Step
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.replay.tape import Tape

MOST_ANIMATED_CELLS = 40_000
MOST_ANIMATED_STEPS = 2_000_000


def why_not_animated(cell_count: int, step_count: int = 0) -> str:
    if cell_count > MOST_ANIMATED_CELLS:
        return f"A maze of more than {MOST_ANIMATED_CELLS:,} cells is not animated."
    if step_count > MOST_ANIMATED_STEPS:
        return f"A run of more than {MOST_ANIMATED_STEPS:,} steps is not animated."
    return ""


class StepLog:
    """Steps, kept as plain numbers. Each is three: its act and its two cells."""

    def __init__(self) -> None:
        self.numbers = array("I")

    def __len__(self) -> int:
        return len(self.numbers) // 3

    def __getitem__(self, index: int) -> Step:
        act, a, b = self.numbers[3 * index : 3 * index + 3]
        return Act(act), a, b

    def extend(self, steps: list[Step]) -> None:
        if len(self) <= MOST_ANIMATED_STEPS:
            self.numbers.fromlist([*chain.from_iterable(steps)])


class Look(NamedTuple):
    """The inks that an act leaves on its first cell, and between its two. None changes nothing."""

    floor: Ink | None = None
    dot: Ink | None = None
    trail: Ink | None = None
    wall: Ink | None = None


NO_TRACE = Look()


class Run:
    """Step 0 is before the first step, and one more after the last shows the result.

    A step is painted when it is first reached, so a long run can start to play at once.
    """

    looks: ClassVar[dict[int, Look]]
    opening_words: ClassVar[str]

    def __init__(self, first: Scene, steps: StepLog, listing: Sequence[ListingLine]) -> None:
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
        tape, numbers = self._tape, self.steps.numbers
        while tape.step != step:
            goal = max(tape.step - BATCH, min(step, tape.step + BATCH))
            tape.seek(min(goal, tape.length))
            for index in range(tape.length, goal):
                if 3 * index < len(numbers):
                    self._paint(index, *numbers[3 * index : 3 * index + 3])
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
        """Of the listing, for the step with this index in the log."""
        act = self.steps[index][0]
        if act == KEEP and not is_decided:  # That is not to be given away.
            act = FALL
        return next((number for number, line in enumerate(self.listing) if line.act == act), None)

    def caption(self, index: int) -> str:
        """Of the step with this index in the log."""
        _, a, b = self.steps[index]
        line = self.line_of(index)
        return "" if line is None else self.listing[line].caption.format(a=a, b=b)

    def _paint(self, index: int, act: int, cell: int, other: int) -> None:
        self._leave(self.looks.get(act, NO_TRACE), cell, other)

    def _leave(self, look: Look, cell: int, other: int) -> None:
        floor, dot, trail, wall = look
        if floor is not None:
            self._tape.write(cell, floor)
        if dot is not None:
            self._tape.write(self._dots + cell, dot)
        if trail is not None and cell != other:
            self._tape.write(self._trails + self.grid.wall_between(cell, other), trail)
        if wall is not None:
            self._tape.write(self._walls + self.grid.wall_between(cell, other), wall)
