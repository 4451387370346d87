"""The usual tool: one click sets the start, the next the end, and either can be dragged."""

from math import dist

from unionmaze.common.jobs import Job
from unionmaze.common.wording import place_in_words
from unionmaze.core.grids import Point, Position
from unionmaze.drawing.markers import markers_of
from unionmaze.page.actions.ends import with_ends
from unionmaze.page.state import News, State
from unionmaze.page.tools.tool import Grip, Tool

GRIP = 16  # How near a press must be to take hold of a marker, in the page's pixels.
ROLES = ("start", "end")


class Ends(Tool):
    name = "ends"
    outlasts_maze = True
    hides_timeline = False

    def __init__(self) -> None:
        self._clicks = 0
        self._held = "start"
        self._dragged_to: Point | None = None

    def prompt(self, state: State) -> str:
        if self._clicks % 2:
            return "Now click a cell to set the end."
        if not state.board.is_blank:
            return "Click a cell to set the start."
        if self._clicks:
            return "Now press Generate."
        return "Click a cell to set the start, another for the end, then press Generate."

    def tap(self, state: State, position: Position, point: Point) -> Job[None]:
        board, role = state.board, ROLES[self._clicks % 2]
        cell = board.grid.cell(position)
        if role == "end" and cell == board.start and board.grid.cell_count > 1:
            state.news = News("That cell is the start: the end needs another.")
        elif cell is not None:
            yield from _place(state, role, cell)
            self._clicks += 1

    def grips(self, state: State) -> list[Grip]:
        grid, viewport = state.board.grid, state.viewport
        radius = max(viewport.in_maze_units(GRIP), grid.shape.clearance / 2)
        return [
            Grip(role, marker.at, radius)
            for role, pin in zip(ROLES, state.shown.scene.pins, strict=True)
            for marker in markers_of(pin, grid, viewport)
        ]

    def grab(self, state: State, point: Point) -> bool:
        grip = min(self.grips(state), key=lambda grip: dist(point, grip.at))
        self._held, board = grip.name, state.board
        is_on_an_end = board.grid.cell_at(point) in (board.start, board.end)
        return dist(point, grip.at) <= grip.radius or is_on_an_end

    def drag(self, state: State, source: Point, target: Point) -> Job[None]:
        self._dragged_to = target
        return self._catch_up(state, self._held)

    def _catch_up(self, state: State, role: str) -> Job[None]:
        """Go to where the pointer is by now, and leave nothing for the jobs behind this one."""
        point, self._dragged_to = self._dragged_to, None
        cell = point and state.board.grid.cell_at(point)
        if cell is not None and cell not in (state.board.start, state.board.end):
            yield from _place(state, role, cell)


def _place(state: State, role: str, cell: int) -> Job[None]:
    """Put one end on the cell. If the other end is there, the two change places."""
    start, end = state.board.start, state.board.end
    if role == "start":
        start, end = cell, start if cell == end else end
    else:
        end = cell
    news = f"The {role} is at {place_in_words(state.board.grid.position(cell))}."
    state.show((yield from with_ends(state.shown, start, end)), news)
