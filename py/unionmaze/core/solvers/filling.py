"""The solver that never looks for the path: it takes away everything else."""

from collections import deque

from unionmaze.core.solvers.paths import SolverSteps
from unionmaze.core.solvers.walkers import dfs
from unionmaze.core.steps import NO_WALL, Act
from unionmaze.core.walls import Walls


def dead_end_filling(walls: Walls, start: int, end: int) -> SolverSteps:
    """Fill every dead end, and each new one that this makes.

    In a perfect maze only the path is left. Loops are left too, so a walk picks a path among them.
    """
    exits, dead_ends = bytearray(), deque[int]()
    for cell in range(walls.grid.cell_count):
        exits.append(len(walls.open_neighbours(cell)))
        if exits[cell] <= 1:
            dead_ends.append(cell)
        yield None

    is_filled = bytearray(len(exits))
    while dead_ends:
        cell = dead_ends.popleft()
        if cell in (start, end):
            continue
        is_filled[cell] = True
        yield Act.SETTLE, cell, cell, NO_WALL
        for neighbour in walls.open_neighbours(cell):
            exits[neighbour] -= 1
            if exits[neighbour] == 1:
                dead_ends.append(neighbour)
    return (yield from dfs(walls, start, end, avoid=bytes(is_filled)))
