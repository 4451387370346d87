"""A colour for each set of two or more cells. In a merge, the smaller takes the larger's.

That holds however the forest links its roots, so the maze inks the same under every variant.
"""

from itertools import cycle

from unionmaze.drawing.inks import SET_INKS, Ink
from unionmaze.unionfind.disjoint_set import DisjointSet
from unionmaze.unionfind.forest import Forest


def ink_by_root(forest: Forest, node: int) -> int:
    """Where there is no maze, a set's colour simply follows its root."""
    root = forest.root(node)
    return SET_INKS[root % len(SET_INKS)] if forest.size[root] > 1 else Ink.NONE


class MeasuredSets(DisjointSet):
    """By size. A root that goes under another keeps its last size, so this can look back."""

    def largest_first(self) -> list[int]:
        """Every element, by the size that its set reached while it was the root."""
        return sorted(range(len(self)), key=self._size.__getitem__, reverse=True)


class SetColours:
    def __init__(self, finished: MeasuredSets) -> None:
        # The sets that will grow largest get the most unlike colours.
        self._inks = dict(zip(finished.largest_first(), cycle(SET_INKS)))
        self._set_of: dict[int, list[int]] = {}  # A set is known by its first cell.

    def merge(self, a: int, b: int) -> tuple[list[int], int]:
        """The cells that change colour, and their new ink."""
        larger, smaller = self._set_of.get(a) or [a], self._set_of.get(b) or [b]
        if len(larger) < len(smaller):
            larger, smaller = smaller, larger
        changed = smaller + larger if len(larger) == 1 else smaller
        for cell in changed:
            self._set_of[cell] = larger
        larger += smaller
        return changed, self._inks[larger[0]]
