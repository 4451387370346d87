"""Random walks. These two make every possible maze equally often, and take their time over it."""

from itertools import pairwise
from math import log

from unionmaze.chance import Chance
from unionmaze.generators.growers import Tree
from unionmaze.grids import Grid
from unionmaze.steps import Act, Steps
from unionmaze.walls import Carving


def aldous_broder(maze: Carving, chance: Chance) -> Steps:
    """Wander at random, and knock through into each cell on first entering it."""
    tree = Tree(maze, chance)
    cell = tree.root
    while maze.sets.count > 1:
        cell, behind = chance.choice(maze.grid.neighbours(cell)), cell
        yield (Act.VISIT, cell, behind) if tree.has[cell] else tree.join(cell, behind)


def wilson(maze: Carving, chance: Chance) -> Steps:
    """From each cell, wander until the maze is hit, rubbing out loops; then carve that walk."""
    tree = Tree(maze, chance)
    yield Act.REACH, tree.root, tree.root
    for origin in range(maze.grid.cell_count):
        walk, on_walk = [origin], {origin}
        while not tree.has[cell := walk[-1]]:
            onward = chance.choice(maze.grid.neighbours(cell))
            if onward not in on_walk:
                walk.append(onward)
                on_walk.add(onward)
                yield Act.ADVANCE, onward, cell
            while walk[-1] != onward:
                on_walk.remove(gone := walk.pop())
                yield Act.RETREAT, walk[-1], gone
        for cell, onward in pairwise(walk):
            yield Act.SETTLE, cell, onward
            yield tree.join(cell, onward)


# Rough numbers of steps. The second term is for long, thin grids: a walk needs about n² steps to
# get n cells away.


def aldous_broder_steps(grid: Grid) -> float:
    return 0.7 * grid.cell_count * log(grid.cell_count) ** 2 + 2 * max(grid.shape.size) ** 2


def wilson_steps(grid: Grid) -> float:
    return 2 * grid.cell_count * log(grid.cell_count) + 2 * max(grid.shape.size) ** 2
