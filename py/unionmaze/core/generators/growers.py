"""Generators that grow one tree outwards from a single cell. They differ in where it grows next."""

from heapq import heappop, heappush

from unionmaze.common.chance import Chance
from unionmaze.core.steps import Act, Step, Steps
from unionmaze.core.walls import Carving


class Tree:
    """The cells that are part of the maze so far: at first, one picked at random."""

    def __init__(self, maze: Carving, chance: Chance) -> None:
        self._maze = maze
        self.has = bytearray(maze.grid.cell_count)
        self.root = chance.below(maze.grid.cell_count)
        self.has[self.root] = True

    def outside_of(self, cell: int) -> list[int]:
        """The cell's neighbours that are not in the tree."""
        return [each for each in self._maze.grid.neighbours(cell) if not self.has[each]]

    def inside_of(self, cell: int) -> list[int]:
        return [each for each in self._maze.grid.neighbours(cell) if self.has[each]]

    def join(self, cell: int, neighbour: int) -> Step:
        """Add the cell, through its wall to the neighbour."""
        self.has[cell] = True
        return self._maze.join(cell, neighbour)


def backtracker(maze: Carving, chance: Chance) -> Steps:
    """Tunnel on at random. When stuck, go back to the last cell that has a fresh neighbour."""
    tree = Tree(maze, chance)
    stack = [tree.root]
    while stack:
        cell = stack[-1]
        if fresh := tree.outside_of(cell):
            stack.append(onward := chance.choice(fresh))
            yield tree.join(onward, cell)
            yield Act.ADVANCE, onward, cell
        else:
            stack.pop()
            yield Act.RETREAT, stack[-1] if stack else cell, cell


def prim(maze: Carving, chance: Chance) -> Steps:
    """Add a random cell from the frontier: those that touch the tree."""
    tree = Tree(maze, chance)
    frontier: list[int] = []
    seen = {cell := tree.root}
    while True:
        for neighbour in tree.outside_of(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
                yield Act.REACH, neighbour, cell
        if not frontier:
            return
        pick = chance.below(len(frontier))
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        cell = frontier.pop()
        yield Act.EXPLORE, cell, cell
        yield tree.join(cell, chance.choice(tree.inside_of(cell)))


def growing_tree(maze: Carving, chance: Chance) -> Steps:
    """Grow from the newest active cell or from a random one, as a coin decides."""
    tree = Tree(maze, chance)
    active = [tree.root]
    yield Act.REACH, tree.root, tree.root
    while active:
        pick = -1 if chance.coin() else chance.below(len(active))
        cell = active[pick]
        if fresh := tree.outside_of(cell):
            active.append(onward := chance.choice(fresh))
            yield tree.join(onward, cell)
            yield Act.REACH, onward, cell
        else:
            del active[pick]
            yield Act.EXPLORE, cell, cell


def hunt_and_kill(maze: Carving, chance: Chance) -> Steps:
    """Tunnel on at random. When stuck, hunt for the first cell that touches the tree."""
    tree = Tree(maze, chance)
    cell = tree.root
    touching: list[int] = []  # A heap, which saves scanning the grid for each hunt.
    while True:
        if fresh := tree.outside_of(cell):
            for neighbour in fresh:
                heappush(touching, neighbour)
            cell, behind = chance.choice(fresh), cell
        else:
            while touching and tree.has[touching[0]]:
                heappop(touching)
            if not touching:
                return
            cell = touching[0]
            yield Act.VISIT, cell, cell
            behind = chance.choice(tree.inside_of(cell))
        yield tree.join(cell, behind)
