"""Solvers that see the maze from above. They grow a frontier, and find a shortest way."""

from collections import deque

from unionmaze.solvers.way import Search, retrace
from unionmaze.steps import Act
from unionmaze.walls import Walls


def bfs(walls: Walls, start: int, end: int) -> Search:
    """Breadth-first search: always explore the cell that has waited longest."""
    frontier = deque([start])
    came_from = {start: start}
    while frontier:
        cell = frontier.popleft()
        fresh = [neighbour for neighbour in walls.ways_from(cell) if neighbour not in came_from]
        yield Act.EXPLORE if fresh or cell == end else Act.DEAD_END, cell, came_from[cell]
        if cell == end:
            return retrace(came_from, end)
        for neighbour in fresh:
            came_from[neighbour] = cell
            frontier.append(neighbour)
            yield Act.REACH, neighbour, cell
    return None
