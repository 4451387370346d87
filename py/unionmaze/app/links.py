"""The address bar, in and out."""

from unionmaze.app.form import Form
from unionmaze.app.making import present, reset_form
from unionmaze.app.state import State
from unionmaze.board import Board
from unionmaze.errors import MazeError
from unionmaze.jobs import Job
from unionmaze.link import read_fields, split_link
from unionmaze.settings import PAGE_CELL_LIMIT


def open_link(state: State, link: str) -> Job[None]:
    try:
        board = Board(read_fields(split_link(link), PAGE_CELL_LIMIT))
    except MazeError as problem:
        reset_form(state)
        raise MazeError(f"This link cannot be opened. {problem}") from None
    yield from present(state, board)
    state.form = Form(board.settings)
    state.tool = state.tool.afresh()


def share(state: State) -> Job[None]:
    yield 0  # A job, so that it waits its turn behind a maze that is being made.
    state.effects.append({"do": "copy", "link": state.link})
