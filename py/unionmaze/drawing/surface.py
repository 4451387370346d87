"""Whoever runs a program that calls `Maze.draw_walls` can install a surface to see it draw."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from unionmaze.common.errors import MazeError
from unionmaze.drawing.scene import Scene

Surface = Callable[[Scene, int], None]  # It is told the maze's seed too.

_surface: ContextVar[Surface | None] = ContextVar("surface", default=None)


def draw_on_surface(scene: Scene, seed: int) -> None:
    if surface := _surface.get():
        surface(scene, seed)


def refuse_in_the_lab(why: str) -> None:
    if _surface.get() and sys.platform == "emscripten":
        raise MazeError(why)


@contextmanager
def drawing_on(surface: Surface) -> Iterator[None]:
    token = _surface.set(surface)
    try:
        yield
    finally:
        _surface.reset(token)
