"""Joins a mask that is in several pieces, so that it makes one maze."""

import itertools
import re
from array import array
from collections import defaultdict, deque

from unionmaze.common.jobs import BATCH, Job, for_each
from unionmaze.core.grids.grid import Grid, build_grid
from unionmaze.core.grids.shape import Shape
from unionmaze.unionfind.disjoint_set import DisjointSet

UNCLAIMED = -1
LEAST_BODY = 0.7  # Of the cells. With less, the thin parts are the maze, and no bridges.


def bridged(shape: Shape, mask: bytes) -> Job[bytes]:
    """The mask with cells added for the shortest bridges between its pieces.

    The pieces spread over the empty places until they touch. Each touch offers a bridge, and
    Kruskal's algorithm picks among them, shortest first.
    """
    whole = yield from build_grid(shape)
    pieces = DisjointSet(whole.cell_count)

    def join_if_inside(wall: int) -> None:
        if mask[a := whole.cell_a[wall]] and mask[b := whole.cell_b[wall]]:
            pieces.union(a, b)

    yield from for_each(whole.inner_walls, len(whole.inner_walls), join_if_inside)
    if pieces.count - mask.count(0) == 1:
        return mask

    yield from whole.find_sides()
    came_from = array("I", [0]) * whole.cell_count
    gap = array("I", [0]) * whole.cell_count
    piece = array("i", [UNCLAIMED]) * whole.cell_count
    frontier: deque[int] = deque()

    def claim(place: int) -> None:
        piece[place] = pieces.find(place)
        frontier.append(place)

    yield from for_each(itertools.compress(range(len(mask)), mask), len(mask), claim)
    offers: dict[int, list[tuple[int, int]]] = defaultdict(list)  # By their length.
    for done in range(whole.cell_count):
        place = frontier.popleft()
        for other in whole.neighbours(place):
            if piece[other] == UNCLAIMED:
                piece[other], came_from[other], gap[other] = piece[place], place, gap[place] + 1
                frontier.append(other)
            elif piece[other] != piece[place]:
                offers[gap[place] + gap[other]].append((place, other))
        if done % BATCH == 0:
            yield done / whole.cell_count

    joined = bytearray(mask)

    def build_if_needed(ends: tuple[int, int]) -> None:
        if pieces.union(piece[ends[0]], piece[ends[1]]):
            for place in ends:
                while not joined[place]:
                    joined[place] = True
                    place = came_from[place]

    for length in sorted(offers):
        yield from for_each(sorted(offers[length]), len(offers[length]), build_if_needed)
    return bytes(joined)


def bridge_flags(grid: Grid, asked_for: bytes) -> bytes | None:
    """For each cell, whether it is part of a bridge; or None if the mask has no bridges.

    A bridge is what was added to the mask, or on squares what is only one cell wide.
    """
    body, mask, width = asked_for, grid.mask or asked_for, grid.shape.columns + 1
    if grid.shape.is_rectilinear:
        rows = (asked_for[at : at + width - 1] for at in grid.shape.row_starts[:-1])
        spaced = b"\0".join(rows)  # So that no row touches the next.
        cells, row = int.from_bytes(spaced), 8 * width
        blocks = cells & cells << 8 & cells << row & cells << row + 8
        thick = blocks | blocks >> 8 | blocks >> row | blocks >> row + 8
        kinds = (cells + thick).to_bytes(len(spaced))  # 1 is thin, and 2 is thick.
        if re.search(b"\2\1{2,}\2", kinds):
            wide = bytearray(thick.to_bytes(len(spaced)))
            del wide[width - 1 :: width]
            body = bytes(wide)
    if body == mask or body.count(1) < LEAST_BODY * grid.cell_count:
        return None
    return bytes(itertools.compress(body.translate(bytes([1, 0]).ljust(256)), mask))
