"""The graph that every algorithm works on."""

import itertools
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from unionmaze.common.jobs import Job, finish, for_each, in_batches
from unionmaze.core.grids.shape import OUTSIDE, Point, Position, Shape

Exit = tuple[int, int]  # A neighbour, and the wall that leads to it.

# What a place is in a weave. A crossing's tunnel runs between its sides 0 and 2, or 1 and 3.
NO_CROSSING, TUNNEL_DOWN, TUNNEL_ACROSS = range(3)


class Sides(NamedTuple):
    """Every side of every cell. Side `s` faces the cell `across[s]`, through `wall_at[s]`."""

    first: "array[int]"  # Each cell's first side, and then the number of sides.
    across: "array[int]"  # OUTSIDE on the border,
    wall_at: "array[int]"  # where this means nothing.

    def of(self, cell: int) -> range:
        return range(self.first[cell], self.first[cell + 1])

    def facing(self, cell: int, neighbour: int) -> int:
        return self.across.index(neighbour, self.first[cell], self.first[cell + 1])


class Grid:
    """Cells and the walls between them, as small integers. `build_grid` makes one.

    Inner wall `w` parts `cell_a[w]` from the later `cell_b[w]`. Walls are numbered by their first
    cell, then clockwise round it. Links, files and the painter rely on that order.

    A mask has a byte for each place in the shape: 1 where there is a cell. So has `crossings`, in
    a weave. The cells at the two ends of a tunnel are neighbours, with one wall between them, and
    the crossing over it has only its other two neighbours.
    """

    def __init__(self, shape: Shape, mask: bytes | None, crossings: bytes | None) -> None:
        self.shape, self.mask, self.crossings = shape, mask, crossings
        self.cell_count = shape.place_count if mask is None else mask.count(1)
        self.place_of: Sequence[int] = range(shape.place_count)
        self.cell_in: Sequence[int] = range(shape.place_count)
        # Unsigned, because Python writes to such arrays faster.
        self.cell_a, self.cell_b, self.inner_walls = array("I"), array("I"), array("I")

    @cached_property
    def sides(self) -> Sides:
        """Every cell's sides. Kruskal needs none, so they are worked out only when first used."""
        return finish(self.find_sides())

    def find_sides(self) -> Job[Sides]:
        """Work out `sides` ahead of their use, in slices."""
        if "sides" not in vars(self):
            self.sides = yield from _sides_of(self)
        return self.sides

    def neighbourhoods(self) -> Iterable[Sequence[int]]:
        """For each cell in turn, what lies across each side of its outline."""
        shape, cell_in = self.shape, self.cell_in
        around: Iterable[Sequence[int]]
        around = itertools.chain.from_iterable(map(shape.neighbourhoods, range(shape.rows)))
        if self.crossings:
            around = itertools.starmap(self._through_tunnels, enumerate(around))
        if self.mask is None:
            return around
        kept = itertools.compress(around, self.mask)
        return ([cell_in[place] for place in places] for places in kept)

    def _through_tunnels(self, place: int, others: Sequence[int]) -> list[int]:
        crossings, across = self.crossings or b"", list(others)
        for side, other in enumerate(others):
            tunnel = TUNNEL_ACROSS if side % 2 else TUNNEL_DOWN
            if crossings[place] == tunnel:
                across[side] = OUTSIDE
            elif other != OUTSIDE and crossings[other] == tunnel:
                across[side] = 2 * other - place
        return across

    def around(self, cell: int) -> list[int | None]:
        """The neighbour that each side of a cell leads to, or None."""
        places = [self.shape.place(*each) for each in self.shape.around(self.position(cell))]
        if self.crossings:
            places = self._through_tunnels(self.place_of[cell], places)
        cells = (OUTSIDE if place == OUTSIDE else self.cell_in[place] for place in places)
        return [None if each == OUTSIDE else each for each in cells]

    def outer_sides(self, cell: int) -> list[int]:
        """The sides of a cell that are on the maze's border."""
        beyond = map(self.cell, self.shape.around(self.position(cell)))
        return [side for side, other in enumerate(beyond) if other is None]

    @property
    def why_not_text(self) -> str:
        """Why text and tiles cannot hold a maze on this grid, if they cannot."""
        if self.crossings:
            return "Text and tiles cannot show one passage over another."
        return "" if self.shape.is_rectilinear else "Only a maze of squares can be text or tiles."

    def is_crossing(self, cell: int) -> bool:
        return bool(self.crossings and self.crossings[self.place_of[cell]])

    def neighbours(self, cell: int) -> list[int]:
        """The cells next to this one, clockwise, walls or no walls."""
        first, across, _ = self.sides
        return [each for each in across[first[cell] : first[cell + 1]] if each != OUTSIDE]

    def exits(self, cell: int) -> list[Exit]:
        """The cell's neighbours, clockwise, each with the wall that leads to it."""
        first, across, wall_at = self.sides
        sides = range(first[cell], first[cell + 1])
        return [(other, wall_at[side]) for side in sides if (other := across[side]) != OUTSIDE]

    def wall_between(self, cell: int, neighbour: int) -> int:
        a, b = (cell, neighbour) if cell < neighbour else (neighbour, cell)
        return self.cell_b.index(b, bisect_left(self.cell_a, a))

    def fewest_moves(self, cell: int, goal: Position) -> int:
        """A lower bound on the moves from a cell to a position. A tunnel is two cells long."""
        return self.shape.fewest_moves(self.position(cell), goal) // (2 if self.crossings else 1)

    def position(self, cell: int) -> Position:
        return self.shape.position(self.place_of[cell])

    def positions(self) -> Iterable[Position]:
        """The position of every cell, in order."""
        everywhere = self.shape.positions()
        return everywhere if self.mask is None else itertools.compress(everywhere, self.mask)

    def cell(self, position: Position) -> int | None:
        place = self.shape.place(*position)
        cell = OUTSIDE if place == OUTSIDE else self.cell_in[place]
        return None if cell == OUTSIDE else cell

    def cell_at(self, point: Point) -> int | None:
        return self.cell(self.shape.position_at(*point))

    def centre(self, cell: int) -> Point:
        return self.shape.centre(*self.position(cell))


