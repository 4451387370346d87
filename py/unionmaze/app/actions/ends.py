"""Moves the ends, and keeps the walls and a shown solution true to them."""

from unionmaze.app import messages
from unionmaze.app.actions.solving import solve_board
from unionmaze.app.state import State
from unionmaze.board import Board
from unionmaze.jobs import Job


def move_ends(state: State, start: int, end: int, news: str) -> Job[None]:
    board = state.board.with_ends(start, end)
    if board.walls_follow_ends:
        board = yield from Board(board.settings, board.grid).carve()
    solution = run = None
    result = ""
    if state.solution:
        solution, run, result = yield from solve_board(board, state.solver, animate=False)

    if board.walls_follow_ends:
        state.replace_walls(board)
        result = result or messages.made(board, state.scene)
    else:
        state.draw(board)
    state.show_solution(solution, run)
    state.message = f"{news} {result}".strip()
