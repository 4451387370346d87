"""Union Maze: make mazes with union-find, and solve them.

>>> maze = Maze(6, 4, seed=7).generate()
>>> maze.get_maze().count, len(maze.passages())
(1, 23)

The names below are the public interface. The modules behind them are internal.
"""

from unionmaze.disjoint_set import DisjointSet
from unionmaze.errors import MazeError
from unionmaze.maze import Maze, load

__all__ = ["DisjointSet", "Maze", "MazeError", "load"]
