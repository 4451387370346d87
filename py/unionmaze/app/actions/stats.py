"""The Stats tab: a maze's figures, and the farthest ends."""

from dataclasses import replace

from unionmaze.app.actions.ends import with_ends
from unionmaze.app.shown import shown_of
from unionmaze.app.state import State
from unionmaze.errors import MazeError
from unionmaze.jobs import Job
from unionmaze.measures import farthest_pair, measure


def take_measures(state: State) -> Job[None]:
    measures = yield from measure(state.board)
    state.shown = replace(state.shown, measures=measures)


def spread_ends(state: State) -> Job[None]:
    old, board = state.shown, state.board
    start, end = yield from farthest_pair(board)
    if start == end:
        raise MazeError("No other cell can be reached from the start.")
    if board.walls_follow_ends:
        # The walls would be made again for the new ends, and those would no longer be far apart.
        fixed = yield from shown_of(board.with_walls(board.walls.is_open, board.set_count))
        old = replace(old, board=fixed.board, making=fixed.making)
    news = "The ends are as far apart as they can be."
    if board.loop_count:
        news = "The ends are far apart. With loops, two other cells may be farther."
    state.show((yield from with_ends(old, start, end)), news)
