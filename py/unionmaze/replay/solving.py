"""The run in which a maze is solved: the search, and then the way traced from the start.

A solver says only where it goes. Dead ends, junctions and which search is which are inferred here.
"""

from itertools import pairwise
from typing import ClassVar

from unionmaze.common.jobs import Job, in_batches
from unionmaze.core.board import Board, Solution
from unionmaze.core.solvers import SOLVERS
from unionmaze.core.steps import Act, ListingLine
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.replay.frontier import Frontier
from unionmaze.replay.run import NO_TRACE, Look, Run, StepLog

_TRACE = ListingLine(
    "trace the way from the start", Act.TRACE, "The path goes on from cell {b} to cell {a}."
)

FROM_END = {
    Act.REACH: Look(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.FROM_END),
    Act.EXPLORE: Look(Ink.FROM_END_FLOOR, Ink.NONE),
}
CHALKED = Look(dot=Ink.CHALK)
GIVEN_UP = Look(Ink.ABANDONED_FLOOR, Ink.NONE)


def solving_listing(solver: str) -> list[ListingLine]:
    return [*SOLVERS[solver].listing, _TRACE]


def solving_step_count(solution: Solution) -> int:
    return solution.step_count + max(0, len(solution.path or ()) - 1)


class Solving(Run):
    opening_words = "Nothing is explored yet."
    looks: ClassVar[dict[int, Look]] = {
        Act.REACH: Look(Ink.FRONTIER_FLOOR, Ink.FRONTIER, Ink.EXPLORED),
        Act.EXPLORE: Look(Ink.EXPLORED_FLOOR, Ink.NONE),
        Act.MEET: Look(Ink.EXPLORED_FLOOR, Ink.NONE, Ink.EXPLORED),
        Act.ADVANCE: Look(Ink.EXPLORED_FLOOR, trail=Ink.EXPLORED),
        Act.RETREAT: Look(trail=Ink.ABANDONED),
        Act.TURN_BACK: Look(trail=Ink.ABANDONED),
        Act.SETTLE: Look(Ink.FILLED),
        Act.TRACE: Look(trail=Ink.SOLUTION),
    }

    def __init__(self, board: Board, scene: Scene, solution: Solution, steps: StepLog) -> None:
        super().__init__(scene, steps, solving_listing(solution.solver))
        self.last_stretch = solution.step_count
        self._board, self._solver = board, SOLVERS[solution.solver]
        self.frontier = Frontier(board, self._solver, steps)

    def caption(self, index: int) -> str:
        act, a, b = self.steps[index]
        if act == Act.ADVANCE and a == b:
            return f"Begin at the start, cell {a}."
        if self._is_dead_end(index):
            return f"Cell {a} leads nowhere new: a dead end."
        if self._is_chalked(act, a, b):
            return self._solver.at_a_junction.format(a=a)
        return super().caption(index)

    def _paint(self, index: int, act: int, cell: int, other: int) -> None:
        is_from_end = self._is_from_end(act, cell, other)
        look = FROM_END[Act(act)] if is_from_end else self.looks.get(act, NO_TRACE)
        self._leave(look, cell, other)
        if act == Act.RETREAT:
            self._leave(GIVEN_UP, other, other)
        elif self._is_chalked(act, cell, other):
            self._leave(CHALKED, cell, cell)
        elif self._is_dead_end(index):
            self._abandon_branch(cell)

    def _is_dead_end(self, index: int) -> bool:
        """Exploring the cell led to no other."""
        numbers = self.steps.numbers
        act, cell = numbers[3 * index], numbers[3 * index + 1]
        following = numbers[3 * index + 3] if index + 1 < len(self.steps) else None
        leads_on = following in (Act.REACH, Act.MEET) or cell == self._board.end
        return act == Act.EXPLORE and not leads_on

    def _is_chalked(self, act: int, cell: int, other: int) -> bool:
        is_entered = act == Act.ADVANCE and cell != other and bool(self._solver.at_a_junction)
        return is_entered and len(self._board.walls.open_neighbours(cell)) > 2

    def _is_from_end(self, act: int, cell: int, other: int) -> bool:
        if act == Act.EXPLORE and cell == other:
            return cell != self._board.start
        return act in FROM_END and self.floor(other) == Ink.FROM_END_FLOOR

    def _abandon_branch(self, cell: int) -> None:
        """Fade the trail back from a dead end, as far as a cell from which the search goes on."""
        board, inks = self._board, self._tape.values
        while cell not in (board.start, board.end) and not inks[self._dots + cell]:
            live = [
                neighbour
                for neighbour in board.walls.open_neighbours(cell)
                if inks[self._trails + self.grid.wall_between(cell, neighbour)]
                not in (Ink.NONE, Ink.ABANDONED)
            ]
            if len(live) != 1:
                return
            self._leave(Look(Ink.ABANDONED_FLOOR, trail=Ink.ABANDONED), cell, live[0])
            cell = live[0]


def record_solving(board: Board, scene: Scene, solver: str) -> Job[Solving]:
    """Solve the maze once more, and this time keep the steps."""
    steps = StepLog()
    solution = yield from board.solve(solver, steps.extend)
    way = solution.path or []
    tracing = ((Act.TRACE, cell, before) for before, cell in pairwise(way))
    yield from in_batches(tracing, len(way), steps.extend)
    return Solving(board, scene, solution, steps)
