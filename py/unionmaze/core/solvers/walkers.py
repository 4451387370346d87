"""Solvers that walk through the maze one move at a time, as a person would."""

from unionmaze.core.grids import OUTSIDE
from unionmaze.core.solvers.paths import SolverSteps
from unionmaze.core.steps import NO_WALL, Act
from unionmaze.core.walls import Walls

ONCE, TWICE = 1, 2  # How often a passage is chalked.


def dfs(walls: Walls, start: int, end: int, avoid: bytes = b"") -> SolverSteps:
    """Depth-first search: walk on while there is somewhere new to go, else go back.

    `avoid` has a byte for each cell: 1 for one that is to count as visited already.
    """
    path, came_through = [start], [NO_WALL]
    visited = bytearray(avoid or walls.grid.cell_count)
    visited[start] = True
    yield Act.ADVANCE, start, start, NO_WALL
    while (cell := path[-1]) != end:
        for onward, wall in walls.open_exits(cell):
            if not visited[onward]:
                visited[onward] = True
                path.append(onward)
                came_through.append(wall)
                yield Act.ADVANCE, onward, cell, wall
                break
        else:
            if cell == start:
                return None
            path.pop()
            yield Act.RETREAT, path[-1], cell, came_through.pop()
    return path


def tremaux(walls: Walls, start: int, end: int) -> SolverSteps:
    """Trémaux's rule needs no memory of places, only chalk: mark each passage as you walk it.

    No passage is walked more than twice, and those marked once are the path back to the start.
    """
    chalk = bytearray(len(walls.is_open))
    path = [start]
    yield Act.ADVANCE, start, start, NO_WALL
    while (cell := path[-1]) != end:
        exits = walls.open_exits(cell)
        if unmarked := [(onward, wall) for onward, wall in exits if not chalk[wall]]:
            onward, wall = unmarked[-1]
            if any(chalk[each] for _, each in walls.open_exits(onward)):
                chalk[wall] = TWICE
                yield Act.TURN_BACK, cell, onward, wall
            else:
                chalk[wall] = ONCE
                path.append(onward)
                yield Act.ADVANCE, onward, cell, wall
        elif cell == start:
            return None
        else:
            path.pop()
            wall = next(wall for _, wall in exits if chalk[wall] == ONCE)
            chalk[wall] = TWICE
            yield Act.RETREAT, path[-1], cell, wall
    return path


def wall_follower(walls: Walls, start: int, end: int) -> SolverSteps:
    """Keep the left hand on a wall. This fails if that wall never comes near the end."""
    sides = walls.grid.sides
    path, came_through = [start], {start: NO_WALL}
    yield Act.ADVANCE, start, start, NO_WALL
    if start != end and not walls.open_neighbours(start):
        return None

    # The outer wall if it is in reach, since that leads to every end on the border.
    hand = min(sides.of(start), key=lambda s: (sides.across[s] != OUTSIDE, walls.can_cross(s)))
    first_exit = None
    while (cell := path[-1]) != end:
        around = sides.of(cell)
        clockwise = (*range(hand + 1, around.stop), *range(around.start, hand + 1))
        side = next(filter(walls.can_cross, clockwise))
        if side == first_exit:
            yield Act.VISIT, cell, cell, NO_WALL
            return None
        if first_exit is None:
            first_exit = side

        onward, wall = sides.across[side], sides.wall_at[side]
        hand = sides.facing(onward, cell)
        if onward not in came_through:
            path.append(onward)
            came_through[onward] = wall
            yield Act.ADVANCE, onward, cell, wall
        elif onward != path[-2]:
            yield Act.TURN_BACK, onward, cell, wall
        # Back on its own path, it rubs out the detour.
        while path[-1] != onward:
            gone = path.pop()
            yield Act.RETREAT, path[-1], gone, came_through.pop(gone)
    return path
