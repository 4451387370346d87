"""A colour for each set of two or more cells. In a merge, the smaller takes the larger's.

That holds however the forest links its roots, so the maze inks the same under every variant.
"""

from itertools import cycle

from unionmaze.drawing.inks import SET_INKS, Ink
from unionmaze.unionfind.disjoint_set import DisjointSet
from unionmaze.unionfind.forest import Forest


def ink_by_root(forest: Forest, node: int) -> int:
    """The colour of a node's set where there is no maze: it simply follows the root."""
    root = forest.root(node)
    return SET_INKS[root % len(SET_INKS)] if forest.size[root] > 1 else Ink.NONE


class MeasuredSets(DisjointSet):
    """Sets united by size, which can tell afterwards how large each root's set became."""

    def largest_first(self) -> list[int]:
        """Every element, by the size that its set reached while it was the root."""
        return sorted(range(len(self)), key=self._size.__getitem__, reverse=True)


class SetColours:
    """The colour of every set of cells, kept up to date as sets merge."""

    def __init__(self, finished: MeasuredSets) -> None:
        # The sets that will grow largest get the most unlike colours.
        self._inks = dict(zip(finished.largest_first(), cycle(SET_INKS)))
        self._set_of: dict[int, list[int]] = {}  # A set is known by its first cell.

    def merge(self, a: int, b: int) -> tuple[list[int], int]:
        """Merge two cells' sets, and give the cells that change colour and their new ink."""
        larger, smaller = self._set_of.get(a) or [a], self._set_of.get(b) or [b]
        if len(larger) < len(smaller):
            larger, smaller = smaller, larger
        changed = smaller + larger if len(larger) == 1 else smaller
        for cell in changed:
            self._set_of[cell] = larger
        larger += smaller
        return changed, self._inks[larger[0]]
