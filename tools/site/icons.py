"""The icon of the installed app, which must be a PNG: static/icon.svg, drawn again."""

from itertools import pairwise

from unionmaze.common.jobs import finish
from unionmaze.core.grids import Point
from unionmaze.core.grids.geometry import Edge
from unionmaze.drawing.figure import Chain, Figure, Path
from unionmaze.drawing.png import png_of


def icon_png(size: int) -> bytes:
    def chain(*corners: Point) -> Chain:
        return [Edge(start, end) for start, end in pairwise(corners)]

    ground = [chain((0, 0), (32, 0), (32, 32), (0, 32))]
    walls = [
        chain((7, 13), (7, 25), (25, 25)),
        chain((25, 19), (25, 7), (7, 7)),
        chain((13, 7), (13, 13), (19, 13), (19, 19), (13, 19), (13, 25)),
    ]
    figure = Figure([Path(ground, "#1d4ed8"), Path(walls, "#ffffff", 2.4)], 0, 0, 32, 32)
    return finish(png_of(figure, scale=size / 32))
