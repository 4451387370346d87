"""The tool that paints cells out of the mask, and back in."""

from itertools import pairwise

from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import Point, Position
from unionmaze.core.grids.geometry import points_between
from unionmaze.core.grids.stencils import from_mask
from unionmaze.core.recipe import Layout
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.marks import Mark, PathMark
from unionmaze.page.actions.masking import change_outline
from unionmaze.page.shown import PAINTED, Outline
from unionmaze.page.state import State
from unionmaze.page.tools.tool import Tool

BRUSH_RADIUS = 11  # In canvas units.
SMALLEST_BRUSH = 0.6  # Its radius, in maze units.


class Paint(Tool):
    name = "paint"
    outlasts_maze = True
    takes_every_drag = True

    def __init__(self) -> None:
        self._stroke: list[Point] = []
        self._is_adding = False
        self._entry = ""  # In the browser's history, which all the strokes share.

    def prompt(self, state: State) -> str:
        return "Drag over cells to remove them. Start on an empty place to put cells back."

    def can_tap(self, state: State, position: Position) -> bool:
        return True

    def tap(self, state: State, position: Position, point: Point) -> Job[None]:
        centre = state.board.grid.shape.centre(*position)
        self.grab(state, centre)
        return self._paint(state, [centre, centre], radius=0)

    def grab(self, state: State, point: Point) -> bool:
        shape, mask = state.board.grid.shape, state.board.recipe.layout.mask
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
        mark = PathMark(kind="stroke", ink=ink, points=list(self._stroke), width=width)
        return [mark] if state.gesture and self._stroke else []

    def _radius(self, state: State) -> float:
        """One cell at a time while cells are large, and a broad brush once they are small."""
        radius = BRUSH_RADIUS / state.viewport.cell_size
        return radius if radius > SMALLEST_BRUSH else 0

    def _paint(self, state: State, stroke: list[Point], radius: float) -> Job[None]:
        layout, is_adding = state.board.recipe.layout, self._is_adding
        shape = layout.shape
        mask = bytearray(layout.mask or b"\1" * shape.place_count)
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
        if painted != layout.mask:
            outline = Outline(from_mask(shape, painted), PAINTED) if painted else None
            entry = self._entry if self._entry == state.shown.entry else ""
            yield from change_outline(state, Layout(shape, painted), outline, entry=entry)
            self._entry = state.shown.entry


def paint(state: State) -> None:
    state.take_up(Paint())
