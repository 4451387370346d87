"""The Stats tab: a maze's figures, and the farthest ends."""

from dataclasses import replace

from unionmaze.app.actions.ends import move_ends
from unionmaze.app.state import State
from unionmaze.errors import MazeError
from unionmaze.jobs import Job
from unionmaze.measures import farthest_pair, grade, measure
from unionmaze.wording import counted


def take_figures(state: State) -> Job[None]:
    measures = yield from measure(state.board)
    score = measures.difficulty
    state.figures = [
        ("Difficulty", "–" if score is None else f"{grade(score)} ({score})"),
        ("Cells", f"{measures.cells:,}"),
        ("Dead ends", f"{measures.dead_ends:,} ({measures.dead_ends / measures.cells:.0%})"),
        ("Junctions", f"{measures.junctions:,}"),
        ("Loops", f"{measures.loops:,}"),
        ("Shortest way", "None" if measures.moves is None else counted(measures.moves, "move")),
        ("Decisions on it", "–" if measures.moves is None else f"{measures.decisions:,}"),
    ]


def spread_ends(state: State) -> Job[None]:
    board = state.board
    start, end = yield from farthest_pair(board)
    if start == end:
        raise MazeError("No other cell can be reached from the start.")
    if board.walls_follow_ends:
        # The walls would be made again for the new ends, and those would no longer be far apart.
        board = board.with_ends(start, end)
        board.settings = replace(
            board.settings, mask=board.grid.mask, walls=bytes(board.walls.is_open)
        )
        board.step_count = board.walls.fallen_count
        state.replace_walls(board)
        state.show_solution(None)
    news = "The ends are as far apart as they can be."
    if board.walls.loop_count:
        news = "The ends are far apart. With loops, two other cells may be farther."
    yield from move_ends(state, start, end, news)
