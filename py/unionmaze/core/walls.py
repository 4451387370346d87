"""Which walls stand: in a finished maze, and in one that is being carved."""

import itertools
from array import array
from collections.abc import Iterator

from unionmaze.common.jobs import BATCH, Job, for_each
from unionmaze.core.grids import OUTSIDE, Exit, Grid
from unionmaze.core.grids.corridors import corridor_walls
from unionmaze.core.grids.geometry import Edge, outline
from unionmaze.core.steps import FALL, KEEP, Act, Step
from unionmaze.unionfind.disjoint_set import DisjointSet

UNREACHED = -1


class Walls:
    """The walls of a maze. `is_open` has a byte for each inner wall: 1 if it has fallen."""

    def __init__(self, grid: Grid, is_open: bytes | bytearray) -> None:
        self.grid = grid
        self.is_open = is_open

    @property
    def fallen_count(self) -> int:
        return self.is_open.count(1)

    def fallen(self) -> Iterator[int]:
        return itertools.compress(self.grid.inner_walls, self.is_open)

    def open_exits(self, cell: int) -> list[Exit]:
        """The cells that are one move away, clockwise, each with the wall that leads there."""
        first, across, wall_at = self.grid.sides
        exits = []
        for side in range(first[cell], first[cell + 1]):
            if (neighbour := across[side]) != OUTSIDE and self.is_open[wall := wall_at[side]]:
                exits.append((neighbour, wall))
        return exits

    def open_neighbours(self, cell: int) -> list[int]:
        """The cells that are one move away, clockwise."""
        first, across, wall_at = self.grid.sides
        is_open = self.is_open
        return [
            across[side]
            for side in range(first[cell], first[cell + 1])
            if across[side] != OUTSIDE and is_open[wall_at[side]]
        ]

    def can_cross(self, side: int) -> bool:
        sides = self.grid.sides
        return sides.across[side] != OUTSIDE and bool(self.is_open[sides.wall_at[side]])

    def standing_edges(self) -> Iterator[Edge]:
        """Each standing wall once, the border's included."""
        sides = self.grid.sides
        for cell, position in enumerate(self.grid.positions()):
            for side, edge in enumerate(outline(self.grid.shape, position), sides.first[cell]):
                if self.grid.crossings:
                    own_side = side - sides.first[cell]
                    yield from corridor_walls(self.grid, cell, own_side, self.can_cross(side))
                elif sides.across[side] < cell and not self.can_cross(side):
                    yield edge

    def exit_counts(self) -> Job[bytearray]:
        """For each cell, how many of its inner walls are open."""
        grid, exits = self.grid, bytearray(self.grid.cell_count)

        def count(wall: int) -> None:
            exits[grid.cell_a[wall]] += 1
            exits[grid.cell_b[wall]] += 1

        yield from for_each(self.fallen(), grid.cell_count, count)
        return exits

    def distances_from(self, origin: int) -> Job["array[int]"]:
        """The fewest moves from the origin to each cell, or UNREACHED."""
        flood = Flood(self)
        yield from flood.spread_from(origin)
        return flood.moves


class Flood:
    """Breadth-first search for the package's own use: it yields progress, and no steps.

    It can spread from one origin in each piece of a maze.
    """

    def __init__(self, walls: Walls) -> None:
        self._walls = walls
        # For each cell: the fewest moves from its origin, and the cell before it on such a path.
        self.moves = array("i", [UNREACHED]) * walls.grid.cell_count
        self.came_from = self.moves[:]
        self.passage_count = 0  # The fallen walls between the cells that are reached.

    def spread_from(self, origin: int) -> Job["array[int]"]:
        """Give the cells that can be reached, nearest first."""
        first, across, wall_at = yield from self._walls.grid.find_sides()
        is_open, moves, came_from = self._walls.is_open, self.moves, self.came_from
        moves[origin], came_from[origin] = 0, origin
        reached = array("I", [origin])  # It grows while it is read, and so serves as the queue.
        for done, cell in enumerate(reached, 1):
            for side in range(first[cell], first[cell + 1]):
                if (neighbour := across[side]) != OUTSIDE and is_open[wall_at[side]]:
                    self.passage_count += neighbour > cell
                    if moves[neighbour] == UNREACHED:
                        moves[neighbour], came_from[neighbour] = moves[cell] + 1, cell
                        reached.append(neighbour)
            if done % BATCH == 0:
                yield done / len(moves)
        return reached


class Carving:
    """A maze in the making. Two cells share a set exactly when one can walk between them."""

    def __init__(self, grid: Grid, sets: DisjointSet, is_open: bytes | bytearray = b"") -> None:
        self.grid = grid
        self.sets = sets
        self.is_open = bytearray(is_open or len(grid.inner_walls))
        self.fallen_beyond = 0  # How many fell after the policy's first goal was reached.

    def knock_down(self, wall: int) -> None:
        self.is_open[wall] = True

    def join(self, wall: int) -> Step:
        """Knock a wall down and merge the sets of its two cells, unless they share one already."""
        a, b = self.grid.cell_a[wall], self.grid.cell_b[wall]
        if not self.sets.union(a, b):
            return KEEP, a, b, wall
        self.is_open[wall] = True
        return FALL, a, b, wall

    def force(self, wall: int) -> Step:
        """Knock a wall down, even if that makes a loop."""
        a, b = self.grid.cell_a[wall], self.grid.cell_b[wall]
        self.is_open[wall] = True
        return FALL if self.sets.union(a, b) else Act.LOOP, a, b, wall

    def join_cells(self, cell: int, neighbour: int) -> Step:
        return self.join(self.grid.wall_between(cell, neighbour))
