from unionmaze import DisjointSet


class Percolation:
    """Rows and columns count from 1."""

    def __init__(self, n):
        self.n = n
        self.opened = set()
        # Two virtual sites join the rest.
        self.top, self.bottom = 0, n * n + 1
        self.sets = DisjointSet(n * n + 2)

    def site(self, row, column):
        return (row - 1) * self.n + column

    def open(self, row, column):
        self.opened.add((row, column))
        site = self.site(row, column)
        if row == 1:
            self.sets.union(site, self.top)
        if row == self.n:
            self.sets.union(site, self.bottom)
        for near in around(row, column):
            if near in self.opened:
                other = self.site(*near)
                self.sets.union(site, other)

    def is_open(self, row, column):
        return (row, column) in self.opened

    def is_full(self, row, column):
        # To do: water must not come back
        # up through the virtual bottom.
        site = self.site(row, column)
        return self.joins_top(site)

    def percolates(self):
        return self.joins_top(self.bottom)

    def joins_top(self, site):
        find = self.sets.find
        return find(site) == find(self.top)


def around(row, column):
    yield row - 1, column
    yield row + 1, column
    yield row, column - 1
    yield row, column + 1
