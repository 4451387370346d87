"""Records a maze being made."""

from unionmaze.board import Board
from unionmaze.drawing.inks import SET_INKS, Ink
from unionmaze.jobs import Job, for_each
from unionmaze.replay.forest import Forest, Variant
from unionmaze.replay.recording import Recording
from unionmaze.replay.timeline import Track
from unionmaze.steps import WALL_ACTS, Act, Step


def record_making(board: Board, variant: Variant | None = None) -> Job[Recording]:
    """Make the board's maze once more, and this time keep every step.

    With a variant, the forest is recorded too, and each wall's finds become steps of their own.
    """
    grid = board.grid
    recording = Recording(grid, bytes([Ink.WALL]) * len(grid.inner_walls))
    colours = _SetColours(recording.floors)
    if variant:
        recording.forest = Forest(recording.timeline, grid.cell_count, variant)

    def record(step: Step) -> None:
        act, a, b = step
        if act in WALL_ACTS and recording.forest:
            for part in recording.forest.union(a, b):
                recording.end_step(part)
        if act == Act.FALL:
            colours.merge(a, b)
        recording.paint(step)
        recording.end_step(step)
        recording.milestones.append(recording.timeline.length)

    yield from for_each(Board(board.settings, grid).carving(), board.step_count, record)
    recording.end_step((Act.FINISH, 0, 0))
    recording.milestones.append(recording.timeline.length)
    return recording


class _SetColours:
    """A colour for each set of two or more cells. In a merge the smaller takes the larger's.

    That holds however the forest links its roots, so the maze looks the same under every variant.
    """

    def __init__(self, floors: Track) -> None:
        self._floors = floors
        self._set_of = [[cell] for cell in range(len(floors.values))]
        self._colours_used = 0

    def merge(self, a: int, b: int) -> None:
        larger, smaller = self._set_of[a], self._set_of[b]
        if len(larger) < len(smaller):
            larger, smaller = smaller, larger
        if len(larger) == 1:
            self._floors[larger[0]] = SET_INKS[self._colours_used % len(SET_INKS)]
            self._colours_used += 1
        ink = self._floors.values[larger[0]]
        for cell in smaller:
            self._floors[cell] = ink
            self._set_of[cell] = larger
        larger += smaller
