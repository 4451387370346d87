"""The Compare tab: every solver on the maze on screen."""

from unionmaze.app.shown import Trial
from unionmaze.app.state import State
from unionmaze.board import Board
from unionmaze.jobs import Job, part_of
from unionmaze.solvers import SOLVERS
from unionmaze.steps import Act, Step


def compare_solvers(state: State) -> Job[None]:
    board, trials = state.board_in_view, {}
    for done, name in enumerate(SOLVERS):
        trials[name] = yield from part_of(_try(board, name), done, len(SOLVERS))
    state.trials = board, trials


def trials_in_view(state: State) -> dict[str, Trial]:
    return state.trials[1] if state.trials and state.trials[0] is state.board_in_view else {}


def _try(board: Board, solver: str) -> Job[Trial]:
    is_explored = bytearray(board.grid.cell_count)

    def note(steps: list[Step]) -> None:
        for act, cell, _ in steps:
            is_explored[cell] |= act != Act.REACH  # To join the frontier is not to be explored.

    way = (yield from board.solve(solver, note)).way
    return Trial(is_explored.count(1), None if way is None else len(way) - 1)
