"""Borůvka's algorithm: all the sets grow at once."""

from array import array

from unionmaze.chance import Chance
from unionmaze.steps import Act, Steps
from unionmaze.walls import Walls


def boruvka(walls: Walls, chance: Chance) -> Steps:
    """Rank the walls at random. In each round, every set picks its first-ranked wall to another.

    A round at least halves the number of sets.
    """
    grid, find = walls.grid, walls.sets.find
    ranked = array("i", chance.shuffled(grid.inner_walls))[::-1]
    while ranked:
        picks: dict[int, int] = {}  # From the root of a set to its wall.
        between_sets = array("i")
        for wall in ranked:
            a, b = grid.cell_a[wall], grid.cell_b[wall]
            root_a, root_b = find(a), find(b)
            if root_a == root_b:
                continue
            between_sets.append(wall)
            if root_a not in picks or root_b not in picks:
                picks.setdefault(root_a, wall)
                picks.setdefault(root_b, wall)
                yield Act.CHOOSE, a, b
        for wall in dict.fromkeys(picks.values()):
            yield walls.knock_down(wall)
        ranked = between_sets
