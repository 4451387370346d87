"""Random walks. These two make every possible maze equally often, and take their time over it."""

from array import array
from itertools import islice, pairwise
from math import log

from unionmaze.common.chance import Chance
from unionmaze.core.generators.growers import Tree
from unionmaze.core.grids import Grid
from unionmaze.core.steps import Act, Steps
from unionmaze.core.walls import UNREACHED, Carving, Walls

LONGEST_WALK, LONGEST_WALK_A_CELL = 10_000_000, 40
# A walk is given up at this many times the longest. Without a mask its length was estimated
# beforehand, and only bad luck can make it much longer.
PATIENCE, PATIENCE_UNDER_A_MASK = 10, 2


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


def longest_walk(grid: Grid) -> int:
    """In steps. A walk that is likely to need more is not begun."""
    return max(LONGEST_WALK, LONGEST_WALK_A_CELL * grid.cell_count)


def bounded(walk: Steps, maze: Carving, refusal: Exception) -> Steps:
    """A mask may wind or pinch, which no estimate from its box can see, so steps are counted."""
    grid = maze.grid
    most_steps = longest_walk(grid) * (PATIENCE_UNDER_A_MASK if grid.mask else PATIENCE)
    if grid.mask and grid.cell_count**2 > most_steps:
        distances = array("i", [UNREACHED]) * grid.cell_count
        for _ in Walls(grid, b"\1" * len(grid.inner_walls)).flood(0, distances):
            yield None
        if max(distances) ** 2 > most_steps:
            raise refusal
    yield from islice(walk, most_steps)
    if maze.sets.count > 1:
        raise refusal


# Rough numbers of steps. The second term is for long, thin grids: a walk needs about n² steps to
# get n cells away.


def aldous_broder_steps(grid: Grid) -> float:
    return 0.7 * grid.cell_count * log(grid.cell_count) ** 2 + 2 * max(grid.shape.size) ** 2


def wilson_steps(grid: Grid) -> float:
    return 2 * grid.cell_count * log(grid.cell_count) + 2 * max(grid.shape.size) ** 2
