"""The run in which a maze is made."""

from array import array
from typing import ClassVar

from unionmaze.common.jobs import BATCH, Job
from unionmaze.core.board import Board, make_board
from unionmaze.core.grids import Grid
from unionmaze.core.recipe import HIDDEN, OUTLINE, TINTED, Recipe
from unionmaze.core.steps import FALL, KEEP, WALL_ACTS, Act, CodeLine
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene, pins_of
from unionmaze.replay.colours import MeasuredSets, SetColours
from unionmaze.replay.run import Run, StepInks, StepLog, why_not_animated
from unionmaze.unionfind.recording import Recording
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation

WALL_IS_PICKED = "The wall between cells {a} and {b} is picked. Are they in the same set?"
WALL_WORDS = {
    FALL: "Cells {a} and {b} are in different sets: the wall falls.",
    KEEP: "Cells {a} and {b} are already in one set: the wall stays, or there would be a loop.",
    Act.LOOP: "Cells {a} and {b} are already in one set, but the wall falls: that makes a loop.",
}
_SAVED = [
    CodeLine("for each opening in the saved maze:"),
    CodeLine("  knock its wall down", FALL),
    CodeLine("  even if that makes a loop", Act.LOOP),
]
_LOOPS = [CodeLine("then knock down some walls anyway", Act.LOOP)]
_BRAID = [CodeLine("then open each dead end that is left", Act.LOOP)]
_FIRST = {
    OUTLINE: "first unite each crossing, over and under",
    TINTED: "first unite a path through the picture",
    HIDDEN: "first unite the picture, and its decoys",
}
_BY_HAND = [CodeLine("try each wall that is clicked")]


def making_listing(board: Board) -> list[CodeLine]:
    listing = _SAVED if board.is_saved else []
    if board.carver:
        first = [CodeLine(_FIRST[board.recipe.layout.picture])] if board.first_step_count else []
        last = {"cycles": _LOOPS, "braid": _BRAID}.get(board.policy or "", [])
        listing = first + board.carver.listing + last
    return listing + (_BY_HAND if board.knock_count else [])


class Making(Run):
    """The run of a generator: its walls falling, its sets' colours, and its unions."""

    opening_words = "No wall has fallen, and each cell is a set of its own."
    inks: ClassVar[dict[int, StepInks]] = {
        FALL: StepInks(wall=Ink.NONE),
        KEEP: StepInks(wall=Ink.KEPT_WALL),
        Act.LOOP: StepInks(wall=Ink.NONE),
        Act.CHOOSE: StepInks(wall=Ink.FALLING_WALL),
        Act.CUT: StepInks(wall=Ink.WALL),
        Act.ADVANCE: StepInks(trail=Ink.AT_WORK),
        Act.RETREAT: StepInks(trail=Ink.NONE),
        Act.SETTLE: StepInks(trail=Ink.NONE),
        Act.REACH: StepInks(dot=Ink.AT_WORK),
        Act.EXPLORE: StepInks(dot=Ink.NONE),
    }

    def __init__(self, board: Board, steps: StepLog, sets: MeasuredSets) -> None:
        cells, walls = bytes(board.grid.cell_count), len(board.grid.inner_walls)
        ink = Ink.UNDECIDED_WALL if board.carver and board.carver.builds_walls else Ink.WALL
        first = Scene(board.grid, cells, bytes(walls), cells, bytes([ink]) * walls, pins_of(board))
        super().__init__(first, steps, making_listing(board))
        self._first_knock = len(steps) - board.knock_count
        self._first_step_count = board.first_step_count
        self._colours = SetColours(sets)
        # Each wall tried is a union: its index in the log, and its two cells.
        self.wall_steps = array("I")
        self.unions: list[Operation] = []
        self._recordings: dict[Variant, Recording] = {}

    def list_unions(self) -> Job[None]:
        for first in range(0, len(self.steps), BATCH):
            for index, (act, a, b, _) in enumerate(self.steps.between(first, first + BATCH), first):
                if act in WALL_ACTS:
                    self.wall_steps.append(index)
                    self.unions.append((a, b))
            yield first / len(self.steps)

    def recording(self, variant: Variant) -> Recording:
        """A recording of this run's unions, as the variant does them."""
        if variant not in self._recordings:
            self._recordings[variant] = Recording.of(
                variant.make, self.grid.cell_count, self.unions
            )
        return self._recordings[variant]

    def line_of(self, index: int, is_decided: bool = True) -> int | None:
        if index >= self._first_knock:
            return len(self.listing) - 1
        return 0 if index < self._first_step_count else super().line_of(index, is_decided)

    def caption(self, index: int) -> str:
        act, a, b, _ = self.steps[index]
        return WALL_WORDS[act].format(a=a, b=b) if act in WALL_ACTS else super().caption(index)

    def _paint(self, index: int, act: Act, cell: int, other: int, wall: int) -> None:
        super()._paint(index, act, cell, other, wall)
        if act == FALL:
            changed, ink = self._colours.merge(cell, other)
            for each in changed:
                self._tape.write(each, ink)


def record_making(recipe: Recipe, grid: Grid) -> Job[tuple[Board, Making | None]]:
    """Make the maze, and keep its steps unless they are too many to animate."""
    steps, sets = StepLog(), MeasuredSets(grid.cell_count)
    is_small = not why_not_animated(grid.cell_count)
    board = yield from make_board(recipe, grid, sets, steps.extend if is_small else None)
    if why_not_animated(grid.cell_count, board.step_count):
        return board, None
    making = Making(board, steps, sets)
    yield from making.list_unions()
    return board, making
