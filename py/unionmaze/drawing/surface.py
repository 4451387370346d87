"""Whoever runs a program that calls `Maze.draw_walls` can install a surface to see it draw."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from unionmaze.drawing.scene import Scene

Surface = Callable[[Scene], None]

_surface: ContextVar[Surface | None] = ContextVar("surface", default=None)


def draw_on_surface(scene: Scene) -> None:
    if surface := _surface.get():
        surface(scene)


@contextmanager
def drawing_on(surface: Surface) -> Iterator[None]:
    token = _surface.set(surface)
    try:
        yield
    finally:
        _surface.reset(token)
