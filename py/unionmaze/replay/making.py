"""Records a maze being made."""

from unionmaze.board import Board
from unionmaze.drawing.inks import Ink
from unionmaze.jobs import Job, for_each
from unionmaze.replay.recording import Recording
from unionmaze.steps import Act, Step


def record_making(board: Board) -> Job[Recording]:
    """Make the board's maze once more, and this time keep every step."""
    grid = board.grid
    recording = Recording(grid, bytes([Ink.WALL]) * len(grid.inner_walls))

    def record(step: Step) -> None:
        recording.paint(step)
        recording.end_step(step)

    yield from for_each(Board(board.settings, grid).carving(), board.step_count, record)
    recording.end_step((Act.FINISH, 0, 0))
    return recording
