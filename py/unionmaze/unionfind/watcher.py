"""Notes what any union-find writes to its lists, without changing a line of it."""

import operator
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from types import SimpleNamespace
from typing import Any

from unionmaze.unionfind.forest import has_only_roots

Operation = tuple[int, ...]  # (a, b) is a union, and (a,) a find.


class Query(Operation):
    """connected(a, b): the two finds of a union, and no link."""


# A list's name, a slot, its old entry, its new one, and the line that wrote it (0 if unknown).
Write = tuple[str, int, int, int, int]

# An operation has three stages: its first find, its second, and its link. Each has its writes.
STAGES, LINK_STAGE = 3, 2
Stages = tuple[list[Write], list[Write], list[Write]]

NO_NUMBER = 10**9  # Stands for an entry that is missing, or is no number of a sensible size.
ROOT = -1  # Stands for None.


class Watcher:
    """Watches each attribute of an object that is a list or dict with an entry for every element.

    It swaps each for one that notes its own writes. One that the object shares, replaces or writes
    a slice of is compared whole instead.

    >>> from unionmaze.unionfind.variants import Variant
    >>> Watcher(Variant(textbook="weiss").make(3), 3).perform((1, 2))
    ([], [], [('parent', 1, -1, -2, 0), ('parent', 2, -1, 1, 0)])

    `line` tells which line is running. With `only_parents`, sizes and ranks are left alone.
    `first` is the number of the first element; a slot before that is no element's.
    """

    def __init__(
        self,
        sets: Any,
        n: int,
        line: Callable[[], int] | None = None,
        only_parents: bool = False,
        first: int = 0,
    ) -> None:
        self._sets = sets
        self._writes: list[Write] = []
        self._lists: list[_WatchedList] = []
        # Until one of them gets a pointer, any list in which all are roots may hold the parents.
        self._candidates: list[str] = []
        names = [*getattr(sets, "__dict__", ()), *getattr(sets, "__slots__", ())]
        shared = {name for name in names if _is_shared(sets, name)}
        for name in names:
            values: Any = getattr(sets, name, None)
            if type(values) in _NOTING and len(values) >= n:
                entries = [*range(first), *_entries_of(values, n + first)[first:]]
                if has_only_roots(entries):
                    self._candidates.append(name)
                if name in self._candidates or not only_parents:
                    self._lists.append(
                        _WatchedList(name, entries, self._writes, line, name in shared)
                    )
                    self._lists[-1].swap_in(sets)
        self.arrays_at_first = {each.name: list(each.entries) for each in self._lists}

    @property
    def parent_name(self) -> str:
        """The name of the list of parents, or nothing if the object has none."""
        return self._candidates[0] if self._candidates else ""

    def begin_after(self, prepare: Callable[[Any], None]) -> None:
        """Let something change the sets before the first operation."""
        prepare(self._sets)
        self._writes.clear()
        self.arrays_at_first = {each.name: list(each.entries) for each in self._lists}

    def perform(self, operation: Operation) -> Stages:
        """Do an operation on sets whose `find` gives a root, and give what each stage wrote."""
        root_a = self._sets.find(operation[0])
        if len(operation) == 1:
            return self.writes(), [], []
        first = len(self._writes)
        root_b = self._sets.find(operation[1])
        second = len(self._writes)
        if root_a != root_b and type(operation) is not Query:
            self._sets.union(root_a, root_b)
        writes = self.writes()
        return (
            (writes[:first], writes[first:second], writes[second:]) if second else ([], [], writes)
        )

    def writes(self) -> list[Write]:
        """Every change to an entry since the last call."""
        for each in self._lists:
            if getattr(self._sets, each.name, None) is not each.noting:
                each.catch_up(self._sets)
        writes = self._writes.copy()
        self._writes.clear()
        if len(self._candidates) > 1:
            self._choose_parents([name for name, _, _, new, _ in writes if new >= 0])
        return writes

    def _choose_parents(self, pointed_in: list[str]) -> None:
        """A link moves one pointer, so the candidate that has just got the fewest is chosen."""
        if linked := [name for name in self._candidates if name in pointed_in]:
            chosen = min(linked, key=pointed_in.count)
            others, self._candidates = set(self._candidates) - {chosen}, [chosen]
            self._lists = [each for each in self._lists if each.name not in others]


@dataclass(slots=True)
class _WatchedList:
    """One watched attribute, with a copy of its entries as they were last seen."""

    name: str
    entries: list[int]
    writes: list[Write]  # Where to note a change.
    line: Callable[[], int] | None
    is_shared: bool
    noting: object = NotImplemented  # The value that notes its own writes, while it can be trusted.

    def swap_in(self, sets: object) -> None:
        values: Any = getattr(sets, self.name, None)
        if type(values) in _NOTING and not self.is_shared:
            object.__setattr__(sets, self.name, values := _NOTING[type(values)](values))
        if isinstance(values, _Noting):
            values.watched, self.noting = self, values

    def catch_up(self, sets: object) -> None:
        """Note whatever has changed unseen, by comparing every entry."""
        values, entries = getattr(sets, self.name, None), self.entries
        slots: Iterable[int] = range(len(entries))
        if isinstance(values, list) and len(values) >= len(entries):
            slots = compress(slots, map(operator.ne, values, entries))
        line = self.line() if self.line else 0
        for slot in slots:
            if (new := _entry(values, slot)) != entries[slot]:
                self.writes.append((self.name, slot, entries[slot], new, line))
                entries[slot] = new
        self.swap_in(sets)


class _Noting:
    """What makes a list or a dict note its own writes."""

    watched: _WatchedList
    store: Callable[..., None]

    def __setitem__(self, slot: Any, value: Any) -> None:
        self.store(slot, value)
        watched = self.watched
        if type(slot) is not int or slot < 0 or watched.noting is not self:
            watched.noting = NotImplemented
        elif slot < len(entries := watched.entries):
            if type(value) is not int or abs(value) >= NO_NUMBER:
                value = _entry(self, slot)
            if value != entries[slot]:
                line = watched.line() if watched.line else 0
                watched.writes.append((watched.name, slot, entries[slot], value, line))
                entries[slot] = value


# Python's own errors name the type, so these keep the names that a learner knows.
_NOTING = {
    kind: type(kind.__name__, (_Noting, kind), {"store": kind.__setitem__}) for kind in (list, dict)
}


def _is_shared(owner: object, name: str) -> bool:
    """Whether anything else holds the attribute's value, as a closure or a second name would."""
    lone = SimpleNamespace(value=[])
    return sys.getrefcount(getattr(owner, name, None)) > sys.getrefcount(lone.value)


def _entries_of(values: Any, n: int) -> list[int]:
    with suppress(TypeError, OverflowError):
        if type(values) is list and type(sum(values)) is int:  # The usual case, and far quicker.
            return values[:n]
    return [_entry(values, slot) for slot in range(n)]


def _entry(values: Any, slot: int) -> int:
    try:
        entry = values[slot]
    except (LookupError, TypeError):
        return NO_NUMBER
    if isinstance(entry, int) and abs(entry) < NO_NUMBER:
        return int(entry)
    return ROOT if entry is None else NO_NUMBER
