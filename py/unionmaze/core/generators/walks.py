"""Random walks. These two make every possible maze equally often, and take their time over it."""

from functools import lru_cache
from itertools import islice, pairwise
from math import log

from unionmaze.common.chance import Chance
from unionmaze.core.generators.growers import Tree
from unionmaze.core.grids import Grid
from unionmaze.core.steps import NO_WALL, Act, Steps
from unionmaze.core.walls import Carving, Flood, Walls

LONGEST_WALK, LONGEST_WALK_A_CELL = 10_000_000, 40
# A walk is given up at this many times the longest. Without a mask its length was estimated
# beforehand, and only bad luck can make it much longer.
PATIENCE, PATIENCE_UNDER_A_MASK = 10, 2
CELLS_REMEMBERED = 4096  # A walk keeps coming back to the same cells, so their exits are kept.


def aldous_broder(maze: Carving, chance: Chance) -> Steps:
    """Wander at random, and knock through into each cell on first entering it."""
    tree, exits = Tree(maze, chance), lru_cache(CELLS_REMEMBERED)(maze.grid.exits)
    cell = tree.root
    while maze.sets.count > 1:
        onward, wall = chance.choice(exits(cell))
        yield (Act.VISIT, onward, cell, wall) if tree.has[onward] else tree.join(onward, wall)
        cell = onward


def wilson(maze: Carving, chance: Chance) -> Steps:
    """From each cell, wander until the maze is hit, rubbing out loops; then carve that walk."""
    tree, exits = Tree(maze, chance), lru_cache(CELLS_REMEMBERED)(maze.grid.exits)
    yield Act.REACH, tree.root, tree.root, NO_WALL
    for origin in range(maze.grid.cell_count):
        walk, came_through = [origin], {origin: NO_WALL}
        while not tree.has[cell := walk[-1]]:
            onward, wall = chance.choice(exits(cell))
            if onward not in came_through:
                walk.append(onward)
                came_through[onward] = wall
                yield Act.ADVANCE, onward, cell, wall
            while walk[-1] != onward:
                gone = walk.pop()
                yield Act.RETREAT, walk[-1], gone, came_through.pop(gone)
        for cell, onward in pairwise(walk):
            yield Act.SETTLE, cell, onward, came_through[onward]
            yield tree.join(cell, came_through[onward])


def longest_walk(grid: Grid) -> int:
    """The most steps that a walk may be expected to need. A longer one is not begun."""
    return max(LONGEST_WALK, LONGEST_WALK_A_CELL * grid.cell_count)


def bounded(walk: Steps, maze: Carving, refusal: Exception) -> Steps:
    """Pass on a walk's steps, and raise the refusal if it needs too many.

    A mask may wind or pinch, which no estimate from its box can see, so steps are counted.
    """
    grid = maze.grid
    most_steps = longest_walk(grid) * (PATIENCE_UNDER_A_MASK if grid.mask else PATIENCE)
    if grid.mask and grid.cell_count**2 > most_steps:
        flood = Flood(Walls(grid, b"\1" * len(grid.inner_walls)))
        for _ in flood.spread_from(0):
            yield None
        if max(flood.moves) ** 2 > most_steps:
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
