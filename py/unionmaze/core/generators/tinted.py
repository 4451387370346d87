"""A tinted picture: the maze is whole, and its solution winds through every part of the picture."""

from collections import defaultdict
from functools import partial
from heapq import heappop, heappush
from itertools import pairwise, product
from math import inf

from unionmaze.common.chance import Chance
from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import BATCH, Job, for_each
from unionmaze.core.grids import Grid
from unionmaze.unionfind.disjoint_set import DisjointSet

MOST_PARTS, TRIES = 100, 8
# A cell costs a random number from 0 to 1. It costs more if it is outside the picture, if it is
# beside the border or the path so far, which might then wall itself in, and if it is far off.
OUTSIDE_COST, BORDER_COST, CROWDING_COST, DISTANCE_COST = 0.9, 3, 0.8, 0.08
WIDEST_GAP_IN_A_LINE = 3  # From an accent down to its letter, between centres.


def first_walls(grid: Grid, mask: bytes, chance: Chance) -> Job[list[int]]:
    """The walls along a path from the first cell to the last, through every part of the mask."""
    yield from grid.find_sides()
    parts = yield from _parts_of(grid, mask)
    if len(parts) > MOST_PARTS:
        raise SettingError(f"A tinted picture can be in at most {MOST_PARTS} parts.", "mask")
    goals = _in_order(parts, grid)
    for _ in range(TRIES):
        path = yield from _Route(grid, mask, chance).through(goals)
        if not any(map(set(path).isdisjoint, parts)):
            return [grid.wall_between(*move) for move in pairwise(path)]
    raise SettingError("No path can go through every part of this picture.", "mask")


def _in_order(parts: list[list[int]], grid: Grid) -> list[int]:
    """The parts' corners: along the first line of parts, back along the next, and so on."""
    lines, bottom = list[list[list[int]]](), -inf
    for part in parts:  # They come in the order of their tops.
        heights = [round(grid.centre(cell)[1], 6) for cell in part]
        if min(heights) > bottom + WIDEST_GAP_IN_A_LINE:
            lines.append([])
        lines[-1].append(_corners_of(grid, part))
        bottom = max(bottom, *heights)

    order = [0]
    for number, line in enumerate(lines):
        line.sort(key=lambda corners: round(sum(grid.centre(each)[0] for each in corners), 6))
        for corners in reversed(line) if number % 2 else line:
            while corners:
                last = grid.position(order[-1])
                order.append(min(corners, key=partial(grid.fewest_moves, goal=last)))
                corners.remove(order[-1])
    return order


def _parts_of(grid: Grid, mask: bytes) -> Job[list[list[int]]]:
    sets, parts = DisjointSet(grid.cell_count), defaultdict[int, list[int]](list)

    def join(wall: int) -> None:
        if mask[a := grid.cell_a[wall]] and mask[b := grid.cell_b[wall]]:
            sets.union(a, b)

    def sort(cell: int) -> None:
        if mask[cell]:
            parts[sets.find(cell)].append(cell)

    yield from for_each(grid.inner_walls, len(grid.inner_walls), join)
    yield from for_each(range(grid.cell_count), grid.cell_count, sort)
    return list(parts.values())


def _corners_of(grid: Grid, part: list[int]) -> list[int]:
    """The part's farthest cells on the slant. A path to the border would cut the maze in two."""
    inland = [cell for cell in part if len(grid.neighbours(cell)) == len(grid.sides.of(cell))]
    centres = [(grid.centre(cell), cell) for cell in inland or part]
    return [
        max((round(across * x + down * y, 6), cell) for (x, y), cell in centres)[1]
        for across, down in product((-1, 1), repeat=2)
    ]


class _Route:
    """A path that never crosses itself, laid a leg at a time."""

    def __init__(self, grid: Grid, mask: bytes, chance: Chance) -> None:
        self._grid, self._mask, self._chance = grid, mask, chance
        self._path = {0: None}  # Its cells, in order.
        self._end = grid.cell_count - 1

    def through(self, goals: list[int]) -> Job[list[int]]:
        """Go to each goal that can still be reached, and then to the end."""
        for goal in [*(each for each in goals if each != self._end), self._end]:
            while goal not in self._path:
                came_from = yield from self._spread_to(goal)
                if goal in came_from:
                    self._follow(came_from, goal)
                elif self._end in came_from:  # The path has walled the goal in.
                    break
                else:  # It has walled itself in.
                    self._path.popitem()
        return list(self._path)

    def _spread_to(self, goal: int) -> Job[dict[int, int]]:
        """Spread as Prim's algorithm does, cheapest cell first, so as to wander as a maze does."""
        head = next(reversed(self._path))
        came_from, frontier = {head: head}, [(0.0, head)]
        while frontier and goal not in came_from:
            _, cell = heappop(frontier)
            for onward in self._grid.neighbours(cell) if cell != self._end else ():
                if onward not in came_from and onward not in self._path:
                    came_from[onward] = cell
                    heappush(frontier, (self._cost_of(onward, head, goal), onward))
                    if len(came_from) % BATCH == 0:
                        yield len(came_from) / self._grid.cell_count
        return came_from

    def _follow(self, came_from: dict[int, int], goal: int) -> None:
        leg = [goal]
        while came_from[leg[-1]] not in self._path:
            leg.append(came_from[leg[-1]])
        self._path |= dict.fromkeys(reversed(leg))

    def _cost_of(self, cell: int, head: int, goal: int) -> float:
        beside = self._grid.neighbours(cell)
        is_on_border = len(beside) < len(self._grid.sides.of(cell))
        is_crowded = any(each in self._path and each != head for each in beside)
        moves = self._grid.fewest_moves(cell, self._grid.position(goal))
        cost = self._chance.fraction() + DISTANCE_COST * moves + BORDER_COST * is_on_border
        return cost + OUTSIDE_COST * (not self._mask[cell]) + CROWDING_COST * is_crowded
