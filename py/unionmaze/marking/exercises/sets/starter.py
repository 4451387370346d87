class DisjointSet:
    """The elements are 0 to n - 1."""

    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        # To do: point the path at the root.
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a != b:
            # To do: the smaller goes under.
            self.parent[b] = a
