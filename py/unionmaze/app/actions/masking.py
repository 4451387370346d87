"""Events that give the maze another outline."""

from dataclasses import replace
from itertools import compress

from unionmaze.app.actions.making import board_like, present, reset_form
from unionmaze.app.state import State
from unionmaze.errors import one_of
from unionmaze.grids import stencils
from unionmaze.grids.stencils import Stencil
from unionmaze.jobs import Job
from unionmaze.settings import PAGE_CELL_LIMIT, Settings

UNDO_DEPTH = 50
LEGIBLE_HEIGHT = 14  # In maze units.
WIDE = 1.4  # Width over height.


def choose_mask(state: State, name: str) -> Job[None]:
    if name:
        yield from _lay(state, stencils.READY_MADE[one_of("mask", name, stencils.READY_MADE)])
    else:
        yield from change_outline(state, replace(state.board.settings, mask=None), None)


def use_silhouette(state: State, payload: bytes, width: int) -> Job[None]:
    """A picture, or a word that the browser has drawn, as red, green, blue and alpha bytes."""
    yield from _lay(state, stencils.from_picture(payload, width))


def undo(state: State) -> Job[None]:
    if state.earlier_masks:
        old, stencil = state.earlier_masks[-1]
        outline = {name: getattr(old, name) for name in ("shape", "rows", "columns", "mask")}
        settings = replace(state.board.settings, **outline, start=old.start, end=old.end)
        yield from _apply(state, settings, stencil, carry_ends=False)
        state.earlier_masks.pop()


def _lay(state: State, stencil: Stencil) -> Job[None]:
    old = state.board.settings
    roomy = _with_room_for(stencil, replace(old, mask=None))
    masked = replace(roomy, mask=(yield from stencil.mask(roomy.layout)))
    if is_wide := (stencil.aspect or 1) > WIDE:
        # So that the way runs through a whole word, and not from its tallest letter.
        cells = list(compress(masked.layout.positions(), masked.mask or b""))
        cells.sort(key=lambda position: masked.layout.centre(*position))
        masked = replace(masked, start=cells[0], end=cells[-1])
    yield from change_outline(state, masked, stencil, carry_ends=not is_wide)
    if (roomy.rows, roomy.columns) != (old.rows, old.columns):
        state.message = f"The grid has grown, so that the outline shows. {state.message}"


def _with_room_for(stencil: Stencil, settings: Settings) -> Settings:
    while True:
        shape = settings.layout
        width, height = shape.largest_box(stencil.aspect or 1)
        if height >= LEGIBLE_HEIGHT:
            return settings
        side = "columns" if shape.uses_columns and width > shape.size[0] - 0.01 else "rows"
        larger = replace(settings, **{side: getattr(settings, side) + 1})
        if larger.layout.place_count > PAGE_CELL_LIMIT // 10:
            return settings
        settings = larger


def change_outline(
    state: State, settings: Settings, stencil: Stencil | None, carry_ends: bool = True
) -> Job[None]:
    before = state.board.settings, state.stencil
    yield from _apply(state, settings, stencil, carry_ends)
    state.earlier_masks = [*state.earlier_masks[-UNDO_DEPTH:], before]


def _apply(
    state: State, settings: Settings, stencil: Stencil | None, carry_ends: bool
) -> Job[None]:
    # A mask leaves fewer cells, and `beyond` is at most half of them.
    cells = settings.mask.count(1) if settings.mask else settings.layout.place_count
    settings = replace(settings, beyond=min(settings.beyond, cells // 2))
    board = yield from board_like(state.board, settings, state.board.is_blank, carry_ends)
    yield from present(state, board)
    state.stencil = stencil
    reset_form(state)
