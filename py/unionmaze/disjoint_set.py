"""The disjoint-set forest, also called union-find.

Every element points at a parent. Following the pointers ends at a root, which points at itself
and names the set. Two elements are in the same set exactly when they have the same root.
"""

from typing import Literal

from unionmaze.errors import MazeError, one_of, quoted, whole_number

UnionBy = Literal["size", "rank", "none"]
UNION_RULES: tuple[UnionBy, ...] = ("size", "rank", "none")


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
        one_of("union_by", union_by, UNION_RULES)
        self._union_by = union_by
        self._compress = compress
        self._start_over(whole_number("n", n, 0, 100_000_000))

    def _start_over(self, n: int) -> None:
        self._parent = list(range(n))
        # A root's weight is its size or its rank. Other elements' weights are never read.
        self._weight = [0 if self._union_by == "rank" else 1] * n
        self._count = n

    def __len__(self) -> int:
        """The number of elements."""
        return len(self._parent)

    def __repr__(self) -> str:
        return f"<DisjointSet: {len(self)} elements in {self.count} sets>"

    @property
    def count(self) -> int:
        """The number of sets."""
        return self._count

    def find(self, element: int) -> int:
        """The root of the element's tree."""
        parent = self._parent
        try:
            if element < 0:  # A list would count from its end.
                raise IndexError
            root = parent[element]
        except (IndexError, TypeError, ValueError):
            raise MazeError(
                f"An element must be a whole number from 0 to {len(self) - 1:,}, "
                f"not {quoted(element)}."
            ) from None

        # First pass: climb to the root.
        while parent[root] != root:
            root = parent[root]

        # Second pass: point everything on the way straight at the root.
        if self._compress:
            while parent[element] != root:
                parent[element], element = root, parent[element]
        return root

    def connected(self, a: int, b: int) -> bool:
        """Whether the two elements are in the same set."""
        return self.find(a) == self.find(b)

    def union(self, a: int, b: int) -> bool:
        """Merge the sets of `a` and `b`. True if two sets became one.

        The lighter root goes under the heavier. On a tie, and always when `union_by` is "none",
        the root of `b` goes under the root of `a`.
        """
        root, child = self.find(a), self.find(b)
        if root == child:
            return False

        weight = self._weight
        if weight[root] < weight[child] and self._union_by != "none":
            root, child = child, root
        self._parent[child] = root
        self._count -= 1

        if self._union_by != "rank":
            weight[root] += weight[child]
        elif weight[root] == weight[child]:
            # Compression may flatten the tree later, so a rank is only a bound on its height.
            weight[root] += 1
        return True
