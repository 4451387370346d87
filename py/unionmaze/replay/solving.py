"""Records a maze being solved: the search, and then the way traced from the start."""

from itertools import pairwise

from unionmaze.board import Board, Solution
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import scene_of
from unionmaze.jobs import Job, for_each
from unionmaze.replay.recording import Recording
from unionmaze.solvers import SOLVERS
from unionmaze.steps import Act, Step


def solving_length(solution: Solution) -> int:
    return solution.step_count + max(0, len(solution.way or ()) - 1) + 1


def record_solving(board: Board, solution: Solution) -> Job[Recording]:
    grid, scene = board.grid, scene_of(board)
    recording = Recording(grid, scene.walls[: len(grid.inner_walls)])
    recording.floors.values[:] = scene.floors

    def record(step: Step) -> None:
        act, cell, other = step
        recording.paint(step)
        if act == Act.BACKTRACK:
            recording.floors[other] = Ink.ABANDONED_FLOOR
            recording.dots[other] = Ink.NONE
        elif act == Act.DEAD_END:
            _abandon_branch(recording, board, cell)
        recording.end_step(step)

    search = SOLVERS[solution.solver].run(board.walls, board.start, board.end)
    yield from for_each(search, solution.step_count, record)
    recording.finale = recording.timeline.length
    tracing = [(Act.TRACE, cell, before) for before, cell in pairwise(solution.way or ())]
    yield from for_each(tracing, len(tracing), record)
    recording.end_step((Act.FINISH, 0, 0))
    return recording


def _abandon_branch(recording: Recording, board: Board, cell: int) -> None:
    """Fade the trail back from a dead end, as far as a cell from which the search goes on."""
    grid, trails = board.grid, recording.trails
    while cell not in (board.start, board.end) and not recording.dots.values[cell]:
        live = [
            (neighbour, wall)
            for neighbour in board.walls.ways_from(cell)
            if trails.values[wall := grid.wall_between(cell, neighbour)] > Ink.NONE
            and trails.values[wall] != Ink.ABANDONED
        ]
        if len(live) != 1:
            return
        recording.floors[cell] = Ink.ABANDONED_FLOOR
        cell, wall = live[0]
        trails[wall] = Ink.ABANDONED
