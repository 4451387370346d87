"""An n×n grid of sites. Site `row * n + column` counts both from 0; people count them from 1."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unionmaze.common.errors import quoted
from unionmaze.common.jobs import Job, for_each
from unionmaze.unionfind.disjoint_set import DisjointSet
from unionmaze.unionfind.operations import BadLine, Lines

_SITE = re.compile(r"(?:(?:\w+\.)?open ?)?\(? ?([0-9]{1,9})(?: ?[-,;] ?| )([0-9]{1,9}) ?\)?[,;]*")
_SIZE = re.compile(r"(?:n ?= ?)?([0-9]{1,9})[,;]*")


class Percolation:
    """Two more elements stand for the top and the bottom, and every open site there joins them.

    Then one question tells whether the grid percolates. But once it does, a site that touches only
    the bottom shares a set with the top too, and seems full. That is backwash. The cure is a second
    union-find, which has no bottom.

    >>> grid = Percolation(3)
    >>> for site in 0, 3, 6, 8:
    ...     grid.open(site)
    >>> grid.percolates(), grid.is_full(6), grid.is_full(8)
    (True, True, False)
    """

    def __init__(self, n: int) -> None:
        self.n, self.top, self.bottom = n, n * n, n * n + 1
        self.is_open = bytearray(n * n)
        self._sets, self._without_bottom = DisjointSet(n * n + 2), DisjointSet(n * n + 1)

    def open(self, site: int) -> None:
        self.is_open[site] = True
        for other in joined_to(site, self.n, self.is_open):
            self._sets.union(other, site)
            if other != self.bottom:
                self._without_bottom.union(other, site)

    def is_full(self, site: int) -> bool:
        return self._without_bottom.connected(self.top, site)

    def percolates(self) -> bool:
        return self._sets.connected(self.top, self.bottom)


def joined_to(site: int, n: int, is_open: bytearray) -> list[int]:
    """A site's open neighbours, among which are the top and the bottom."""
    count, column = n * n, site % n
    others = []
    if site < n or is_open[site - n]:
        others.append(count if site < n else site - n)
    if column > 0 and is_open[site - 1]:
        others.append(site - 1)
    if column < n - 1 and is_open[site + 1]:
        others.append(site + 1)
    if site + n >= count or is_open[site + n]:
        others.append(count + 1 if site + n >= count else site + n)
    return others


def until_it_percolates(n: int, sites: Iterable[int]) -> Iterator[int]:
    """Open these sites, and give each. Nothing asks what is full, so one union-find is enough."""
    sets, is_open = DisjointSet(n * n + 2), bytearray(n * n)
    union, connected = sets.union, sets.connected
    for site in sites:
        is_open[site], joins = True, 0
        for other in joined_to(site, n, is_open):
            joins += union(other, site)
        yield site
        # A path is finished only by a site that joins two sets.
        if joins > 1 and connected(n * n, n * n + 1):
            return


class SiteList(NamedTuple):
    """The sites that a text opens."""

    n: int
    sites: list[int]
    lines: list[int]  # Where each is.
    bad_lines: list[BadLine]
    count_line: int | None  # The line that gave n, if one did.


def read_sites(lines: Lines, n: int, largest: int) -> Job[SiteList]:
    """Read a row and a column on each line. A first line with one number gives n."""
    found = SiteList(n, [], [], [], None)
    if lines and (size := _SIZE.fullmatch(lines[0][1])):
        (number, _), *lines = lines
        if not 1 <= int(size[1]) <= largest:
            cause = f"the size can be 1 to {largest:,}, not {int(size[1]):,}"
            return found._replace(bad_lines=[BadLine(number, cause)])
        found = found._replace(n=(n := int(size[1])), count_line=number)

    def add(numbered: tuple[int, str]) -> None:
        number, line = numbered
        row, column = map(int, match.groups()) if (match := _SITE.fullmatch(line)) else (0, 0)
        if 1 <= row <= n and 1 <= column <= n:
            found.sites.append((row - 1) * n + column - 1)
            found.lines.append(number)
        else:
            cause = f"{quoted(line)} is not a site. Write a row and a column, each from 1 to {n:,}"
            found.bad_lines.append(BadLine(number, cause))

    yield from for_each(lines, len(lines), add)
    return found


def row_and_column(site: int, n: int) -> tuple[int, int]:
    return site // n + 1, site % n + 1
