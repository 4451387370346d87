"""Moves the ends, and keeps the walls and a shown solution true to them."""

from unionmaze.app.actions.making import present
from unionmaze.app.actions.solving import show_solved
from unionmaze.app.state import State
from unionmaze.board import Board
from unionmaze.jobs import Job


def move_ends(state: State, start: int, end: int, news: str) -> Job[None]:
    board, was_solved = state.board.with_ends(start, end), state.solution is not None
    if board.walls_follow_ends:
        yield from present(state, Board(board.settings, board.grid))
    else:
        state.draw(board)
        state.show_solution(None)
        state.message = ""
    if was_solved:
        yield from show_solved(state, animate=False)
    state.message = f"{news} {state.message}".strip()
