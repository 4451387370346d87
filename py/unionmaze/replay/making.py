"""Records a maze being made."""

from unionmaze.board import Board
from unionmaze.drawing.inks import Ink
from unionmaze.generators import GENERATORS
from unionmaze.jobs import Job, for_each
from unionmaze.replay.colours import Merge, colour_sets
from unionmaze.replay.forest import Forest, Variant
from unionmaze.replay.recording import Recording
from unionmaze.steps import WALL_ACTS, Act, Step


def record_making(board: Board, variant: Variant | None = None) -> Job[Recording]:
    """Make the board's maze once more, and this time keep every step.

    With a variant, the forest is recorded too, and each wall's finds become steps of their own.
    """
    grid = board.grid
    is_building = board.settings.walls is None and GENERATORS[board.settings.algorithm].builds_walls
    ink = Ink.UNDECIDED_WALL if is_building else Ink.WALL
    recording = Recording(grid, bytes([ink]) * len(grid.inner_walls))
    merges: list[Merge] = []
    if variant:
        recording.forest = Forest(recording.timeline, grid.cell_count, variant)

    def record(step: Step) -> None:
        act, a, b = step
        if act in WALL_ACTS and recording.forest:
            for part in recording.forest.union(a, b):
                recording.end_step(part)
        if act == Act.FALL:
            merges.append((recording.timeline.length, a, b))
        recording.paint(step)
        recording.end_step(step)
        recording.milestones.append(recording.timeline.length)

    yield from for_each(Board(board.settings, grid).carving(), board.step_count, record)
    recording.end_step((Act.FINISH, 0, 0))
    recording.milestones.append(recording.timeline.length)
    yield from colour_sets(recording.floors, merges)
    return recording
