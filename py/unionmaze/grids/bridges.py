"""Joins a mask that is in several pieces, so that it makes one maze."""

from array import array
from collections import deque
from itertools import compress

from unionmaze.disjoint_set import DisjointSet
from unionmaze.grids.grid import Grid
from unionmaze.grids.shape import Shape
from unionmaze.jobs import BATCH, Job, for_each

UNCLAIMED = -1


def bridged(shape: Shape, mask: bytes) -> Job[bytes]:
    """The mask with cells added for the shortest bridges between its pieces.

    The pieces spread over the empty places until they touch. Each touch offers a bridge, and
    Kruskal's algorithm picks among them, shortest first.
    """
    whole = Grid(shape)
    pieces = DisjointSet(whole.cell_count)

    def join_if_inside(wall: int) -> None:
        if mask[a := whole.cell_a[wall]] and mask[b := whole.cell_b[wall]]:
            pieces.union(a, b)

    yield from for_each(whole.inner_walls, len(whole.inner_walls), join_if_inside)
    if pieces.count - mask.count(0) == 1:
        return mask

    came_from = array("i", range(whole.cell_count))
    gap = array("i", [0]) * whole.cell_count
    piece = array("i", [UNCLAIMED]) * whole.cell_count
    frontier = deque(compress(range(whole.cell_count), mask))
    for place in frontier:
        piece[place] = pieces.find(place)
    offers = []
    for done in range(whole.cell_count):
        place = frontier.popleft()
        for other in whole.neighbours(place):
            if piece[other] == UNCLAIMED:
                piece[other], came_from[other], gap[other] = piece[place], place, gap[place] + 1
                frontier.append(other)
            elif piece[other] != piece[place]:
                offers.append((gap[place] + gap[other], place, other))
        if done % BATCH == 0:
            yield done / whole.cell_count

    joined = bytearray(mask)
    for _, *ends in sorted(offers):
        if pieces.union(piece[ends[0]], piece[ends[1]]):
            for place in ends:
                while not joined[place]:
                    joined[place] = True
                    place = came_from[place]
    return bytes(joined)
