"""Solvers that walk through the maze one move at a time, as a person would."""

from unionmaze.solvers.way import Search
from unionmaze.steps import Act
from unionmaze.walls import Walls


def dfs(walls: Walls, start: int, end: int) -> Search:
    """Depth-first search: walk on while there is somewhere new to go, else step back."""
    way = [start]
    visited = {start}
    yield Act.ADVANCE, start, start
    while (cell := way[-1]) != end:
        fresh = [neighbour for neighbour in walls.ways_from(cell) if neighbour not in visited]
        if fresh:
            visited.add(fresh[0])
            way.append(fresh[0])
            yield Act.ADVANCE, fresh[0], cell
        elif cell == start:
            return None
        else:
            way.pop()
            yield Act.BACKTRACK, way[-1], cell
    return way
