"""Solvers that walk through the maze one move at a time, as a person would."""

from unionmaze.core.grids import OUTSIDE
from unionmaze.core.solvers.paths import SolverSteps
from unionmaze.core.steps import Act
from unionmaze.core.walls import Walls


def dfs(walls: Walls, start: int, end: int, avoid: bytes = b"") -> SolverSteps:
    """Depth-first search: walk on while there is somewhere new to go, else step back.

    `avoid` has a byte for each cell: 1 for one that is to count as visited already.
    """
    path = [start]
    visited = bytearray(avoid or walls.grid.cell_count)
    visited[start] = True
    yield Act.ADVANCE, start, start
    while (cell := path[-1]) != end:
        fresh = [neighbour for neighbour in walls.open_neighbours(cell) if not visited[neighbour]]
        if fresh:
            visited[fresh[0]] = True
            path.append(fresh[0])
            yield Act.ADVANCE, fresh[0], cell
        elif cell == start:
            return None
        else:
            path.pop()
            yield Act.RETREAT, path[-1], cell
    return path


def tremaux(walls: Walls, start: int, end: int) -> SolverSteps:
    """Trémaux's rule needs no memory of places, only chalk: mark each passage as you walk it.

    No passage is walked more than twice, and those marked once are the path back to the start.
    """
    passage = walls.grid.wall_between
    chalk = bytearray(len(walls.is_open))
    path = [start]
    yield Act.ADVANCE, start, start
    while (cell := path[-1]) != end:
        unmarked = [each for each in walls.open_neighbours(cell) if not chalk[passage(cell, each)]]
        if unmarked:
            onward = unmarked[-1]
            if any(chalk[passage(onward, each)] for each in walls.open_neighbours(onward)):
                chalk[passage(cell, onward)] = 2
                yield Act.TURN_BACK, cell, onward
            else:
                chalk[passage(cell, onward)] = 1
                path.append(onward)
                yield Act.ADVANCE, onward, cell
        elif cell == start:
            return None
        else:
            path.pop()
            chalk[passage(cell, path[-1])] = 2
            yield Act.RETREAT, path[-1], cell
    return path


def wall_follower(walls: Walls, start: int, end: int) -> SolverSteps:
    """Keep the left hand on a wall. This fails if that wall never comes near the end."""
    sides = walls.grid.sides
    path, on_path = [start], {start}
    yield Act.ADVANCE, start, start
    if start != end and not walls.open_neighbours(start):
        return None

    # The outer wall if it is in reach, since that leads to every end on the border.
    hand = min(sides.of(start), key=lambda s: (sides.across[s] != OUTSIDE, walls.can_cross(s)))
    first_exit = None
    while (cell := path[-1]) != end:
        around = sides.of(cell)
        clockwise = (*range(hand + 1, around.stop), *range(around.start, hand + 1))
        way_out = next(filter(walls.can_cross, clockwise))
        if way_out == first_exit:
            yield Act.VISIT, cell, cell
            return None
        if first_exit is None:
            first_exit = way_out

        onward = sides.across[way_out]
        hand = sides.facing(onward, cell)
        if onward not in on_path:
            path.append(onward)
            on_path.add(onward)
            yield Act.ADVANCE, onward, cell
        elif onward != path[-2]:
            yield Act.TURN_BACK, onward, cell
        # Back on its own path, it rubs out the detour.
        while path[-1] != onward:
            on_path.remove(gone := path.pop())
            yield Act.RETREAT, path[-1], gone
    return path
