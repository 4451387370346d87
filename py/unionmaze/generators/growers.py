"""Generators that grow one tree outwards from a single cell. They differ in where it grows next."""

from heapq import heappop, heappush

from unionmaze.chance import Chance
from unionmaze.steps import Act, Step, Steps
from unionmaze.walls import Walls


class Tree:
    """The cells that are part of the maze so far: at first, one picked at random."""

    def __init__(self, walls: Walls, chance: Chance) -> None:
        self._walls = walls
        self.has = bytearray(walls.grid.cell_count)
        self.root = chance.below(walls.grid.cell_count)
        self.has[self.root] = True

    def outside_of(self, cell: int) -> list[int]:
        """The cell's neighbours that are not in the tree."""
        return [each for each in self._walls.grid.neighbours(cell) if not self.has[each]]

    def inside_of(self, cell: int) -> list[int]:
        return [each for each in self._walls.grid.neighbours(cell) if self.has[each]]

    def join(self, cell: int, neighbour: int) -> Step:
        """Add the cell, through its wall to the neighbour."""
        self.has[cell] = True
        return self._walls.knock_through(cell, neighbour)


def backtracker(walls: Walls, chance: Chance) -> Steps:
    """Tunnel on at random. When stuck, go back to the last cell that has a fresh neighbour."""
    tree = Tree(walls, chance)
    stack = [tree.root]
    while stack:
        cell = stack[-1]
        if fresh := tree.outside_of(cell):
            stack.append(onward := chance.choice(fresh))
            yield tree.join(onward, cell)
            yield Act.PUSH, onward, cell
        else:
            stack.pop()
            yield Act.POP, stack[-1] if stack else cell, cell


def prim(walls: Walls, chance: Chance) -> Steps:
    """Add a random cell from the frontier: those that touch the tree."""
    tree = Tree(walls, chance)
    frontier: list[int] = []
    seen = {cell := tree.root}
    while True:
        for neighbour in tree.outside_of(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
                yield Act.LIST, neighbour, cell
        if not frontier:
            return
        pick = chance.below(len(frontier))
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        cell = frontier.pop()
        yield Act.UNLIST, cell, cell
        yield tree.join(cell, chance.choice(tree.inside_of(cell)))


def growing_tree(walls: Walls, chance: Chance) -> Steps:
    """Grow from the newest active cell or from a random one, as a coin decides."""
    tree = Tree(walls, chance)
    active = [tree.root]
    yield Act.LIST, tree.root, tree.root
    while active:
        pick = -1 if chance.coin() else chance.below(len(active))
        cell = active[pick]
        if fresh := tree.outside_of(cell):
            active.append(onward := chance.choice(fresh))
            yield tree.join(onward, cell)
            yield Act.LIST, onward, cell
        else:
            del active[pick]
            yield Act.UNLIST, cell, cell


def hunt_and_kill(walls: Walls, chance: Chance) -> Steps:
    """Tunnel on at random. When stuck, hunt for the first cell that touches the tree."""
    tree = Tree(walls, chance)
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
            yield Act.HUNT, cell, cell
            behind = chance.choice(tree.inside_of(cell))
        yield tree.join(cell, behind)
