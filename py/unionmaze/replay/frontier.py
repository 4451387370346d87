"""What a solver keeps to work on next: its queue, heap or stack, inferred from its steps."""

from typing import TypedDict

from unionmaze.core.board import Board
from unionmaze.core.solvers import Solver
from unionmaze.core.steps import Act
from unionmaze.replay.run import StepLog

MOST_LISTED = 48


class Holder(TypedDict):
    """A queue, heap or stack as it is listed beside the maze."""

    title: str
    # Next first: each with a note, and whether it has just come.
    cells: list[tuple[int, str, bool]]
    more: str


class Frontier:
    """Follows a solver's steps, to list what it is keeping at any one of them."""

    def __init__(self, board: Board, solver: Solver, steps: StepLog) -> None:
        self._board, self._keeps, self._steps = board, solver.keeps, steps
        self._start_over()

    def _start_over(self) -> None:
        start, end = self._board.start, self._board.end
        self._done = 0
        self._stack: list[int] = []
        self._settled: set[int] = set()
        # For each cell reached: the end that its search began at, and its moves from there.
        self._reached = {end: (end, 0)} if self._keeps == "two queues" else {}
        self._reached[start] = start, 0
        self._waiting = dict.fromkeys(self._reached)

    def after(self, steps_done: int) -> list[Holder]:
        if steps_done < self._done:
            self._start_over()
        for act, cell, other, _ in self._steps.between(self._done, steps_done):
            self._take(act, cell, other)
        self._done = min(steps_done, len(self._steps))

        board, waiting = self._board, list(self._waiting)
        if self._keeps == "queue":
            return [self._holder("Queue, front first", waiting)]
        if self._keeps == "heap":
            waiting.sort(key=lambda cell: (sum(self._cost(cell)), self._cost(cell)[1], cell))
            return [self._holder("Heap, least first: moves + estimate", waiting)]
        if self._keeps == "two queues":
            return [
                self._holder(
                    f"Queue from the {name}, front first",
                    [cell for cell in waiting if self._reached[cell][0] == origin],
                )
                for name, origin in (("start", board.start), ("end", board.end))
            ]
        if self._keeps == "dead ends" and not self._stack:
            title = "Queue of dead ends, front first"
            return [self._holder(title, self._dead_ends(), is_counted=False)]
        return [self._holder("Stack, top first", self._stack[::-1])]

    def _take(self, act: Act, cell: int, other: int) -> None:
        if act == Act.REACH:
            origin, moves = self._reached[other]
            self._reached[cell], self._waiting[cell] = (origin, moves + 1), None
        elif act == Act.EXPLORE:
            del self._waiting[cell]
        elif act == Act.ADVANCE:
            self._stack.append(cell)
        elif act == Act.RETREAT:
            self._stack.pop()
        elif act == Act.SETTLE:
            self._settled.add(cell)

    def _cost(self, cell: int) -> tuple[int, int]:
        grid = self._board.grid
        return self._reached[cell][1], grid.fewest_moves(cell, grid.position(self._board.end))

    def _note(self, cell: int) -> str:
        return "{}+{}".format(*self._cost(cell)) if self._keeps == "heap" else ""

    def _dead_ends(self) -> list[int]:
        """The cells that will be filled next, as far as they are dead ends already."""
        queue = []
        for act, cell, _, _ in self._steps.between(self._done, self._done + MOST_LISTED + 1):
            exits = set(self._board.walls.open_neighbours(cell)) - self._settled
            if act != Act.SETTLE or len(exits) > 1:
                break
            queue.append(cell)
        return queue

    def _holder(self, title: str, cells: list[int], is_counted: bool = True) -> Holder:
        act, latest, *_ = self._steps[self._done - 1] if self._done else (None, None)
        newcomer = latest if act in (Act.REACH, Act.ADVANCE) else None
        listed = [(cell, self._note(cell), cell == newcomer) for cell in cells[:MOST_LISTED]]
        left = len(cells) - len(listed)
        more = "" if cells else "empty"
        if left:
            more = f"and {left:,} more" if is_counted else "and more"
        return Holder(title=title, cells=listed, more=more)
