"""A DisjointSet that is watched while it works, one pointer at a time."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from unionmaze.disjoint_set import DisjointSet, UnionBy
from unionmaze.replay.timeline import Timeline
from unionmaze.steps import Act, Steps

# Only the variant with neither trick comes near this, and only on a large maze.
HOP_LIMIT = 10_000_000


class Variant(NamedTuple):
    union_by: UnionBy = "size"
    compress: bool = True


class Count(IntEnum):
    SETS = 0
    FINDS = 1
    HOPS = 2  # Pointers followed on the way up.
    TALLEST = 3  # The most pointers between any cell and its root.


class TooManyHopsError(Exception):
    pass


def climb(parent: Sequence[int], node: int) -> list[int]:
    """The nodes from this one up to its root. Unlike `find`, this changes nothing."""
    path = [node]
    while parent[node] != node:
        node = parent[node]
        path.append(node)
    return path


class Forest:
    """Does a maze's unions again on a variant of DisjointSet, and records what they change."""

    def __init__(self, timeline: Timeline, size: int, variant: Variant) -> None:
        self.variant = variant
        self._sets = DisjointSet(size, *variant)
        self._heights = _Heights(size)
        self.parent = timeline.track(list(self._sets._parent))
        self.weight = timeline.track(list(self._sets._weight))
        self.subtree_size = timeline.track([1] * size)
        self.counts = timeline.track([size, 0, 0, 0])

    def union(self, a: int, b: int) -> Steps:
        """Yields a step for each part before the link, which belongs to the wall's own step."""
        yield Act.PICK, a, b
        roots = []
        for cell, find, compress in (
            (a, Act.FIND_A, Act.COMPRESS_A),
            (b, Act.FIND_B, Act.COMPRESS_B),
        ):
            path = climb(self._sets._parent, cell)
            self._add(Count.FINDS, 1)
            self._add(Count.HOPS, len(path) - 1)
            if self.counts.values[Count.HOPS] > HOP_LIMIT:
                raise TooManyHopsError
            yield find, a, b

            roots.append(self._sets.find(cell))
            if len(path) > 2 and self._sets._parent[cell] == path[-1]:
                self._note_compression(path)
                yield compress, a, b

        if self._sets.union(*roots):
            root = self._sets._parent[roots[0]]
            self._note_link(root, child=roots[1] if root == roots[0] else roots[0])

    def _note_compression(self, path: list[int]) -> None:
        root, sizes = path[-1], self.subtree_size
        old_sizes = [sizes.values[node] for node in path]
        for index, node in enumerate(path[:-2]):
            self.parent[node] = root
            sizes[path[index + 1]] = old_sizes[index + 1] - old_sizes[index]
        self._heights.flatten(path)
        self._note_tallest()

    def _note_link(self, root: int, child: int) -> None:
        self.parent[child] = root
        self.weight[root] = self._sets._weight[root]
        self.subtree_size[root] = self.subtree_size.values[root] + self.subtree_size.values[child]
        self._add(Count.SETS, -1)
        self._heights.link(root, child)
        self._note_tallest()

    def _note_tallest(self) -> None:
        self._add(Count.TALLEST, self._heights.tallest - self.counts.values[Count.TALLEST])

    def _add(self, count: Count, amount: int) -> None:
        if amount:
            self.counts[count] = self.counts.values[count] + amount


class _Heights:
    """Every node's true height, kept up to date without walking the trees.

    A node tallies its children by height. The roots are tallied as children of one imagined node.
    """

    TOP = -1

    def __init__(self, size: int) -> None:
        self._height = [0] * size
        self._tallies: dict[int, dict[int, int]] = defaultdict(dict, {self.TOP: {0: size}})

    @property
    def tallest(self) -> int:
        return max(self._tallies[self.TOP])

    def link(self, root: int, child: int) -> None:
        self._move(child, self.TOP, root)
        self._move(root, self.TOP, self.TOP)

    def flatten(self, path: list[int]) -> None:
        root = path[-1]
        for index, node in enumerate(path[:-1]):
            self._move(node, path[index + 1], root)
        self._move(root, self.TOP, self.TOP)

    def _move(self, node: int, old_parent: int, new_parent: int) -> None:
        """Take the node from one tally, work out its height afresh, and put it in another."""
        tally, height = self._tallies[old_parent], self._height[node]
        tally[height] -= 1
        if not tally[height]:
            del tally[height]
        children = self._tallies.get(node)
        self._height[node] = height = max(children) + 1 if children else 0
        tally = self._tallies[new_parent]
        tally[height] = tally.get(height, 0) + 1
