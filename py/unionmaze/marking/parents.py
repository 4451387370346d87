"""Finds the list of parents in a learner's class, whatever its name, and notes how it changes."""

import operator
import sys
from collections.abc import Callable, Iterable
from itertools import compress
from types import SimpleNamespace
from typing import Any, NamedTuple

from unionmaze.unionfind.forest import has_only_roots

LARGEST_ENTRY = 10**9


class Change(NamedTuple):
    slot: int
    value: int
    line: int


class _Noting:
    """A list or dict that remembers which of their lines wrote to each slot."""

    written: dict[Any, int]
    line: Callable[[], int]

    def __setitem__(self, slot: Any, value: Any) -> None:
        super().__setitem__(slot, value)  # type: ignore[misc]
        self.written[slot if isinstance(slot, int) and slot >= 0 else None] = self.line()


# Python's own errors name the type, so these keep the names that the learner knows.
_NOTING = {kind: type(kind.__name__, (_Noting, kind), {}) for kind in (list, dict)}


def _is_shared(owner: object, name: str) -> bool:
    """Whether anything else holds the attribute's value, as a closure or a second name would."""
    lone = SimpleNamespace(value=[])
    return sys.getrefcount(getattr(owner, name, None)) > sys.getrefcount(lone.value)


class Parents:
    """Until one of them gets a pointer, every list in which all are roots is a candidate."""

    def __init__(self, sets: object, n: int, line: Callable[[], int]) -> None:
        self._sets, self._n, self._line = sets, n, line
        self._entries: dict[str, list[int]] = {}
        self._shared: set[str] = set()  # These cannot be swapped, and are compared whole instead.
        for name in [*getattr(sets, "__dict__", ()), *getattr(sets, "__slots__", ())]:
            if _is_shared(sets, name):
                self._shared.add(name)
            values = getattr(sets, name, None)
            if type(values) in _NOTING and len(values) in (n, n + 1):  # type: ignore[arg-type]
                entries = [self._entry(values, slot) for slot in range(n)]
                if has_only_roots(entries):
                    self._entries[name] = entries
                    self._watch(name)
        self.at_first = {name: list(entries) for name, entries in self._entries.items()}
        self.name = next(iter(self._entries), "")

    def changes(self) -> list[Change]:
        """What has changed in the list of parents since the last call."""
        if len(self._entries) <= 1:
            return self._changes_in(self.name) if self.name else []
        found = {name: self._changes_in(name) for name in self._entries}
        pointers = {name: sum(change.value >= 0 for change in found[name]) for name in found}
        if linked := [name for name in found if pointers[name]]:
            self.name = min(linked, key=pointers.__getitem__)  # A link moves one pointer.
            self._entries = {self.name: self._entries[self.name]}
        return found[self.name]

    def _changes_in(self, name: str) -> list[Change]:
        values, entries = getattr(self._sets, name, None), self._entries[name]
        written: dict[Any, int]
        written = values.written if isinstance(values, _Noting) else {None: self._line()}
        if None in written:  # A slice, or a whole new list.
            slots: Iterable[int] = range(self._n)
            if isinstance(values, list) and len(values) >= self._n:
                slots = compress(slots, map(operator.ne, values, entries))
            written = dict.fromkeys(slots, written[None])
        changes = []
        for slot, line in written.items():
            if slot < self._n and (entry := self._entry(values, slot)) != entries[slot]:
                entries[slot] = entry
                changes.append(Change(slot, entry, line))
        if written:
            self._watch(name)
        return changes

    def _watch(self, name: str) -> None:
        values: Any = getattr(self._sets, name, None)
        if type(values) in _NOTING and name not in self._shared:
            values = _NOTING[type(values)](values)
            object.__setattr__(self._sets, name, values)
        if isinstance(values, _Noting):
            values.written, values.line = {}, self._line

    def _entry(self, values: Any, slot: int) -> int:
        """None marks a root. What is no number at all comes out as no element."""
        try:
            entry = values[slot]
        except (LookupError, TypeError):
            return LARGEST_ENTRY
        if entry is None:
            return -1
        is_number = isinstance(entry, int) and abs(entry) < LARGEST_ENTRY
        return int(entry) if is_number else LARGEST_ENTRY
