"""The graph that every algorithm works on."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress

from unionmaze.grids.shape import OUTSIDE, Point, Position, Shape


class Grid:
    """Cells and the walls between them, all as small integers. A grid never changes.

    Cells are numbered in reading order. Inner wall `w` parts `cell_a[w]` from `cell_b[w]`; walls
    are numbered by their lower cell, then clockwise round it. Links and files rely on that order.
    The outer walls take the numbers after them.

    A side is a wall as one cell sees it. Side `s` faces the cell `across[s]`, through the wall
    `wall_at[s]`. Kruskal needs no sides, so they are worked out only when first used.

    A mask has a byte for each place in the shape: 1 where there is a cell.
    """

    def __init__(self, shape: Shape, mask: bytes | None = None) -> None:
        self.shape = shape
        self.mask = mask
        everywhere = range(shape.place_count)
        self.place_of: Sequence[int] = everywhere
        self._cell_in: Sequence[int] = everywhere
        if mask is not None:
            self.place_of = array("i", compress(everywhere, mask))
            # One longer than the shape, so that index OUTSIDE gives OUTSIDE.
            self._cell_in = cell_in = array("i", [OUTSIDE]) * (len(mask) + 1)
            for cell, place in enumerate(self.place_of):
                cell_in[place] = cell
        self.cell_count = len(self.place_of)

        self.cell_a, self.cell_b = cell_a, cell_b = array("i"), array("i")
        for cell, neighbours in enumerate(self._neighbourhoods()):
            for neighbour in neighbours:
                if neighbour > cell:
                    cell_a.append(cell)
                    cell_b.append(neighbour)
        self.inner_walls = range(len(cell_a))

    def _neighbourhoods(self) -> Iterable[Sequence[int]]:
        around = chain.from_iterable(map(self.shape.neighbours, range(self.shape.rows)))
        if self.mask is None:
            return around
        cell_in = self._cell_in
        return ([cell_in[place] for place in places] for places in compress(around, self.mask))

    @cached_property
    def first_side(self) -> "array[int]":
        return array("i", accumulate(map(len, self._neighbourhoods()), initial=0))

    @cached_property
    def across(self) -> "array[int]":
        return array("i", chain.from_iterable(self._neighbourhoods()))

    @cached_property
    def wall_at(self) -> "array[int]":
        across, first_side = self.across, self.first_side
        wall_at = array("i", [0]) * len(across)
        for wall, (a, b) in enumerate(zip(self.cell_a, self.cell_b, strict=True)):
            wall_at[across.index(b, first_side[a])] = wall
            wall_at[across.index(a, first_side[b])] = wall
        side = -1
        for wall in range(len(self.inner_walls), self.wall_count):
            side = across.index(OUTSIDE, side + 1)
            wall_at[side] = wall
        return wall_at

    @property
    def wall_count(self) -> int:
        """Inner and outer walls together. An inner wall has two sides, an outer wall one."""
        return self.first_side[-1] - len(self.inner_walls)

    def sides(self, cell: int) -> range:
        """The cell's sides, clockwise."""
        first_side = self.first_side
        return range(first_side[cell], first_side[cell + 1])

    def neighbours(self, cell: int) -> list[int]:
        """The cells next to this one, clockwise, walls or no walls."""
        first_side = self.first_side
        around = self.across[first_side[cell] : first_side[cell + 1]]
        return [neighbour for neighbour in around if neighbour != OUTSIDE]

    def side_facing(self, cell: int, neighbour: int) -> int:
        return self.across.index(neighbour, self.first_side[cell], self.first_side[cell + 1])

    def wall_between(self, cell: int, neighbour: int) -> int:
        return self.wall_at[self.side_facing(cell, neighbour)]

    def position(self, cell: int) -> Position:
        return self.shape.position(self.place_of[cell])

    def positions(self) -> Iterable[Position]:
        """The position of every cell, in order."""
        everywhere = self.shape.positions()
        return everywhere if self.mask is None else compress(everywhere, self.mask)

    def cell(self, position: Position) -> int | None:
        place = self.shape.place(*position)
        cell = OUTSIDE if place == OUTSIDE else self._cell_in[place]
        return None if cell == OUTSIDE else cell

    def cell_at(self, point: Point) -> int | None:
        return self.cell(self.shape.position_at(*point))

    def centre(self, cell: int) -> Point:
        return self.shape.centre(*self.position(cell))
