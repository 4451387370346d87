"""Notes what any union-find does to its lists, without changing a line of it."""

import sys
from typing import Any, Protocol

from unionmaze.unionfind.forest import has_only_roots

Operation = tuple[int, ...]  # (a, b) is a union, and (a,) a find.


class UnionFind(Protocol):
    def find(self, x: int, /) -> object: ...
    def union(self, a: int, b: int, /) -> object: ...


# A list's name, a slot, its old value, its new one (None for a read), and the line that did it.
Access = tuple[str, int, int, int | None, int]

# The accesses of one operation, in order. None stands where a call of `find` returned.
Notes = list[Access | None]


class Watcher:
    """Swaps each list that has an entry for every element for one that takes notes.

    Watching `closely` notes reads and line numbers too, which costs several times as much.

    >>> from unionmaze.unionfind.variants import Variant
    >>> notes = Watcher(Variant(textbook="weiss").make(3), 3).perform((1, 2))
    >>> [note and note[:4] for note in notes]
    [None, None, ('parent', 1, -1, -2), ('parent', 2, -1, 1)]
    """

    def __init__(self, sets: UnionFind, n: int, closely: bool = False) -> None:
        self._sets = sets
        self._notes: Notes = []
        self.arrays_at_first: dict[str, list[int]] = {
            name: list(value)
            for name, value in vars(sets).items()
            if isinstance(value, list) and len(value) == n
        }
        kind = _CloselyWatchedList if closely else _WatchedList
        for name, values in self.arrays_at_first.items():
            setattr(sets, name, kind(name, values, self._notes))
        self._note_returns_of_find()

    def perform(self, operation: Operation) -> Notes:
        self._notes.clear()
        if len(operation) == 2:
            self._sets.union(*operation)
        else:
            self._sets.find(*operation)
        return self._notes.copy()

    def _note_returns_of_find(self) -> None:
        find, notes = self._sets.find, self._notes
        depth = 0  # A find may call itself.

        def noted_find(x: int) -> object:
            nonlocal depth
            depth += 1
            root = find(x)
            depth -= 1
            if depth == 0:
                notes.append(None)
            return root

        vars(self._sets)["find"] = noted_find


def parent_array(arrays: dict[str, list[int]]) -> str | None:
    """Which of these lists holds parents: the first in which every element starts as a root."""
    return next((name for name, values in arrays.items() if has_only_roots(values)), None)


class _WatchedList(list[int]):
    def __init__(self, name: str, values: list[int], notes: Notes) -> None:
        super().__init__(values)
        self._name, self._notes = name, notes

    def __setitem__(self, slot: Any, new: Any) -> None:
        if new != (old := self[slot]):
            self._notes.append((self._name, slot, old, new, 0))
            list.__setitem__(self, slot, new)


class _CloselyWatchedList(_WatchedList):
    def __getitem__(self, slot: Any) -> Any:
        value = list.__getitem__(self, slot)
        self._notes.append((self._name, slot, value, None, sys._getframe(1).f_lineno))
        return value

    def __setitem__(self, slot: Any, new: Any) -> None:
        old = list.__getitem__(self, slot)
        self._notes.append((self._name, slot, old, new, sys._getframe(1).f_lineno))
        list.__setitem__(self, slot, new)
