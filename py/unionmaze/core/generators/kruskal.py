"""Kruskal's algorithm: the maze that union-find builds."""

from unionmaze.common.chance import Chance
from unionmaze.core.steps import FALL, KEEP, Steps
from unionmaze.core.walls import Carving


def kruskal(maze: Carving, chance: Chance) -> Steps:
    """Try every wall once, in random order.

    A wall falls only if the cells on its two sides are in different sets, so no loop can form.
    Each `yield` tells whoever is watching what happened. They also decide when to stop.
    """
    grid, sets = maze.grid, maze.sets
    for wall in chance.shuffled(grid.inner_walls):
        a, b = grid.cell_a[wall], grid.cell_b[wall]
        root_a, root_b = sets.find(a), sets.find(b)
        if root_a != root_b:
            sets.union(root_a, root_b)
            maze.knock_down(wall)
            yield FALL, a, b, wall
        else:
            yield KEEP, a, b, wall
