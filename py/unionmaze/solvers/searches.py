"""Solvers that see the maze from above. They grow a frontier, and find a shortest way."""

from collections import deque
from heapq import heappop, heappush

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


def astar(walls: Walls, start: int, end: int) -> Search:
    """A*: always explore the cell whose moves so far, plus the fewest still needed, are least."""
    grid, goal = walls.grid, walls.grid.position(end)
    frontier = [(0, 0, start)]
    came_from = {start: start}
    moves = {start: 0}
    while frontier:
        total, still_needed, cell = heappop(frontier)
        if total - still_needed > moves[cell]:
            continue  # A shorter way to it has turned up since.
        onward = moves[cell] + 1
        fresh = [
            each for each in walls.ways_from(cell) if each not in moves or onward < moves[each]
        ]
        yield Act.EXPLORE if fresh or cell == end else Act.DEAD_END, cell, came_from[cell]
        if cell == end:
            return retrace(came_from, end)
        for neighbour in fresh:
            came_from[neighbour], moves[neighbour] = cell, onward
            still_needed = grid.shape.fewest_moves(grid.position(neighbour), goal)
            heappush(frontier, (onward + still_needed, still_needed, neighbour))
            yield Act.REACH, neighbour, cell
    return None


def bidirectional(walls: Walls, start: int, end: int) -> Search:
    """Breadth-first from both ends in turn, until the two searches touch.

    Each takes a whole ring of cells at a time, so the first touch gives a shortest way.
    """
    if start == end:
        return [start]
    frontiers = [start], [end]
    came_from = {start: start}, {end: end}
    acts = (Act.EXPLORE, Act.REACH), (Act.EXPLORE_BACK, Act.REACH_BACK)
    turn = 0
    while frontier := frontiers[turn]:
        ours, theirs, (explore, reach) = came_from[turn], came_from[1 - turn], acts[turn]
        ring = frontier.copy()
        frontier.clear()
        for cell in ring:
            fresh = [neighbour for neighbour in walls.ways_from(cell) if neighbour not in ours]
            yield explore if fresh else Act.DEAD_END, cell, ours[cell]
            for neighbour in fresh:
                if neighbour in theirs:
                    yield Act.MEET, neighbour, cell
                    way = retrace(ours, cell) + retrace(theirs, neighbour)[::-1]
                    return way if way[0] == start else way[::-1]
                ours[neighbour] = cell
                frontier.append(neighbour)
                yield reach, neighbour, cell
        turn = 1 - turn
    return None
