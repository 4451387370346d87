"""Borůvka's algorithm: all the sets grow at once."""

from array import array

from unionmaze.common.chance import Chance
from unionmaze.core.steps import Act, Steps
from unionmaze.core.walls import Carving


def boruvka(maze: Carving, chance: Chance) -> Steps:
    """Rank the walls at random. In each round, every set picks its first-ranked wall to another.

    A round at least halves the number of sets.
    """
    grid, find = maze.grid, maze.sets.find
    ranked = array("I")
    for wall in chance.shuffled(grid.inner_walls):
        ranked.append(wall)
        yield None
    ranked.reverse()

    while ranked:
        has_picked = bytearray(grid.cell_count)  # For the root of each set.
        picked, between_sets = array("I"), array("I")
        for wall in ranked:
            a, b = grid.cell_a[wall], grid.cell_b[wall]
            root_a, root_b = find(a), find(b)
            if root_a != root_b:
                between_sets.append(wall)
            if root_a != root_b and not (has_picked[root_a] and has_picked[root_b]):
                has_picked[root_a] = has_picked[root_b] = True
                picked.append(wall)
                yield Act.CHOOSE, a, b, wall
            else:
                yield None
        for wall in picked:
            yield maze.join(wall)
        ranked = between_sets
