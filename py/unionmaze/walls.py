"""Which walls stand, and the sets of cells that they leave."""

from array import array
from collections import deque
from itertools import compress

from unionmaze.disjoint_set import DisjointSet
from unionmaze.grids import Grid
from unionmaze.jobs import BATCH, Job
from unionmaze.steps import Act, Step

UNREACHED = -1

# Looking a name up in an enum is slow, and these two are needed once for every wall.
FALL, KEEP = Act.FALL, Act.KEEP


class Walls:
    """The walls of a grid, all standing at first.

    Two cells are in the same set exactly when one can walk from one to the other.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.sets = DisjointSet(grid.cell_count)
        self.is_open = bytearray(len(grid.inner_walls))

    def knock_down(self, wall: int, allow_loop: bool = False) -> Step:
        """Knock the wall down if that joins two sets, and say what happened."""
        a, b = self.grid.cell_a[wall], self.grid.cell_b[wall]
        if self.sets.union(a, b):
            self.is_open[wall] = True
            return FALL, a, b
        if allow_loop:
            self.is_open[wall] = True
            return Act.LOOP, a, b
        return KEEP, a, b

    def knock_through(self, cell: int, neighbour: int) -> Step:
        return self.knock_down(self.grid.wall_between(cell, neighbour))

    @property
    def fallen_count(self) -> int:
        return self.is_open.count(1)

    @property
    def loop_count(self) -> int:
        """How many walls fell without joining two sets."""
        return self.fallen_count - (self.grid.cell_count - self.sets.count)

    def fallen(self) -> "compress[int]":
        return compress(self.grid.inner_walls, self.is_open)

    def ways_from(self, cell: int) -> list[int]:
        """The cells that are one move away, clockwise."""
        grid, is_open = self.grid, self.is_open
        across, wall_at = grid.across, grid.wall_at
        return [
            across[side]
            for side in grid.sides(cell)
            if across[side] >= 0 and is_open[wall_at[side]]
        ]

    def can_cross(self, side: int) -> bool:
        return self.grid.across[side] >= 0 and bool(self.is_open[self.grid.wall_at[side]])

    def exit_counts(self) -> list[int]:
        """For each cell, how many of its inner walls are open."""
        exits = [0] * self.grid.cell_count
        for cells in self.grid.cell_a, self.grid.cell_b:
            for cell in compress(cells, self.is_open):
                exits[cell] += 1
        return exits

    def distances_from(self, origin: int) -> Job["array[int]"]:
        """The fewest moves to each cell, or UNREACHED."""
        distances = array("i", [UNREACHED]) * self.grid.cell_count
        distances[origin] = 0
        frontier, done = deque([origin]), 0
        while frontier:
            cell = frontier.popleft()
            for neighbour in self.ways_from(cell):
                if distances[neighbour] == UNREACHED:
                    distances[neighbour] = distances[cell] + 1
                    frontier.append(neighbour)
            done += 1
            if done % BATCH == 0:
                yield done / len(distances)
        return distances
