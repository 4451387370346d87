"""A hidden picture: the solution goes through every cell of it, and so draws it.

The method is Okamoto and Uehara's. Cut the grid into blocks of 2×2 cells, each a small loop. Two
loops that run side by side can be spliced into one, so Kruskal's algorithm can splice all of the
picture's blocks into one line. Here that line begins as a spine from the left edge to the right,
which keeps the ends apart. The blocks outside are spliced in the same way and then cut into
lengths, so that they look just like the picture.
"""

from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from unionmaze.common.chance import Chance
from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import Grid, Position, Shape, build_grid
from unionmaze.core.grids.bridges import bridged
from unionmaze.core.grids.square import Square
from unionmaze.unionfind.disjoint_set import DisjointSet

# Sides and corners both count clockwise, so side s runs from corner s to corner s + 1.
UP, RIGHT, DOWN, LEFT = range(4)
TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT = range(4)

DECOY_LENGTH = 30  # In cells, on average. Shorter ones have enough dead ends to give it away.
# What a block of the spine costs, beside 1 or so inside the picture.
BESIDE_COST, ASTRAY_COST, STRANDING_COST = 6, 500, 50_000


class Passage(NamedTuple):
    """How the spine goes through one block: in at one corner, and out at the next."""

    block: int
    entry: int
    exit: int

    @property
    def shortcut(self) -> int:
        """The side between the two corners. The spine goes round by the other three."""
        return self.entry if self.exit == (self.entry + 1) % 4 else self.exit


def ends_of(shape: Shape, mask: bytes) -> tuple[Position, Position]:
    """On the left and right edges, level with the picture's own left and right."""
    blocks, picture = _blocks_of(shape, mask)
    if 1 not in picture:
        raise SettingError("The picture is too thin to hide. Try a larger grid.", "mask")
    columns = [each for at in range(blocks.columns) if 1 in (each := picture[at :: blocks.columns])]
    return (2 * columns[0].index(1), 0), (2 * columns[-1].rindex(1), shape.columns - 1)


