"""The textbooks' variants of union-find. Each is one way to find, and one way to unite.

These are the classes that the page runs and shows. The package's own is DisjointSet.
"""

from typing import NamedTuple


class Sets:
    """A root points at itself."""

    def __init__(self, n: int) -> None:
        self.parent = list(range(n))

    def find(self, x: int) -> int:
        while self.parent[x] != x:
            x = self.parent[x]
        return x

    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a != b:
            self.parent[b] = a


class Compression(Sets):
    def find(self, x: int) -> int:
        root = x
        while self.parent[root] != root:
            root = self.parent[root]
        while self.parent[x] != root:
            above = self.parent[x]
            self.parent[x] = root
            x = above
        return root


class Halving(Sets):
    def find(self, x: int) -> int:
        while self.parent[x] != x:
            above = self.parent[x]
            self.parent[x] = self.parent[above]
            x = self.parent[x]
        return x


class BySize(Sets):
    def __init__(self, n: int) -> None:
        super().__init__(n)
        self.size = [1] * n

    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a != b:
            if self.size[a] < self.size[b]:
                a, b = b, a
            self.parent[b] = a
            self.size[a] += self.size[b]


class ByRank(Sets):
    def __init__(self, n: int) -> None:
        super().__init__(n)
        self.rank = [0] * n

    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a != b:
            if self.rank[a] < self.rank[b]:
                a, b = b, a
            self.parent[b] = a
            if self.rank[a] == self.rank[b]:
                self.rank[a] += 1


class NegativeRoots(Sets):
    """Weiss's notation. A root's entry is negative, which leaves room for its size or rank."""

    def __init__(self, n: int) -> None:
        self.parent = [-1] * n

    def find(self, x: int) -> int:
        while self.parent[x] >= 0:
            x = self.parent[x]
        return x


class NegativeCompression(NegativeRoots):
    def find(self, x: int) -> int:
        root = x
        while self.parent[root] >= 0:
            root = self.parent[root]
        while x != root:
            above = self.parent[x]
            self.parent[x] = root
            x = above
        return root


class NegativeHalving(NegativeRoots):
    def find(self, x: int) -> int:
        while self.parent[x] >= 0:
            above = self.parent[x]
            if self.parent[above] >= 0:
                self.parent[x] = self.parent[above]
            x = self.parent[x]
        return x


class NegativeBySize(NegativeRoots):
    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a != b:  # A root holds −size.
            if self.parent[a] > self.parent[b]:
                a, b = b, a
            self.parent[a] += self.parent[b]
            self.parent[b] = a


class NegativeByRank(NegativeRoots):
    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        if a != b:  # A root holds −1 − rank.
            if self.parent[a] > self.parent[b]:
                a, b = b, a
            if self.parent[a] == self.parent[b]:
                self.parent[a] -= 1
            self.parent[b] = a


class Notation(NamedTuple):
    finds: dict[str, type[Sets]]
    unions: dict[str, type[Sets]]


NOTATIONS = {
    "": Notation(
        {"on": Compression, "halving": Halving, "off": Sets},
        {"size": BySize, "rank": ByRank, "none": Sets},
    ),
    "weiss": Notation(
        {"on": NegativeCompression, "halving": NegativeHalving, "off": NegativeRoots},
        {"size": NegativeBySize, "rank": NegativeByRank, "none": NegativeRoots},
    ),
}


class Variant(NamedTuple):
    """The three choices, as a link spells them."""

    union: str = "size"
    compress: str = "on"
    textbook: str = ""

    def make(self, n: int) -> Sets:
        finds, unions = NOTATIONS[self.textbook]
        parts = {finds[self.compress], unions[self.union]}
        most_derived_first = sorted(parts, key=lambda part: (-len(part.__mro__), part.__name__))
        sets: Sets = type("DisjointSet", tuple(most_derived_first), {})(n)
        return sets
