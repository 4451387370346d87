"""Where `Maze.draw_walls` draws: on a picture, and on any surface installed around the call."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from unionmaze.drawing.figure import Style
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.scene import HEIGHT, WIDTH, Scene
from unionmaze.drawing.svg import svg_of
from unionmaze.jobs import finish

Surface = Callable[[Scene], None]

_surface: ContextVar[Surface | None] = ContextVar("surface", default=None)


class Picture:
    """A maze on a 1000×850 surface, which a notebook shows."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def _repr_svg_(self) -> str:
        figure = finish(figure_of(self._scene, Style()))
        return finish(svg_of(figure, (WIDTH, HEIGHT)))


def draw(scene: Scene) -> Picture:
    if surface := _surface.get():
        surface(scene)
    return Picture(scene)


@contextmanager
def drawing_on(surface: Surface) -> Iterator[None]:
    token = _surface.set(surface)
    try:
        yield
    finally:
        _surface.reset(token)
