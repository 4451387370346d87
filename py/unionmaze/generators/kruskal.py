"""Kruskal's algorithm: the maze that union-find builds."""

from unionmaze.chance import Chance
from unionmaze.steps import Steps
from unionmaze.walls import Walls


def kruskal(walls: Walls, chance: Chance) -> Steps:
    """Try every wall once, in random order.

    A wall falls only if the cells on its two sides are in different sets, so no loop can form.
    The policy that runs the generator decides when to stop.
    """
    for wall in chance.shuffled(walls.grid.inner_walls):
        yield walls.knock_down(wall)