def build_grid(
    shape: Shape, mask: bytes | None = None, crossings: bytes | None = None
) -> Job[Grid]:
    """Number the cells and walls of a shape, under a mask if there is one."""
    grid = Grid(shape, mask, crossings)
    if mask is not None:
        yield from _number_cells(grid, mask)

    def add_walls(batch: list[tuple[int, Sequence[int]]]) -> None:
        firsts, seconds = [], []
        for cell, neighbours in batch:
            for neighbour in neighbours:
                if neighbour > cell:
                    firsts.append(cell)
                    seconds.append(neighbour)
        grid.cell_a.fromlist(firsts)
        grid.cell_b.fromlist(seconds)
        grid.inner_walls.fromlist([*range(len(grid.inner_walls), len(grid.cell_a))])

    yield from in_batches(enumerate(grid.neighbourhoods()), grid.cell_count, add_walls)
    return grid


def _number_cells(grid: Grid, mask: bytes) -> Job[None]:
    place_of = array("I")
    # One longer than the shape, so that index OUTSIDE gives OUTSIDE.
    cell_in = array("i", [OUTSIDE]) * (len(mask) + 1)

    def number(place: int) -> None:
        cell_in[place] = len(place_of)
        place_of.append(place)

    yield from for_each(itertools.compress(range(len(mask)), mask), grid.cell_count, number)
    grid.place_of, grid.cell_in = place_of, cell_in


def _sides_of(grid: Grid) -> Job[Sides]:
    first, across = array("I", [0]), array("i")

    def add_sides(batch: list[Sequence[int]]) -> None:
        first.extend(itertools.accumulate(map(len, batch), initial=first.pop()))
        across.extend(itertools.chain.from_iterable(batch))

    yield from in_batches(grid.neighbourhoods(), grid.cell_count, add_sides)
    wall_at = array("I", [0]) * len(across)

    def name_walls(walls: list[int]) -> None:
        for wall in walls:
            a, b = grid.cell_a[wall], grid.cell_b[wall]
            wall_at[across.index(b, first[a])] = wall_at[across.index(a, first[b])] = wall

    yield from in_batches(grid.inner_walls, len(grid.inner_walls), name_walls)
    return Sides(first, across, wall_at)
