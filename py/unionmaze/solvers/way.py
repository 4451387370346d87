"""What all solvers share."""

from collections.abc import Generator, Mapping

from unionmaze.steps import Step

Way = list[int]  # Cells from the start to the end, none of them twice.
Search = Generator[Step | None, None, Way | None]


def retrace(came_from: Mapping[int, int], cell: int) -> Way:
    """The way to the cell from where the search began, which is the cell that came from itself."""
    way = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        way.append(cell)
    return way[::-1]
