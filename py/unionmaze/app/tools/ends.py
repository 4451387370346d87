"""The usual tool: one click sets the start, the next the end, and either can be dragged."""

from math import dist

from unionmaze.app import messages
from unionmaze.app.actions.ends import move_ends
from unionmaze.app.state import State
from unionmaze.app.tools.tool import Tool
from unionmaze.grids import Point, Position
from unionmaze.jobs import Job

GRIP = 20  # How near a press must be to take hold of a pin, in canvas units.


class Ends(Tool):
    name = "ends"
    outlasts_maze = True

    def __init__(self) -> None:
        self.next = "start"
        self._held = "start"

    def prompt(self, state: State) -> str:
        if self.next == "end":
            return "Now click a cell to set the end."
        if state.board.is_blank:
            return "Click a cell to set the start, another for the end, then press Generate."
        return "Click a cell to set the start."

    def tap(self, state: State, position: Position) -> Job[None]:
        board = state.board
        cell = board.grid.cell(position)
        if cell is None:
            return
        if self.next == "end" and cell == board.start and board.grid.cell_count > 1:
            state.message = "That cell is the start: the end needs another."
            return
        yield from _place(state, self.next, cell)
        self.next = "end" if self.next == "start" else "start"

    def grab(self, state: State, point: Point) -> bool:
        board, grid = state.board, state.board.grid
        pins = {"start": board.start, "end": board.end}
        self._held = min(pins, key=lambda role: dist(point, grid.centre(pins[role])))
        cell = pins[self._held]
        is_near = dist(point, grid.centre(cell)) * state.viewport.cell_size <= GRIP
        return is_near or grid.cell_at(point) == cell

    def drag(self, state: State, source: Point, target: Point) -> Job[None]:
        cell = state.board.grid.cell_at(target)
        if cell is not None and cell not in (state.board.start, state.board.end):
            yield from _place(state, self._held, cell)


def _place(state: State, role: str, cell: int) -> Job[None]:
    """Put one end on the cell. If the other end is there, the two change places."""
    start, end = state.board.start, state.board.end
    if role == "start":
        start, end = cell, start if cell == end else end
    else:
        end = cell
    news = f"The {role} is at {messages.place(state.board.grid.position(cell))}."
    yield from move_ends(state, start, end, news)
