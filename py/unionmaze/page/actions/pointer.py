"""Turns presses, moves and keys into taps and drags for the tool in hand."""

from math import dist

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point, Position
from unionmaze.core.grids.geometry import points_round
from unionmaze.drawing.scene import HEIGHT, WIDTH
from unionmaze.page.state import Cursor, Gesture, State

# How far a tap may slide, or miss the maze, in the page's pixels.
MOUSE_SLOP = 6
FINGER_SLOP = 14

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


def press(state: State, x: float, y: float, by_finger: bool = False) -> None:
    _move_cursor(state, (x, y))
    slop = state.viewport.in_canvas_units(FINGER_SLOP if by_finger else MOUSE_SLOP)
    is_grabbed = state.tool.grab(state, state.viewport.to_maze((x, y)))
    state.gesture = Gesture((x, y), (x, y), slop, is_grabbed)


def point(state: State, x: float, y: float) -> Job[None] | None:
    gesture, to_maze = state.gesture, state.viewport.to_maze
    _move_cursor(state, (x, y))
    if not gesture:
        return None
    here = _place_under(state, (x, y))
    has_left_cell = here != _place_under(state, gesture.first) or not here
    gesture.has_moved |= has_left_cell and dist(gesture.first, (x, y)) > gesture.slop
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
    near = (_place_under(state, each) for each in points_round(gesture.first, gesture.slop))
    if state.shows_fine_tiles:  # They are a thin line, and the whole corridor stands for it.
        grid, point = state.board.grid, state.viewport.to_maze(gesture.first)
        nearest = min(grid.positions(), key=lambda each: dist(grid.shape.centre(*each), point))
        return state.tool.tap(state, nearest, point)
    position = next((each for each in near if each and state.tool.can_tap(state, each)), None)
    if not position:
        return None
    return state.tool.tap(state, position, state.viewport.to_maze(gesture.first))


def leave(state: State) -> Job[None] | None:
    """The pointer or the focus has gone, or the press has turned into something else."""
    gesture, state.gesture, state.cursor = state.gesture, None, None
    return state.tool.drop(state) if gesture and gesture.is_grabbed and gesture.has_moved else None


def key(state: State, name: str, shift: bool) -> Job[None] | None:
    if direction := DIRECTIONS.get(name.lower()):
        return state.tool.steer(state, direction, far=shift)
    if not state.cursor:
        return state.tool.steer(state, (0, 0), far=False)
    if state.tool.can_tap(state, position := state.cursor.position):
        state.cursor = Cursor(position, "pointer")  # The news is now what the tap did.
        return state.tool.tap(state, position, state.board_in_view.grid.shape.centre(*position))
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
    state.viewport.fit(state.board_in_view.grid.shape)


def resize(state: State, width: int, height: int, ratio: float = 1) -> None:
    """The canvas now covers this many of the screen's pixels, `ratio` to one of the page's."""
    state.viewport.pixels = max(1, width), max(1, height)
    state.viewport.pixel_ratio = ratio
    state.viewport.zoom_by(1, (WIDTH / 2, HEIGHT / 2))


def _move_cursor(state: State, point: Point) -> None:
    position = _place_under(state, point)
    state.cursor = Cursor(position, "pointer", state.viewport.to_maze(point)) if position else None


def _place_under(state: State, point: Point) -> Position | None:
    shape = state.board_in_view.grid.shape
    position = shape.position_at(*state.viewport.to_maze(point))
    return position if shape.has(position) else None
