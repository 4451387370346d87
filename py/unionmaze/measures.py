"""Figures that describe a maze, and a difficulty made from them."""

from array import array
from bisect import bisect_right
from itertools import chain
from math import log2
from typing import NamedTuple

from unionmaze.board import Board
from unionmaze.jobs import BATCH, Job, in_batches
from unionmaze.walls import UNREACHED

GRADES = ("Very easy", "Easy", "Medium", "Hard", "Very hard")
GRADE_BOUNDS = (3.5, 5, 7, 9)


class Measures(NamedTuple):
    cells: int
    dead_ends: int
    junctions: int
    loops: int
    moves: int | None  # Along the shortest way, if there is one.
    decisions: int  # Cells on that way with more than one way on.
    difficulty: float | None  # If there is a way.


def grade(difficulty: float) -> str:
    return GRADES[bisect_right(GRADE_BOUNDS, difficulty)]


def measure(board: Board) -> Job[Measures]:
    way = (yield from board.solve("bfs")).way
    cells = board.grid.cell_count
    exits = yield from board.walls.exit_counts()
    # Everywhere but at the start, one exit is the way that one came by.
    decisions = sum(exits[cell] - (cell != board.start) > 1 for cell in (way or ())[:-1])
    moves = None if way is None else len(way) - 1
    difficulty = None
    if moves is not None:
        difficulty = _difficulty((yield from _within_reach(board, exits)), moves, decisions)
    return Measures(
        cells=cells,
        dead_ends=exits.count(1),
        junctions=cells - sum(map(exits.count, (0, 1, 2))),
        loops=board.loop_count,
        moves=moves,
        decisions=decisions,
        difficulty=difficulty,
    )


def _within_reach(board: Board, exits: bytearray) -> Job[bytearray]:
    """The exits of just those cells that a solver could come to."""
    if board.set_count == 1:
        return exits
    distances, reached = (yield from board.walls.distances_from(board.start)), bytearray()
    yield from in_batches(
        range(len(exits)),
        len(exits),
        lambda cells: reached.extend(exits[cell] for cell in cells if distances[cell] != UNREACHED),
    )
    return reached


def _difficulty(exits: bytearray, moves: int, decisions: int) -> float:
    """One point more is twice the work. The weights are a rule of thumb: see docs/page.md."""
    loops = sum(exits) // 2 - len(exits) + 1
    work = decisions + moves / 4 + exits.count(1) / 8
    return round(log2(1 + work / (1 + 10 * loops / len(exits))), 1)


def farthest_pair(board: Board) -> Job[tuple[int, int, int]]:
    """Two cells that a way joins, and its moves. Without loops no way is longer.

    In each piece of the maze: the cell farthest from any one, and the cell farthest from that.
    """
    walls, cells = board.walls, board.grid.cell_count
    yield from board.grid.find_sides()
    first_look, second_look = (array("i", [UNREACHED]) * cells for _ in range(2))
    best = 0, board.start, board.start
    for cell in chain([board.start], range(cells)):
        if first_look[cell] == UNREACHED:
            one = yield from walls.flood(cell, first_look)
            other = yield from walls.flood(one, second_look)
            best = max(best, (second_look[other], one, other), key=lambda each: each[0])
        if cell % BATCH == 0:
            yield cell / cells
    moves, *pair = best
    return min(pair), max(pair), moves
