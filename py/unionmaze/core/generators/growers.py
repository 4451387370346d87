"""Generators that grow one tree outwards from a single cell. They differ in where it grows next."""

from heapq import heappop, heappush

from unionmaze.common.chance import Chance
from unionmaze.core.grids import OUTSIDE, Exit
from unionmaze.core.steps import NO_WALL, Act, Step, Steps
from unionmaze.core.walls import Carving


class Tree:
    """The cells that are part of the maze so far: at first, one picked at random."""

    def __init__(self, maze: Carving, chance: Chance) -> None:
        self._maze = maze
        self.has = bytearray(maze.grid.cell_count)
        self.root = chance.below(maze.grid.cell_count)
        self.has[self.root] = True

    def exits(self, cell: int, into_tree: bool) -> list[Exit]:
        """The cell's exits that lead into the tree, or else those that lead out of it."""
        first, across, wall_at = self._maze.grid.sides
        return [
            (neighbour, wall_at[side])
            for side in range(first[cell], first[cell + 1])
            if (neighbour := across[side]) != OUTSIDE and self.has[neighbour] == into_tree
        ]

    def join(self, cell: int, wall: int) -> Step:
        """Add the cell to the tree, through one of its walls."""
        self.has[cell] = True
        return self._maze.join(wall)


def backtracker(maze: Carving, chance: Chance) -> Steps:
    """Tunnel on at random. When stuck, go back to the last cell that has a fresh neighbour."""
    tree = Tree(maze, chance)
    stack, came_through = [tree.root], [NO_WALL]
    while stack:
        cell = stack[-1]
        if fresh := tree.exits(cell, into_tree=False):
            onward, wall = chance.choice(fresh)
            stack.append(onward)
            came_through.append(wall)
            yield tree.join(onward, wall)
            yield Act.ADVANCE, onward, cell, wall
        else:
            stack.pop()
            yield Act.RETREAT, stack[-1] if stack else cell, cell, came_through.pop()


def prim(maze: Carving, chance: Chance) -> Steps:
    """Add a random cell from the frontier: those that touch the tree."""
    tree = Tree(maze, chance)
    frontier: list[int] = []
    seen = {cell := tree.root}
    while True:
        for neighbour in maze.grid.neighbours(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
                yield Act.REACH, neighbour, cell, NO_WALL
        if not frontier:
            return
        pick = chance.below(len(frontier))
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        cell = frontier.pop()
        yield Act.EXPLORE, cell, cell, NO_WALL
        _, wall = chance.choice(tree.exits(cell, into_tree=True))
        yield tree.join(cell, wall)


def growing_tree(maze: Carving, chance: Chance) -> Steps:
    """Grow from the newest active cell or from a random one, as a coin decides."""
    tree = Tree(maze, chance)
    active = [tree.root]
    yield Act.REACH, tree.root, tree.root, NO_WALL
    while active:
        pick = -1 if chance.coin() else chance.below(len(active))
        cell = active[pick]
        if fresh := tree.exits(cell, into_tree=False):
            onward, wall = chance.choice(fresh)
            active.append(onward)
            yield tree.join(onward, wall)
            yield Act.REACH, onward, cell, wall
        else:
            del active[pick]
            yield Act.EXPLORE, cell, cell, NO_WALL


def hunt_and_kill(maze: Carving, chance: Chance) -> Steps:
    """Tunnel on at random. When stuck, hunt for the first cell that touches the tree."""
    tree = Tree(maze, chance)
    cell = tree.root
    touching: list[int] = []  # A heap, which saves scanning the grid for each hunt.
    while True:
        if fresh := tree.exits(cell, into_tree=False):
            for neighbour, _ in fresh:
                heappush(touching, neighbour)
            cell, wall = chance.choice(fresh)
        else:
            while touching and tree.has[touching[0]]:
                heappop(touching)
            if not touching:
                return
            cell = touching[0]
            yield Act.VISIT, cell, cell, NO_WALL
            _, wall = chance.choice(tree.exits(cell, into_tree=True))
        yield tree.join(cell, wall)
