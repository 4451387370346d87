"""What the canvas shows for a state: the Scene, the marks on top of it, and the legend."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from unionmaze.drawing.inks import DISTANCE_INKS, SET_INKS, Ink
from unionmaze.drawing.marks import Mark, arrow_mark, cell_mark, pin_marks, place_mark, step_marks
from unionmaze.drawing.scene import Scene
from unionmaze.drawing.viewport import Viewport
from unionmaze.page.protocol import LegendItem, Overlay, Sheet
from unionmaze.page.state import State
from unionmaze.page.views.canvas import framing_of
from unionmaze.page.views.inside import pointed_path

LONGEST_LIT_PATH = 100
MOST_CELLS_NUMBERED_IN_A_RUN = 150
SMALLEST_NUMBER, SMALLEST_PRESENTED_NUMBER, LARGEST_NUMBER = 12, 16, 22  # In the page's pixels.
SHEET_PIXELS, SHEET_PIXEL_RATIO = (2400, 2040), 3

_PLAIN_INKS = bytes([Ink.NONE, Ink.WALL, Ink.IN_MASK, Ink.LETTER, Ink.BRIDGE])

# A layer, the inks to look for in it, and their name.
LEGEND: tuple[tuple[str, Sequence[int], str], ...] = (
    ("floors", [Ink.OUT_OF_REACH], "Out of reach"),
    ("floors", [Ink.PICKED_SET], "Its set"),
    ("floors", SET_INKS, "A colour for each set"),
    ("floors", DISTANCE_INKS[:1], "Near"),
    ("floors", DISTANCE_INKS[-1:], "Far"),
    ("dots", [Ink.AT_WORK], "Where it can grow"),
    ("trails", [Ink.AT_WORK], "The walk so far"),
    ("walls", [Ink.FALLING_WALL], "Picked"),
    ("walls", [Ink.UNDECIDED_WALL], "Not decided yet"),
    ("trails", [Ink.TRAIL], "Your trail"),
    ("trails", [Ink.HINT], "Hint"),
    ("walls", [Ink.KEPT_WALL], "Wall kept"),
    ("dots", [Ink.FRONTIER], "Frontier"),
    ("trails", [Ink.EXPLORED], "Explored"),
    ("trails", [Ink.FROM_END], "From the end"),
    ("dots", [Ink.CHALK], "Chalk"),
    ("floors", [Ink.FILLED], "Filled in"),
    ("trails", [Ink.ABANDONED], "Abandoned"),
    ("trails", [Ink.SOLUTION], "Solution"),
    ("trails", [Ink.FLAW], "What is wrong"),
)


def scene_now(state: State) -> Scene:
    scene = _in_lab(state) if state.open_lab else state.tool.decorate(state, state.shown.scene_now)
    return scene._replace(floors=_tinted(scene.floors)) if scene.grid.mask else scene


def _in_lab(state: State) -> Scene:
    frame = state.playhead.frame
    return (frame and frame.scene) or state.shown.scene


def _on_paper(state: State) -> Scene:
    return _in_lab(state) if state.open_lab else state.shown.result


@lru_cache(maxsize=1)
def _tinted(floors: bytes) -> bytes:
    """A tint tells the maze from the holes in it."""
    return floors.replace(bytes([Ink.NONE]), bytes([Ink.IN_MASK]))


def layers(state: State, scene: Scene) -> dict[str, bytes]:
    return {
        "mask": scene.grid.mask or b"",
        "floors": scene.floors,
        "trails": scene.trails,
        "dots": scene.dots,
        "walls": scene.walls,
        "sheetTrails": _on_paper(state).trails,
        "sheetWalls": _on_paper(state).walls,
    }


def sheet(state: State) -> Sheet:
    """On paper: the finished walls, the way if it is shown, and the two ends."""
    scene = _on_paper(state)
    viewport = Viewport(scene.grid.shape, SHEET_PIXELS)
    viewport.pixel_ratio = SHEET_PIXEL_RATIO
    overlay = Overlay(marks=pin_marks(scene, viewport), numberSize=0)
    return Sheet(framing=framing_of(viewport), overlay=overlay)


def overlay(state: State, scene: Scene) -> Overlay:
    grid, playhead = scene.grid, state.playhead
    frame = playhead.frame
    marks = [
        *(step_marks(grid, frame.step, frame.is_decided) if frame and frame.step else ()),
        *cursor_marks(state),
        *state.tool.marks(state),
    ]
    is_small_run = not playhead.is_over and grid.cell_count <= MOST_CELLS_NUMBERED_IN_A_RUN
    return overlay_of(state, scene, marks, state.panel.tab == "inside" or is_small_run)


def overlay_of(state: State, scene: Scene, marks: list[Mark], wants_numbers: bool) -> Overlay:
    grid, viewport = scene.grid, state.viewport
    smallest = SMALLEST_PRESENTED_NUMBER if state.is_presenting else SMALLEST_NUMBER
    cell = grid.shape.clearance / viewport.in_maze_units(1)
    is_numbered = wants_numbers and cell >= smallest * (1 + 0.7 * len(str(grid.cell_count - 1)))
    number_size = max(smallest, min(cell / 5, LARGEST_NUMBER)) * viewport.pixel_ratio
    pins = pin_marks(scene, viewport, is_numbered)
    return Overlay(marks=[*marks, *pins], numberSize=number_size * is_numbered)


def cursor_marks(state: State) -> list[Mark]:
    """With the forest open, the cells on the way to the root light up too, and the pointers."""
    if not state.cursor:
        return []
    grid, path = state.board_in_view.grid, pointed_path(state)[:LONGEST_LIT_PATH]
    return [
        place_mark(grid.shape, state.cursor.position, Ink.POINTER),
        *(cell_mark(grid, cell, Ink.POINTER) for cell in path[1:]),
        *(arrow_mark(grid, cell, parent, Ink.POINTER) for cell, parent in pairwise(path)),
    ]


def legend(scene: Scene) -> list[LegendItem]:
    return _legend(floors=scene.floors, trails=scene.trails, dots=scene.dots, walls=scene.walls)


@lru_cache(maxsize=1)
def _legend(**layers: bytes) -> list[LegendItem]:
    telling = {name: layer.translate(None, _PLAIN_INKS) for name, layer in layers.items()}
    shown: list[tuple[str, int, str]] = [("start", Ink.START, "Start"), ("end", Ink.END, "End")]
    for layer, inks, name in LEGEND:
        if ink := next((ink for ink in inks if ink in telling[layer]), None):
            shown.append((layer, ink, name))
    return [LegendItem(kind=kind, ink=ink, name=name) for kind, ink, name in shown]
