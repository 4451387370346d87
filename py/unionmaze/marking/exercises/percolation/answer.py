from unionmaze import DisjointSet

TOP = 0


class Percolation:
    def __init__(self, n):
        self.n = n
        self.opened = set()
        self.bottom = n * n + 1
        self.sets = DisjointSet(n * n + 2)
        # The same sets, but with no virtual
        # bottom for water to come back by.
        self.water = DisjointSet(n * n + 1)

    def site(self, row, column):
        return (row - 1) * self.n + column

    def open(self, row, column):
        self.opened.add((row, column))
        site = self.site(row, column)
        if row == 1:
            self.join(site, TOP)
        if row == self.n:
            self.sets.union(site, self.bottom)
        for near in around(row, column):
            if near in self.opened:
                self.join(site, self.site(*near))

    def join(self, a, b):
        self.sets.union(a, b)
        self.water.union(a, b)

    def is_open(self, row, column):
        return (row, column) in self.opened

    def is_full(self, row, column):
        site = self.site(row, column)
        return self.water.connected(site, TOP)

    def percolates(self):
        end = self.bottom
        return self.sets.connected(end, TOP)


def around(row, column):
    yield row - 1, column
    yield row + 1, column
    yield row, column - 1
    yield row, column + 1
