"""Moves the ends, and keeps the walls and a shown solution true to them."""

from dataclasses import replace

from unionmaze.common.jobs import Job
from unionmaze.core.board import make_board
from unionmaze.page.shown import Shown, shown_of, with_solution


def with_ends(old: Shown, start: int, end: int) -> Job[Shown]:
    board = old.board.with_ends(start, end)
    if board.walls_follow_ends:
        board = yield from make_board(board.recipe, board.grid)
    shown = replace((yield from shown_of(board, old.outline)), entry=old.entry, reading=old.reading)
    if not board.walls_follow_ends:
        shown = replace(shown, making=old.making, is_built_here=old.is_built_here)
    return (yield from with_solution(shown, old.solved.solution.solver)) if old.solved else shown
