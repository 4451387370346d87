"""The solver that never looks for the way: it takes away everything else."""

from collections import deque

from unionmaze.solvers.walkers import dfs
from unionmaze.solvers.way import Search
from unionmaze.steps import Act
from unionmaze.walls import Walls


def dead_end_filling(walls: Walls, start: int, end: int) -> Search:
    """Fill every dead end, and each new one that this makes.

    In a perfect maze only the way is left. Loops are left too, so a walk picks a way among them.
    """
    exits = walls.exit_counts()
    dead_ends = deque(cell for cell, count in enumerate(exits) if count <= 1)
    filled = []
    while dead_ends:
        cell = dead_ends.popleft()
        if cell in (start, end):
            continue
        filled.append(cell)
        yield Act.FILL, cell, cell
        for neighbour in walls.ways_from(cell):
            exits[neighbour] -= 1
            if exits[neighbour] == 1:
                dead_ends.append(neighbour)
    return (yield from dfs(walls, start, end, avoid=filled))
