"""The Compare tab: every solver on the maze on screen."""

from unionmaze.common.jobs import Job, part_of
from unionmaze.core.board import Board
from unionmaze.core.solvers import SOLVERS
from unionmaze.core.steps import Act, Step
from unionmaze.page.shown import Trial
from unionmaze.page.state import State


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
        for act, cell, *_ in steps:
            is_explored[cell] |= act != Act.REACH  # To join the frontier is not to be explored.

    way = (yield from board.solve(solver, note)).path
    return Trial(is_explored.count(1), None if way is None else len(way) - 1)
