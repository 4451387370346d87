"""A colour for each set of two or more cells. In a merge, the smaller takes the larger's.

That holds however the forest links its roots, so the maze looks the same under every variant.
"""

from collections.abc import Iterator
from itertools import cycle

from unionmaze.drawing.inks import SET_INKS
from unionmaze.jobs import Job, for_each
from unionmaze.replay.timeline import Track

Merge = tuple[int, int, int]  # How many steps came before it, and a cell of each set.


def colour_sets(floors: Track, merges: list[Merge]) -> Job[None]:
    # A set is known by its first cell. Those that will grow largest get the most unlike colours.
    sizes = {}
    for _, larger, smaller in _merging(len(floors.values), merges):
        sizes[larger[0]] = len(larger) + len(smaller)
    inks = dict(zip(sorted(sizes, key=lambda first: -sizes[first]), cycle(SET_INKS)))

    def recolour(merge: tuple[int, list[int], list[int]]) -> None:
        when, larger, smaller = merge
        for cell in smaller + larger if len(larger) == 1 else smaller:
            floors.write(when, cell, inks[larger[0]])

    yield from for_each(_merging(len(floors.values), merges), len(merges), recolour)


def _merging(cell_count: int, merges: list[Merge]) -> Iterator[tuple[int, list[int], list[int]]]:
    """For each merge: when, and the cells of the larger and of the smaller set."""
    set_of = [[cell] for cell in range(cell_count)]
    for when, a, b in merges:
        larger, smaller = set_of[a], set_of[b]
        if len(larger) < len(smaller):
            larger, smaller = smaller, larger
        yield when, larger, smaller
        for cell in smaller:
            set_of[cell] = larger
        larger += smaller
