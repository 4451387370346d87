"""Figures that describe a maze, and a difficulty made from them."""

from bisect import bisect_right
from math import log2
from typing import NamedTuple

from unionmaze.board import Board
from unionmaze.jobs import Job

GRADES = ("Very easy", "Easy", "Medium", "Hard", "Very hard")
GRADE_BOUNDS = (3.5, 5, 7, 9)


class Measures(NamedTuple):
    cells: int
    dead_ends: int
    junctions: int
    loops: int
    moves: int | None  # Along the shortest way, if there is one.
    decisions: int  # Cells on that way with more than one way on.

    @property
    def difficulty(self) -> float | None:
        """One point more is twice the work. The weights are a rule of thumb: see docs/page.md."""
        if self.moves is None:
            return None
        work = self.decisions + self.moves / 4 + self.dead_ends / 8
        return round(log2(1 + work / (1 + 10 * self.loops / self.cells)), 1)


def grade(difficulty: float) -> str:
    return GRADES[bisect_right(GRADE_BOUNDS, difficulty)]


def measure(board: Board) -> Job[Measures]:
    way = (yield from board.solve("bfs")).way
    cells = board.grid.cell_count
    exits = yield from board.walls.exit_counts()
    # Everywhere but at the start, one exit is the way that one came by.
    decisions = sum(exits[cell] - (cell != board.start) > 1 for cell in (way or ())[:-1])
    return Measures(
        cells=cells,
        dead_ends=exits.count(1),
        junctions=cells - sum(map(exits.count, (0, 1, 2))),
        loops=board.loop_count,
        moves=None if way is None else len(way) - 1,
        decisions=decisions,
    )


def farthest_pair(board: Board) -> Job[tuple[int, int]]:
    """The cell farthest from the start, and the cell farthest from that.

    In a perfect maze no two cells are farther apart. With loops, it is a good guess.
    """
    pair = board.start, board.start
    for _ in range(2):
        distances = yield from board.walls.distances_from(pair[1])
        pair = pair[1], distances.index(max(distances))
    return min(pair), max(pair)
