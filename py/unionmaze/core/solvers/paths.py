"""What all solvers share."""

from collections.abc import Generator, Mapping

from unionmaze.core.steps import Step

CellPath = list[int]  # Cells from the start to the end, none of them twice.
SolverSteps = Generator[Step | None, None, CellPath | None]


def retrace(came_from: Mapping[int, int], cell: int) -> CellPath:
    """The path to the cell from where the search began, which is the cell that came from itself."""
    path = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        path.append(cell)
    return path[::-1]
