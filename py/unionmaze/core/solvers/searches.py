"""Solvers that see the maze from above. They grow a frontier, and find a shortest path."""

from collections import deque
from heapq import heappop, heappush

from unionmaze.core.solvers.paths import SolverSteps, retrace
from unionmaze.core.steps import NO_WALL, Act
from unionmaze.core.walls import Walls


def bfs(walls: Walls, start: int, end: int) -> SolverSteps:
    """Breadth-first search: always explore the cell that has waited longest."""
    frontier = deque([start])
    came_from = {start: start}
    while frontier:
        cell = frontier.popleft()
        yield Act.EXPLORE, cell, came_from[cell], NO_WALL
        if cell == end:
            return retrace(came_from, end)
        for neighbour, wall in walls.open_exits(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                frontier.append(neighbour)
                yield Act.REACH, neighbour, cell, wall
    return None


def astar(walls: Walls, start: int, end: int) -> SolverSteps:
    """A*: always explore the cell whose moves so far, plus the fewest still needed, are least."""
    goal = walls.grid.position(end)
    frontier = [(0, 0, start)]
    came_from = {start: start}
    moves = {start: 0}
    while frontier:
        total, still_needed, cell = heappop(frontier)
        if total - still_needed > moves[cell]:
            continue  # A shorter path to it has turned up since.
        yield Act.EXPLORE, cell, came_from[cell], NO_WALL
        if cell == end:
            return retrace(came_from, end)
        onward = moves[cell] + 1
        for neighbour, wall in walls.open_exits(cell):
            if neighbour not in moves or onward < moves[neighbour]:
                came_from[neighbour], moves[neighbour] = cell, onward
                still_needed = walls.grid.fewest_moves(neighbour, goal)
                heappush(frontier, (onward + still_needed, still_needed, neighbour))
                yield Act.REACH, neighbour, cell, wall
    return None


def bidirectional(walls: Walls, start: int, end: int) -> SolverSteps:
    """Breadth-first from both ends in turn, until the two searches touch.

    Each takes a whole ring of cells at a time, so the first touch gives a shortest path.
    """
    if start == end:
        return [start]
    ring, their_ring = [start], [end]
    ours, theirs = {start: start}, {end: end}  # Where each search came to each cell from.
    while ring:
        next_ring = []
        for cell in ring:
            yield Act.EXPLORE, cell, ours[cell], NO_WALL
            for neighbour, wall in walls.open_exits(cell):
                if neighbour in theirs:
                    yield Act.MEET, neighbour, cell, wall
                    path = retrace(ours, cell) + retrace(theirs, neighbour)[::-1]
                    return path if path[0] == start else path[::-1]
                if neighbour not in ours:
                    ours[neighbour] = cell
                    next_ring.append(neighbour)
                    yield Act.REACH, neighbour, cell, wall
        ring, their_ring = their_ring, next_ring
        ours, theirs = theirs, ours
    return None
