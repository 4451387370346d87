"""Events that give the maze another outline, and the tool that paints one."""

from dataclasses import replace
from itertools import compress, pairwise

from unionmaze.app.making import board_like, present, reset_form
from unionmaze.app.state import State
from unionmaze.app.tool import Tool
from unionmaze.drawing.canvas import Mark, stroke_mark
from unionmaze.drawing.inks import Ink
from unionmaze.errors import one_of
from unionmaze.grids import Point, Position, stencils
from unionmaze.grids.geometry import points_between
from unionmaze.grids.stencils import Stencil
from unionmaze.jobs import Job, for_each
from unionmaze.settings import PAGE_CELL_LIMIT, Settings

UNDO_DEPTH = 50
LEGIBLE_HEIGHT = 14  # In maze units.
WIDE = 1.4  # Width over height.
BRUSH_RADIUS = 11  # In canvas units.


def choose_mask(state: State, name: str) -> Job[None]:
    if name:
        yield from _lay(state, stencils.READY_MADE[one_of("mask", name, stencils.READY_MADE)])
    else:
        yield from _change(state, replace(state.board.settings, mask=None), None)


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
    yield from _change(state, masked, stencil, carry_ends=not is_wide)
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


def _change(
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


class Paint(Tool):
    name = "paint"
    outlasts_maze = True

    def __init__(self) -> None:
        self._stroke: list[Point] = []
        self._is_adding = False

    def prompt(self, state: State) -> str:
        return "Drag over cells to remove them. Start on an empty place to put cells back."

    def tap(self, state: State, position: Position) -> Job[None]:
        centre = state.board.grid.shape.centre(*position)
        self.grab(state, centre)
        return self._paint(state, [centre, centre], radius=0)

    def grab(self, state: State, point: Point) -> bool:
        shape, mask = state.board.grid.shape, state.board.settings.mask
        position = shape.position_at(*point)
        self._is_adding = bool(mask and shape.has(position) and not mask[shape.place(*position)])
        self._stroke = []
        return True

    def drag(self, state: State, source: Point, target: Point) -> None:
        self._stroke += [target] if self._stroke else [source, target]

    def drop(self, state: State) -> Job[None]:
        stroke, self._stroke = self._stroke, []
        return self._paint(state, stroke, self._radius(state))

    def marks(self, state: State) -> list[Mark]:
        ink = Ink.START if self._is_adding else Ink.KEPT_WALL
        width = max(0.8, 2 * self._radius(state))
        return [stroke_mark(self._stroke, width, ink)] if state.gesture and self._stroke else []

    def _radius(self, state: State) -> float:
        """One cell at a time while cells are large, and a broad brush once they are small."""
        radius = BRUSH_RADIUS / state.viewport.cell_size
        return radius if radius > 0.6 else 0

    def _paint(self, state: State, stroke: list[Point], radius: float) -> Job[None]:
        settings, is_adding = state.board.settings, self._is_adding
        shape = settings.layout
        mask = bytearray(settings.mask or b"\1" * shape.place_count)
        reach = [half / 2 for half in range(-int(2 * radius), int(2 * radius) + 1)]
        brush = [(x, y) for x in reach for y in reach if x * x + y * y <= radius * radius]

        def dab(point: Point) -> None:
            for x, y in brush:
                if shape.has(position := shape.position_at(point[0] + x, point[1] + y)):
                    mask[shape.place(*position)] = is_adding

        spacing = max(0.2, radius / 2)
        points = [point for ends in pairwise(stroke) for point in points_between(*ends, spacing)]
        yield from for_each(points, len(points), dab)
        painted = bytes(mask) if 0 in mask else None
        if painted != settings.mask:
            yield from _change(state, replace(settings, mask=painted), None)


def paint(state: State) -> None:
    state.take_up(Paint())
