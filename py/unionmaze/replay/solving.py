"""The run in which a maze is solved: the search, and then the solution traced from the start.

A solver says only where it goes. Dead ends, junctions and which search is which are inferred here.
"""

from itertools import pairwise
from typing import ClassVar

from unionmaze.common.jobs import Job, in_batches
from unionmaze.core.board import Board, Solution
from unionmaze.core.recipe import HIDDEN
from unionmaze.core.solvers import SOLVERS
from unionmaze.core.steps import Act, CodeLine
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.replay.frontier import Frontier
from unionmaze.replay.run import NO_TRACE, Run, StepInks, StepLog

_TRACE = CodeLine(
    "trace the solution from the start", Act.TRACE, "The path goes on from cell {b} to cell {a}."
)

FROM_END = {
    Act.REACH: StepInks(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.FROM_END),
    Act.EXPLORE: StepInks(Ink.FROM_END_FLOOR, Ink.NONE),
}
REVEALED = StepInks(Ink.REVEALED, Ink.NONE, Ink.REVEALED)
CHALKED = StepInks(dot=Ink.CHALK)
GIVEN_UP = StepInks(Ink.ABANDONED_FLOOR, Ink.NONE)
ABANDONED = StepInks(Ink.ABANDONED_FLOOR, trail=Ink.ABANDONED)


def solving_listing(solver: str) -> list[CodeLine]:
    return [*SOLVERS[solver].listing, _TRACE]


def solving_step_count(solution: Solution) -> int:
    return solution.step_count + max(0, len(solution.path or ()) - 1)


class Solving(Run):
    """The run of a solver: where it has been, what it has given up, and its solution."""

    opening_words = "Nothing is explored yet."
    inks: ClassVar[dict[int, StepInks]] = {
        Act.REACH: StepInks(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.EXPLORED),
        Act.EXPLORE: StepInks(Ink.EXPLORED_FLOOR, Ink.NONE),
        Act.MEET: StepInks(Ink.EXPLORED_FLOOR, Ink.NONE, Ink.EXPLORED),
        Act.ADVANCE: StepInks(Ink.EXPLORED_FLOOR, trail=Ink.EXPLORED),
        Act.RETREAT: StepInks(trail=Ink.ABANDONED),
        Act.TURN_BACK: StepInks(trail=Ink.ABANDONED),
        Act.SETTLE: StepInks(Ink.FILLED),
        Act.TRACE: StepInks(trail=Ink.SOLUTION),
    }

    def __init__(self, board: Board, scene: Scene, solution: Solution, steps: StepLog) -> None:
        super().__init__(scene, steps, solving_listing(solution.solver))
        self.last_stretch = solution.step_count
        self._board, self._solver = board, SOLVERS[solution.solver]
        self.frontier = Frontier(board, self._solver, steps)

    def caption(self, index: int) -> str:
        act, a, b, _ = self.steps[index]
        if act == Act.ADVANCE and a == b:
            return f"Begin at the start, cell {a}."
        if self._is_dead_end(index, act, a):
            return f"Cell {a} leads nowhere new: a dead end."
        if self._is_chalked(act, a, b):
            return self._solver.at_a_junction.format(a=a)
        return super().caption(index)

    def _paint(self, index: int, act: Act, cell: int, other: int, wall: int) -> None:
        is_from_end = self._is_from_end(act, cell, other)
        self._draw(FROM_END[act] if is_from_end else self.inks.get(act, NO_TRACE), cell, wall)
        if act == Act.TRACE and self._first.picture == HIDDEN:
            self._draw(REVEALED, cell, wall)
            self._draw(REVEALED, other)
        elif act == Act.RETREAT:
            self._draw(GIVEN_UP, other)
        elif self._is_chalked(act, cell, other):
            self._draw(CHALKED, cell)
        elif self._is_dead_end(index, act, cell):
            self._abandon_branch(cell)

    def _is_dead_end(self, index: int, act: Act, cell: int) -> bool:
        """Whether the step explores a cell that leads to no other."""
        if act != Act.EXPLORE or cell == self._board.end:
            return False
        return index + 1 == len(self.steps) or self.steps[index + 1][0] not in (Act.REACH, Act.MEET)

    def _is_chalked(self, act: Act, cell: int, other: int) -> bool:
        is_entered = act == Act.ADVANCE and cell != other and bool(self._solver.at_a_junction)
        return is_entered and len(self._board.walls.open_neighbours(cell)) > 2

    def _is_from_end(self, act: Act, cell: int, other: int) -> bool:
        if act == Act.EXPLORE and cell == other:
            return cell != self._board.start
        return act in FROM_END and self.floor(other) == Ink.FROM_END_FLOOR

    def _abandon_branch(self, cell: int) -> None:
        """Fade the trail back from a dead end, as far as a cell from which the search goes on."""
        board, inks = self._board, self._tape.values
        while cell not in (board.start, board.end) and not inks[self._dots + cell]:
            live = [
                (neighbour, wall)
                for neighbour, wall in board.walls.open_exits(cell)
                if inks[self._trails + wall] not in (Ink.NONE, Ink.ABANDONED)
            ]
            if len(live) != 1:
                return
            behind, wall = live[0]
            self._draw(ABANDONED, cell, wall)
            cell = behind


def record_solving(board: Board, scene: Scene, solver: str) -> Job[Solving]:
    """Solve the maze once more, and this time keep the steps."""
    steps = StepLog()
    solution = yield from board.solve(solver, steps.extend)
    path, wall_between = solution.path or [], board.grid.wall_between
    tracing = ((Act.TRACE, b, a, wall_between(a, b)) for a, b in pairwise(path))
    yield from in_batches(tracing, len(path), steps.extend)
    return Solving(board, scene, solution, steps)
