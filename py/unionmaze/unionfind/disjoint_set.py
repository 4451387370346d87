"""The disjoint-set forest, also called union-find.

Every element points at a parent. Following the pointers ends at a root, which points at itself
and names the set. Two elements are in the same set exactly when they have the same root.
"""

from copy import deepcopy
from typing import Literal

from unionmaze.common.errors import MazeError, one_of, quoted, whole_number

UnionBy = Literal["size", "rank", "none"]

MOST_ELEMENTS = 100_000_000


class DisjointSet:
    """The elements 0 to n - 1, each at first in a set of its own.

    >>> sets = DisjointSet(10)
    >>> sets.union(1, 2), sets.union(2, 3), sets.union(3, 1)
    (True, True, False)
    >>> sets.connected(1, 3), sets.connected(1, 4)
    (True, False)
    >>> sets.count, len(sets)
    (8, 10)

    Union by size or by rank keeps every tree at most log2(n) high. With path compression as
    well, m operations take O(m α(n)) time, and α(n) is at most 4 for any n that fits in a
    computer. With neither, one operation can take O(n).
    """

    def __init__(self, n: int, union_by: UnionBy = "size", compress: bool = True) -> None:
        self._link = LINKS[one_of("union_by", union_by, LINKS)]
        self._compress = compress
        self._count = n = whole_number("n", n, 0, MOST_ELEMENTS)
        self._parent = list(range(n))
        # These two mean something only at a root.
        self._size = [1] * n
        self._rank = [0] * n if union_by == "rank" else []

    def find(self, element: int) -> int:
        """The root of the element's tree."""
        root = self._checked_parent(element)
        parent = self._parent
        while parent[root] != root:
            root = parent[root]

        # Path compression: point everything on the find path straight at the root.
        while self._compress and parent[element] != root:
            above = parent[element]
            parent[element] = root
            element = above
        return root

    def union(self, a: int, b: int) -> bool:
        """Merge the sets of `a` and `b`. True if two sets became one."""
        root_a, root_b = self.find(a), self.find(b)
        if root_a == root_b:
            return False
        self._link(self, root_a, root_b)
        self._count -= 1
        return True

    def connected(self, a: int, b: int) -> bool:
        """Whether the two elements are in the same set."""
        return self.find(a) == self.find(b)

    @property
    def count(self) -> int:
        """The number of sets."""
        return self._count

    # These three only look: they compress no path.

    def parents(self) -> list[int]:
        """A copy of the array: each element's parent."""
        return self._parent.copy()

    def size(self, element: int) -> int:
        """How many elements its set has."""
        root = self._checked_parent(element)
        while self._parent[root] != root:
            root = self._parent[root]
        return self._size[root]

    def groups(self) -> list[list[int]]:
        """The elements of each set in order, and the sets in the order of their first elements."""
        groups: dict[int, list[int]] = {}
        for element, root in enumerate(roots_of(self._parent)):
            groups.setdefault(root, []).append(element)
        return list(groups.values())

    def __len__(self) -> int:
        """The number of elements."""
        return len(self._parent)

    def __copy__(self) -> "DisjointSet":
        """A copy that shared its lists would change them behind this one's back."""
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<DisjointSet: {len(self)} elements in {self.count} sets>"

    # Three ways to link two roots. On a tie, `b` goes under `a`.

    def _link_by_size(self, a: int, b: int) -> None:
        """The smaller tree goes under the larger."""
        size = self._size
        if size[a] < size[b]:
            a, b = b, a
        self._parent[b] = a
        size[a] += size[b]

    def _link_by_rank(self, a: int, b: int) -> None:
        """The lower tree goes under the higher. After compression, a rank only bounds a height."""
        rank = self._rank
        if rank[a] < rank[b]:
            a, b = b, a
        self._link_blindly(a, b)
        if rank[a] == rank[b]:
            rank[a] += 1

    def _link_blindly(self, a: int, b: int) -> None:
        self._parent[b] = a
        self._size[a] += self._size[b]

    def _checked_parent(self, element: int) -> int:
        try:
            if element >= 0:  # A list would count a negative one from its end.
                return self._parent[element]
        except (IndexError, TypeError, ValueError):
            pass
        raise MazeError(
            f"An element must be a whole number from 0 to {len(self) - 1:,}, not {quoted(element)}."
        )


def roots_of(parents: list[int]) -> list[int]:
    """Each element's root. Every round halves every path."""
    while parents != (higher := [parents[above] for above in parents]):
        parents = higher
    return parents


LINKS = {
    "size": DisjointSet._link_by_size,
    "rank": DisjointSet._link_by_rank,
    "none": DisjointSet._link_blindly,
}
