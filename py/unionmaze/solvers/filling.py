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
    exits, dead_ends = bytearray(), deque[int]()
    for cell in range(walls.grid.cell_count):
        exits.append(len(walls.ways_from(cell)))
        if exits[cell] <= 1:
            dead_ends.append(cell)
        yield None

    is_filled = bytearray(len(exits))
    while dead_ends:
        cell = dead_ends.popleft()
        if cell in (start, end):
            continue
        is_filled[cell] = True
        yield Act.SETTLE, cell, cell
        for neighbour in walls.ways_from(cell):
            exits[neighbour] -= 1
            if exits[neighbour] == 1:
                dead_ends.append(neighbour)
    return (yield from dfs(walls, start, end, avoid=bytes(is_filled)))
