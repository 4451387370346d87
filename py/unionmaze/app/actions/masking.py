"""Events that give the maze another outline."""

import itertools
from dataclasses import replace

from unionmaze.app.actions.making import remake, source_after
from unionmaze.app.shown import Outline
from unionmaze.app.state import State
from unionmaze.errors import one_of
from unionmaze.grids import Position, Shape, stencils
from unionmaze.grids.stencils import Stencil
from unionmaze.jobs import Job, in_batches
from unionmaze.recipe import Layout
from unionmaze.wording import sentences

LEGIBLE_HEIGHT = 14  # In maze units.
MOST_CELLS_GROWN_TO = 25_000
WIDE = 1.4  # Width over height.


def choose_mask(state: State, name: str) -> Job[None]:
    if name:
        stencil = stencils.READY_MADE[one_of("mask", name, stencils.READY_MADE)]
        yield from _lay(state, Outline(stencil, name))
    elif state.shown.outline:
        yield from change_outline(state, Layout(state.board.grid.shape), None)


def use_silhouette(state: State, payload: bytes, width: int) -> Job[None]:
    """A picture, or a word that the browser has drawn, as red, green, blue and alpha bytes."""
    yield from _lay(state, Outline(stencils.from_picture(payload, width)))


def change_outline(
    state: State,
    layout: Layout,
    outline: Outline | None,
    ends: tuple[Position, Position] | None = None,
    entry: str = "",
) -> Job[None]:
    old = state.shown
    recipe = replace(old.board.recipe, layout=layout, source=source_after(old), by_hand=None)
    shown, news = yield from remake(state, old, recipe, outline, ends)
    if layout.shape != old.board.grid.shape:
        news = sentences("The grid has grown, so that the outline shows.", news)
    state.show_another(shown, news, entry)


def _lay(state: State, outline: Outline) -> Job[None]:
    shape = _large_enough_for(outline.stencil, state.board.grid.shape)
    layout = Layout(shape, (yield from outline.stencil.mask(shape)))
    # The way is to run through a whole word, and not from its tallest letter.
    is_wide = (outline.stencil.aspect or 1) > WIDE
    ends = (yield from _far_left_and_right(layout)) if is_wide else None
    yield from change_outline(state, layout, outline, ends)


def _far_left_and_right(layout: Layout) -> Job[tuple[Position, Position]]:
    shape, extremes = layout.shape, list[Position]()

    def widen(batch: list[Position]) -> None:
        in_order = sorted(extremes + batch, key=lambda position: shape.centre(*position))
        extremes[:] = in_order[0], in_order[-1]

    cells = itertools.compress(shape.positions(), layout.mask or b"")
    yield from in_batches(cells, shape.place_count, widen)
    return extremes[0], extremes[-1]


def _large_enough_for(stencil: Stencil, shape: Shape) -> Shape:
    while True:
        width, height = shape.largest_box(stencil.aspect or 1)
        is_too_narrow = shape.uses_columns and width > shape.size[0] - 0.01
        larger = type(shape)(shape.rows + (not is_too_narrow), shape.columns + is_too_narrow)
        if height >= LEGIBLE_HEIGHT or larger.place_count > MOST_CELLS_GROWN_TO:
            return shape
        shape = larger
