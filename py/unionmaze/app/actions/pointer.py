"""Turns presses, moves and keys into taps and drags for the tool in hand."""

from dataclasses import dataclass
from math import dist

from unionmaze.app.state import State
from unionmaze.drawing.surface import HEIGHT, WIDTH
from unionmaze.grids import Point, Position
from unionmaze.jobs import Job

SLOP = 12  # A press that strays less than this many canvas units is still a tap.

DIRECTIONS: dict[str, Point] = {
    **dict.fromkeys(("arrowup", "w"), (0, -1)),
    **dict.fromkeys(("arrowdown", "s"), (0, 1)),
    **dict.fromkeys(("arrowleft", "a"), (-1, 0)),
    **dict.fromkeys(("arrowright", "d"), (1, 0)),
    "q": (-0.7, -0.7),
    "e": (0.7, -0.7),
    "z": (-0.7, 0.7),
    "c": (0.7, 0.7),
}


@dataclass
class Gesture:
    """A press that is not yet released. Its points are in canvas units."""

    first: Point
    last: Point
    is_grabbed: bool
    has_moved: bool = False


def press(state: State, x: float, y: float) -> None:
    state.cursor, state.is_cursor_on_node = _place_under(state, (x, y)), False
    state.gesture = Gesture((x, y), (x, y), state.tool.grab(state, state.viewport.to_maze((x, y))))


def point(state: State, x: float, y: float) -> Job[None] | None:
    gesture, to_maze = state.gesture, state.viewport.to_maze
    state.is_cursor_on_node = False
    state.cursor = _place_under(state, (x, y))
    if not gesture:
        return None
    has_left_cell = state.cursor != _place_under(state, gesture.first) or not state.cursor
    gesture.has_moved |= has_left_cell and dist(gesture.first, (x, y)) > SLOP
    if not gesture.has_moved:
        return None
    source, gesture.last = gesture.last, (x, y)
    if gesture.is_grabbed:
        return state.tool.drag(state, to_maze(source), to_maze((x, y)))
    state.viewport.pan(x - source[0], y - source[1])
    return None


def release(state: State) -> Job[None] | None:
    gesture, state.gesture = state.gesture, None
    if not gesture:
        return None
    if gesture.has_moved:
        return state.tool.drop(state) if gesture.is_grabbed else None
    position = _place_under(state, gesture.first)
    return state.tool.tap(state, position) if position else None


def leave(state: State) -> Job[None] | None:
    """The pointer or the focus has gone, or the press has turned into something else."""
    gesture, state.gesture, state.cursor = state.gesture, None, None
    return state.tool.drop(state) if gesture and gesture.is_grabbed and gesture.has_moved else None


def key(state: State, name: str, shift: bool) -> Job[None] | None:
    state.is_cursor_on_node = False
    if direction := DIRECTIONS.get(name.lower()):
        state.tool.steer(state, direction, far=shift)
    elif name == "Enter":
        if state.cursor:
            return state.tool.tap(state, state.cursor)
        state.tool.steer(state, (0, 0), far=False)
    return None


def zoom(
    state: State,
    factor: float,
    x: float = WIDTH / 2,
    y: float = HEIGHT / 2,
    across: float = 0,
    down: float = 0,
) -> None:
    """Zoom about a point. A pinch may move as well."""
    state.viewport.pan(across, down)
    state.viewport.zoom_by(factor, (x, y))


def fit(state: State) -> None:
    state.viewport.fit(state.board.grid.shape)


def resize(state: State, width: int, height: int) -> None:
    """The canvas now covers this many of the screen's pixels."""
    state.viewport.pixels = max(1, width), max(1, height)


def _place_under(state: State, point: Point) -> Position | None:
    shape = state.board.grid.shape
    position = shape.position_at(*state.viewport.to_maze(point))
    return position if shape.has(position) else None
