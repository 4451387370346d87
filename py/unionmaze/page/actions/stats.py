"""The Stats tab: a maze's figures, and the farthest ends."""

from dataclasses import replace

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.common.wording import counted
from unionmaze.core.board import make_board
from unionmaze.core.measures import farthest_pair, measure
from unionmaze.core.recipe import ByHand
from unionmaze.page.actions.ends import with_ends
from unionmaze.page.shown import shown_of
from unionmaze.page.state import News, State


def take_measures(state: State) -> Job[None]:
    measures = yield from measure(state.board)
    state.shown = replace(state.shown, measures=measures)


def spread_ends(state: State) -> Job[None]:
    old, board = state.shown, state.board
    start, end, moves = yield from farthest_pair(board)
    if start == end:
        raise MazeError("No cell can be reached from any other.")
    way = (yield from board.solve()).path
    if way and len(way) - 1 >= moves:
        state.news = News(f"No two cells were found farther apart than the ends: {_moves(moves)}.")
        return

    news = f"The ends are as far apart as they can be: {_moves(moves)}."
    if board.loop_count:
        news = (
            f"The ends are far apart: {_moves(moves)}. With loops, two other cells may be farther."
        )
    if board.walls_follow_ends:
        # The walls would be made again for the new ends, and those would no longer be far apart.
        by_hand = board.recipe.by_hand or ByHand()
        counted_out = by_hand._replace(after=board.step_count - board.knock_count)
        fixed = yield from make_board(replace(board.recipe, by_hand=counted_out), board.grid)
        old = replace(old, board=fixed, making=(yield from shown_of(fixed)).making)
        news += " The walls now stay as they are, and no longer stop where start meets end."
    state.show((yield from with_ends(old, start, end)), news)


def _moves(count: int) -> str:
    return counted(count, "move")
