"""Union Maze: make mazes with union-find, and solve them.

>>> from unionmaze import Maze
>>> maze = Maze(6, 4, seed=7).generate()
>>> maze.get_maze().count, len(maze.passages())
(1, 23)

The names below are the public interface. The modules behind them are internal.
"""

from typing import TYPE_CHECKING, Any

from unionmaze.disjoint_set import DisjointSet
from unionmaze.errors import MazeError

if TYPE_CHECKING:
    from unionmaze.library.forest import draw_forest
    from unionmaze.library.maze import Maze, load, loads

__all__ = ["DisjointSet", "Maze", "MazeError", "draw_forest", "load", "loads"]


def __getattr__(name: str) -> Any:
    # Imported when first used, so that the page can start without the file formats.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from unionmaze.library import forest, maze

    return getattr(forest if name == "draw_forest" else maze, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
