"""Whether a solution wanders enough to be worth finding."""

from collections.abc import Callable
from math import dist

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Grid
from unionmaze.core.measures import GAP_DIGITS, PathTree
from unionmaze.core.walls import Walls

DETOUR, BEGINNERS_DETOUR = 2, 1.5  # The solution's moves, over those needed with no walls.
FEWEST_QUARTERS = 3
TOO_DIRECT = "The solution does not wind as it should: the outline or the kind does not allow it."


class Winding:
    """Judges the solutions of any mazes on one grid."""

    def __init__(self, grid: Grid, least_detour: float) -> None:
        self._grid, self._least_detour = grid, least_detour
        self._direct_moves: dict[int, list[int]] = {}  # For each end that has been asked about.

    def shortfall(self, tree: PathTree, start: int) -> Job[float]:
        """How far a solution is from winding: 0 if it does, and more the more it lacks."""
        grid, end, path = self._grid, tree.end, [start]
        while path[-1] != end:
            path.append(tree.onward[path[-1]])
        if end not in self._direct_moves:
            no_walls = Walls(grid, b"\1" * len(grid.inner_walls))
            self._direct_moves[end] = list((yield from no_walls.distances_from(end)))
        detour = (len(path) - 1) / max(1, self._direct_moves[end][start])
        if detour < self._least_detour:
            return 2 + self._least_detour - detour

        goal, position = grid.centre(end), grid.position(end)
        gaps: list[Callable[[int], float]] = [
            lambda cell: round(dist(grid.centre(cell), goal), GAP_DIGITS),
            lambda cell: grid.shape.fewest_moves(grid.position(cell), position),
        ]
        is_easy = any(_is_found_by_heading(tree, start, gap) for gap in gaps)
        return is_easy + (len(self._quarters_of(path)) < FEWEST_QUARTERS)

    def _quarters_of(self, path: list[int]) -> set[tuple[bool, bool]]:
        """A cell that lies on the line between two quarters is in neither."""
        width, height = self._grid.shape.size
        offsets = ((x - width / 2, y - height / 2) for x, y in map(self._grid.centre, path))
        return {(x > 0, y > 0) for x, y in offsets if min(abs(x), abs(y)) > 0.3}


def _is_found_by_heading(tree: PathTree, cell: int, gap: Callable[[int], float]) -> bool:
    """Whether one gets there by always taking the turn nearest the end, with luck in every tie."""
    seen = {cell}
    while cell != tree.end:
        right = tree.onward[cell]
        if not (turns := [each for each in tree.walls.open_neighbours(cell) if each not in seen]):
            return False
        seen.add(cell := min((gap(turn), turn != right, turn) for turn in turns)[-1])
    return True
