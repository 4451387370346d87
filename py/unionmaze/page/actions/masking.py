"""Events that give the maze another outline."""

from dataclasses import replace

from unionmaze.common.errors import SettingError, one_of
from unionmaze.common.jobs import Job
from unionmaze.common.wording import sentences
from unionmaze.core.board import Board
from unionmaze.core.grids import Position, Shape, build_grid, stencils
from unionmaze.core.grids.fitting import ends_for, large_enough_for
from unionmaze.core.recipe import Layout, Saved
from unionmaze.page.actions.making import remake, source_after
from unionmaze.page.packs import require
from unionmaze.page.shown import Outline
from unionmaze.page.state import News, State


def choose_mask(state: State, name: str) -> Job[None]:
    if name:
        stencil = stencils.READY_MADE[one_of("mask", name, stencils.READY_MADE)]
        yield from _lay(state, Outline(stencil, name))
    elif state.shown.outline and state.board.is_saved:
        state.news = News("This outline is part of the maze that was opened. Generate first.")
    elif state.shown.outline:
        yield from change_outline(state, Layout(_own_shape(state)), None)


def use_silhouette(state: State, payload: bytes, width: int) -> Job[None]:
    """A picture, as red, green, blue and alpha bytes."""
    yield from _lay(state, Outline(stencils.from_picture(payload, width)))


def use_word(state: State, text: str) -> Job[None]:
    if not text.strip():
        raise SettingError("Type a word or a name first.", "word")
    require("files", "pdf")
    return _lay_word(state, text)


def _lay_word(state: State, text: str) -> Job[None]:
    from unionmaze.printing.lettering import lettering

    layout, start, end = lettering(text)
    width, height = layout.shape.size
    stencil = stencils.from_mask(layout.shape, layout.mask or b"")._replace(aspect=width / height)
    if not state.board.grid.shape.is_rectilinear:
        yield from _lay(state, Outline(stencil))
        return
    outline = Outline(stencil, grown=(_own_shape(state), layout.shape))
    yield from change_outline(state, layout, outline, (start, end))


def _own_shape(state: State) -> Shape:
    """The grid that the user chose, before any outline changed it."""
    shape, outline = state.board.grid.shape, state.shown.outline
    return outline.grown[0] if outline and outline.grown and outline.grown[1] == shape else shape


def change_outline(
    state: State,
    layout: Layout,
    outline: Outline | None,
    ends: tuple[Position, Position] | None = None,
    entry: str | None = None,
) -> Job[None]:
    """A stroke of paint gives the `entry` of its painting, and keeps an opened maze's own walls."""
    old = state.shown
    recipe = replace(old.board.recipe, layout=layout, source=source_after(old), by_hand=None)
    if old.board.is_saved and entry is not None and layout.shape == old.board.grid.shape:
        recipe = replace(recipe, source=(yield from _walls_kept(old.board, layout)))
    shown, news = yield from remake(state, old, recipe, outline, ends)
    if outline and outline.grown and outline.grown[0] != layout.shape != old.board.grid.shape:
        news = sentences("The grid has changed size, so that the outline shows.", news)
    state.show_another(shown, news, entry or "")


def _walls_kept(old: Board, layout: Layout) -> Job[Saved]:
    """A cell that is put back is walled in."""
    places, cell_a, cell_b = old.grid.place_of, old.grid.cell_a, old.grid.cell_b
    fallen = {(places[cell_a[wall]], places[cell_b[wall]]) for wall in old.walls.fallen()}
    grid = yield from build_grid(layout.shape, layout.mask)
    walls = zip(grid.cell_a, grid.cell_b, strict=True)
    return Saved(bytes((grid.place_of[a], grid.place_of[b]) in fallen for a, b in walls))


def _lay(state: State, outline: Outline) -> Job[None]:
    own = _own_shape(state)
    shape = large_enough_for(outline.stencil, own)
    layout = Layout(shape, (yield from outline.stencil.mask(shape)))
    ends = yield from ends_for(outline.stencil, shape, layout.mask or b"")
    yield from change_outline(state, layout, outline._replace(grown=(own, shape)), ends)
