"""Starts a textbook's union-find from an array that is given, as an exam question does."""

from collections.abc import Sequence
from typing import Any

from unionmaze.unionfind.forest import Forest, parent_of
from unionmaze.unionfind.variants import Variant


def start_from(entries: Sequence[int], variant: Variant, sets: Any) -> None:
    """Write the entries into fresh sets, in the variant's own notation.

    A size is counted. A rank is the tree's height, or more if a negative entry says so.
    """
    forest = Forest.of([parent_of(*each) for each in enumerate(entries)])
    paths = list(map(forest.path, range(len(entries))))
    ranks = [max(0, -1 - entry) for entry in entries]
    for path in paths:
        ranks[path[-1]] = max(ranks[path[-1]], len(path) - 1)

    for node, path in enumerate(paths):
        if variant.is_quick_find:
            sets.id[node] = path[-1]
        elif path[1:]:
            sets.parent[node] = path[1]
        elif sets.parent[node] < 0:
            negatives = {"size": -forest.size[node], "rank": -1 - ranks[node]}
            sets.parent[node] = negatives.get(variant.union, min(entries[node], -1))
        elif variant.union == "size":
            sets.size[node] = forest.size[node]
        elif variant.union == "rank":
            sets.rank[node] = ranks[node]
