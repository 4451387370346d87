"""A page that is drawn on, in points from its top left, and then becomes a Figure."""

import textwrap
from itertools import pairwise
from math import atan2, cos, pi, sin
from typing import NamedTuple

from unionmaze.core.grids import Point
from unionmaze.core.grids.geometry import Edge
from unionmaze.drawing.figure import Chain, Figure, Inset, Label, Path
from unionmaze.drawing.inks import COLOURS, Ink

TEXT, PAPER = COLOURS[Ink.WALL].light, COLOURS[Ink.PAPER].light
SOFT, RULE, WASH = "#586170", "#8b919b", "#f0f1f3"

LETTER_WIDTH = 0.53  # On average, as a share of the text's size.
LINE_HEIGHT = 1.3
BARB_ANGLE = 0.5


class Rect(NamedTuple):
    """A rectangle on a page."""

    left: float
    top: float
    width: float
    height: float


class PageDrawing:
    """Collects the text, lines, boxes and mazes of one page, and gives them as a Figure."""

    def __init__(self, size: Point) -> None:
        self._size = size
        self._paths: list[Path] = []
        self._labels: list[Label] = []
        self._insets: list[Inset] = []

    def figure(self) -> Figure:
        return Figure(self._paths, 0, 0, *self._size, self._labels, self._insets)

    def label(self, text: str, at: Point, size: float, colour: str = TEXT, style: str = "") -> None:
        self._labels.append(Label(text, at, size, colour, style))

    def centred(
        self, text: str, middle: Point, size: float, colour: str = TEXT, style: str = ""
    ) -> None:
        self._labels.append(Label(text, middle, size, colour, style, is_centred=True))

    def paragraph(
        self, text: str, area: Rect, size: float, colour: str = TEXT, style: str = ""
    ) -> None:
        lines = textwrap.wrap(text, int(area.width / size / LETTER_WIDTH))
        for number, line in enumerate(lines):
            at = area.left, area.top + size * LINE_HEIGHT * (number + 0.5)
            self.label(line, at, size, colour, style)

    def stroke(
        self, points: list[Point], colour: str, width: float, is_dashed: bool = False
    ) -> None:
        """Draw a line through the points. If it is dashed, every second piece is left out."""
        edges = [Edge(start, end) for start, end in pairwise(points)]
        chains = [[edge] for edge in edges[::2]] if is_dashed else [edges]
        self._paths.append(Path(chains, colour, width))

    def arrowhead(self, tail: Point, tip: Point, colour: str, width: float, length: float) -> None:
        back = atan2(tail[1] - tip[1], tail[0] - tip[0])
        one, other = (
            (tip[0] + length * cos(angle), tip[1] + length * sin(angle))
            for angle in (back - BARB_ANGLE, back + BARB_ANGLE)
        )
        self.stroke([one, tip, other], colour, width)

    def box(
        self, area: Rect, radius: float, fill: str | None, edge: str | None = None, width: float = 1
    ) -> None:
        outline = _rounded(area, radius)
        self._paths += [Path([outline], fill)] if fill else []
        self._paths += [Path([outline], edge, width)] if edge else []

    def fill(self, polygons: list[list[Point]], colour: str) -> None:
        chains = [[Edge(a, b) for a, b in pairwise([*each, each[0]])] for each in polygons]
        self._paths.append(Path(chains, colour))

    def inset(self, figure: Figure, corner: Point, scale: float) -> None:
        origin = corner[0] - figure.left * scale, corner[1] - figure.top * scale
        self._insets.append(Inset(figure, origin, scale))

    def add(self, paths: list[Path], corner: Point, scale: float) -> None:
        """Copy in the paths of another figure, scaled, with its origin at `corner`."""

        def moved(point: Point) -> Point:
            return corner[0] + point[0] * scale, corner[1] + point[1] * scale

        for chains, colour, width in paths:
            chains = [[Edge(moved(a), moved(b), sweep) for a, b, sweep in each] for each in chains]
            self._paths.append(Path(chains, colour, width * scale))


def _rounded(area: Rect, radius: float) -> Chain:
    left, top, right, bottom = area.left, area.top, area.left + area.width, area.top + area.height
    points = [
        *((left + radius, top), (right - radius, top), (right, top + radius)),
        *((right, bottom - radius), (right - radius, bottom), (left + radius, bottom)),
        *((left, bottom - radius), (left, top + radius), (left + radius, top)),
    ]
    sides_and_corners = enumerate(pairwise(points))
    return [Edge(a, b, index % 2 * pi / 2) for index, (a, b) in sides_and_corners if a != b]
