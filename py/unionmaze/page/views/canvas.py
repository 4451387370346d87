"""What the painter must know besides the picture: colours, the shape, the framing, and input."""

from functools import lru_cache
from typing import Literal

from unionmaze.common.wording import place_in_words
from unionmaze.core.grids import Position, Shape
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.viewport import Viewport
from unionmaze.page.actions.pointer import DIRECTIONS
from unionmaze.page.protocol import Band, Colour, Framing, Input, Motif, Palette, Pattern, Zoom
from unionmaze.page.state import State

# In the screen's pixels.
SMALLEST_DRAWN_CELL = 3  # Smaller cells are set pixel by pixel.
SMALLEST_CELL_WITH_WALLS_ON_TOP = 6  # On smaller ones, walls would hide a trail.

PALETTE = Palette(
    colours=[
        Colour(ink=int(ink), light=light, dark=dark, weight=weight)
        for ink, (light, dark, weight) in sorted(COLOURS.items(), reverse=True)
    ],
    paper=Ink.PAPER,
    wall=Ink.WALL,
)


@lru_cache(maxsize=1)
def pattern_of(shape: Shape) -> Pattern:
    """A few places from which the painter can work out all the others."""
    if shape.pivot:
        rows, columns, pitch = range(shape.rows), range(1), (0.0, 0.0)
    else:
        (x, y), (later_x, later_y) = shape.centre(0, 0), shape.centre(2, 2)
        rows, columns, pitch = range(2), range(2), ((later_x - x) / 2, (later_y - y) / 2)
    bands = [
        Band(length=shape.row_length(row), motifs=[_motif(shape, row, each) for each in columns])
        for row in rows[: shape.rows]
    ]
    return Pattern(
        rows=shape.rows,
        bands=bands,
        pitch=pitch,
        pivot=shape.pivot,
        clearance=shape.clearance,
        rectilinear=shape.is_rectilinear,
    )


def _motif(shape: Shape, row: int, column: int) -> Motif:
    x, y = shape.centre(row, column)
    corners = [(across - x, down - y) for across, down in shape.corners(row, column)]
    return Motif(
        centre=(x, y),
        corners=corners,
        sweeps=list(shape.sweeps(row, column) or [0] * len(corners)),
        offsets=list(shape.offsets(row, column)),
    )


def framing_of(viewport: Viewport, has_walls: bool = True) -> Framing:
    scale, x, y, wall = viewport.transform
    has_walls_on_top = scale >= SMALLEST_CELL_WITH_WALLS_ON_TOP
    order: list[Literal["trails", "dots", "walls"]] = ["trails", "dots"]
    if has_walls:
        order.insert(len(order) if has_walls_on_top else 0, "walls")
    return Framing(
        scale=scale,
        x=x,
        y=y,
        wall=wall,
        pixels=viewport.pixels,
        isBitmap=scale < SMALLEST_DRAWN_CELL and has_walls,
        order=order,
    )


def input_of(state: State) -> Input:
    tool, viewport = state.tool, state.viewport
    # A swipe that has nothing to pan scrolls the page; a pinch is ours if there is a zoom.
    action: Literal["none", "pan-y", "manipulation"] = "manipulation"
    if tool.takes_every_drag or viewport.zoom > 1:
        action = "none"
    elif viewport.closest > 1:
        action = "pan-y"
    return Input(
        keys=list(DIRECTIONS),
        takesKeysAnywhere=tool.takes_keys_anywhere,
        touchAction=action,
        grips=[
            (*viewport.to_canvas(grip.at), grip.radius * viewport.cell_size)
            for grip in tool.grips(state)
        ],
    )


def zoom_of(state: State) -> Zoom:
    viewport, cursor = state.viewport, state.cursor
    return Zoom(
        isOffered=viewport.closest > 1,
        canGoIn=viewport.zoom < viewport.closest,
        canGoOut=viewport.zoom > 1,
        pointed=_pointed(state, cursor.position) if cursor else "",
    )


def _pointed(state: State, position: Position) -> str:
    cell = state.board_in_view.grid.cell(position) if state.open_lab else None
    return place_in_words(position).capitalize() if cell is None else f"Cell {cell}"