def _blocks_of(shape: Shape, mask: bytes, least: int = 2) -> tuple[Shape, bytes]:
    """The blocks, and which of them have at least so many cells in the picture."""
    blocks, width, picture = Square(shape.rows // 2, shape.columns // 2), shape.columns, bytearray()
    for first in range(0, 2 * blocks.rows * width, 2 * width):
        corners = (mask[first + by : first + by + width - 1 : 2] for by in (0, 1, width, width + 1))
        picture.extend(sum(each) >= least for each in zip(*corners, strict=False))
    return blocks, bytes(picture)


def first_walls(grid: Grid, mask: bytes, chance: Chance) -> Job[list[int]]:
    """The walls that fall first: those along the solution, and along the decoys."""
    shape, picture = _blocks_of(grid.shape, mask)
    blocks, joined = (yield from build_grid(shape)), (yield from bridged(shape, picture))
    start, end = ends_of(grid.shape, mask)
    first, last = shape.place(start[0] // 2, 0), shape.place(end[0] // 2, shape.columns - 1)
    spine = yield from _spine(blocks, joined, first, last, chance)

    loops = _Loops(grid, blocks)
    yield from for_each(range(blocks.cell_count), blocks.cell_count, loops.add)
    loops.lay_spine(spine, _blocks_of(grid.shape, mask, least=3)[1], joined)
    if grid.shape.columns % 2:
        beyond = grid.shape.place(*end)
        loops.is_open[grid.wall_between(beyond - 1, beyond)] = True
    yield from for_each(chance.shuffled(blocks.inner_walls), len(blocks.inner_walls), loops.splice)

    walls: list[int] = []

    def keep_or_cut(wall: int) -> None:
        if loops.is_open[wall] and (loops.is_on_spine(wall) or chance.below(DECOY_LENGTH)):
            walls.append(wall)

    yield from for_each(chance.shuffled(grid.inner_walls), len(grid.inner_walls), keep_or_cut)
    return walls


def _spine(
    blocks: Grid, picture: bytes, first: int, last: int, chance: Chance
) -> Job[list[Passage]]:
    """The cheapest line of blocks, by Dijkstra's algorithm.

    Nothing can be spliced to a block's shortcut, so that should not face the picture.
    """
    came_by: dict[int, Passage] = {}
    frontier = [(0.0, first, TOP_LEFT, Passage(-1, 0, 0))]
    while last not in came_by:
        cost, block, entry, before = heappop(frontier)
        if block in came_by:
            continue
        came_by[block], around = before, blocks.around(block)
        for side, onward in enumerate(around):
            if onward is not None and onward not in came_by:
                passage = Passage(block, entry, TOP_RIGHT if side in (UP, RIGHT) else BOTTOM_LEFT)
                facing = around[passage.shortcut]
                strands = facing not in (None, onward, before.block) and picture[facing or 0]
                price = 0.5 + chance.fraction() + STRANDING_COST * strands
                if not picture[onward]:
                    is_beside = any(picture[each] for each in blocks.neighbours(onward))
                    price += BESIDE_COST if is_beside else ASTRAY_COST
                arrival = TOP_LEFT if side in (RIGHT, DOWN) else BOTTOM_RIGHT
                heappush(frontier, (cost + price, onward, arrival, passage))
        yield len(came_by) / blocks.cell_count

    spine = [Passage(last, entry, TOP_RIGHT)]
    while (before := came_by[spine[-1].block]).block >= 0:
        spine.append(before)
    return spine[::-1]


class _Loops:
    """The open walls of a maze of blocks, and which blocks lie on one loop or on the spine."""

    def __init__(self, grid: Grid, blocks: Grid) -> None:
        self._grid, self._blocks = grid, blocks
        self.is_open = bytearray(len(grid.inner_walls))
        self._sets, self._spine = DisjointSet(blocks.cell_count), 0
        self._is_drawn = bytearray(blocks.cell_count)

    def _cell(self, block: int, corner: int) -> int:
        row, column = self._blocks.position(block)
        down, along = ((0, 0), (0, 1), (1, 1), (1, 0))[corner % 4]
        return (2 * row + down) * self._grid.shape.columns + 2 * column + along

    def _along(self, block: int, side: int) -> int:
        """The wall that a loop goes through as it runs along one side of a block."""
        return self._grid.wall_between(self._cell(block, side), self._cell(block, side + 1))

    def add(self, block: int) -> None:
        for side in range(4):
            self.is_open[self._along(block, side)] = True

    def lay_spine(self, spine: list[Passage], solid: bytes, picture: bytes) -> None:
        """It is a thin line where the picture is not solid, unless more hangs on it there."""
        self._is_drawn[:], self._spine = picture, spine[0].block
        on_spine = {passage.block for passage in spine}
        for passage in spine:
            block, beside = passage.block, self._blocks.neighbours(passage.block)
            is_needed = any(picture[each] and each not in on_spine for each in beside)
            is_thin = not (solid[block] or (picture[block] and is_needed))
            self._is_drawn[block] = True
            for side in range(4):
                self.is_open[self._along(block, side)] = (side == passage.shortcut) == is_thin
            self._sets.union(block, self._spine)
        for here, there in pairwise(spine):
            cells = self._cell(here.block, here.exit), self._cell(there.block, there.entry)
            self.is_open[self._grid.wall_between(*cells)] = True

    def splice(self, border: int) -> None:
        """Join the loops of two blocks, if both are in the picture or both outside it."""
        a, b = self._blocks.cell_a[border], self._blocks.cell_b[border]
        side = DOWN if b == a + self._blocks.shape.columns else RIGHT
        ours, theirs = self._along(a, side), self._along(b, side + 2)
        is_alike = self._is_drawn[a] == self._is_drawn[b]
        if is_alike and self.is_open[ours] and self.is_open[theirs] and self._sets.union(a, b):
            self.is_open[ours] = self.is_open[theirs] = False
            for here, there in (side, side + 3), (side + 1, side + 2):
                cells = self._cell(a, here), self._cell(b, there)
                self.is_open[self._grid.wall_between(*cells)] = True

    def is_on_spine(self, wall: int) -> bool:
        row, column = self._grid.position(self._grid.cell_a[wall])
        return self._sets.connected(self._blocks.shape.place(row // 2, column // 2), self._spine)
