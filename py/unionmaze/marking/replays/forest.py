"""A learner's own list of parents as a forest, for as long as it is one."""

from collections import defaultdict
from operator import itemgetter

from unionmaze.common.jobs import BATCH, Job
from unionmaze.marking.flaws import route
from unionmaze.marking.log import Log
from unionmaze.unionfind.forest import has_only_roots
from unionmaze.unionfind.recording import STAGES, Recording
from unionmaze.unionfind.watcher import Operation

Writes = dict[int, list[tuple[int, int]]]  # For each stage, the slots and their new values.


class _Puppet:
    """Does to its list what their class did to theirs, so that a Recording can watch it."""

    def __init__(self, first: list[int], writes: Writes, operations: list[Operation]) -> None:
        self.parent = list(first)
        self._stages = (
            writes.get(STAGES * number + stage, ())
            for number, operation in enumerate(operations)
            for stage in range(STAGES if len(operation) == 2 else 1)
        )

    def find(self, x: int) -> None:
        self._write()

    def union(self, a: int, b: int) -> None:
        self.find(a)
        self.find(b)
        self._write()

    def _write(self) -> None:
        for slot, value in next(self._stages):
            self.parent[slot] = value


def record_forest(log: Log, n: int, operations: list[Operation]) -> Job[tuple[Recording, str]]:
    """Of the operations before the list stopped being a forest; and why it did, if it did."""
    name, first = log["parent_name"], log["first_parents"]
    if len(first) != n or not has_only_roots(first):
        raise ValueError("At first, every element is a root")
    entries, why = list(first), ""
    writes: Writes = defaultdict(list)
    for done, (stage, slot, value) in enumerate(sorted(log["writes"], key=itemgetter(0)), 1):
        entries[range(n).index(slot)] = value
        if why := _why_no_forest(entries, slot, name):
            operations = operations[: max(0, stage // STAGES)]
            break
        writes[stage].append((slot, value))
        if done % BATCH == 0:
            yield done / len(log["writes"])
    recording = Recording(
        lambda _: _Puppet(first, writes, operations), n, operations, is_unlimited=True
    )
    return recording, why


def _why_no_forest(entries: list[int], slot: int, name: str) -> str:
    """It was one until this slot was written."""
    if entries[slot] >= len(entries):
        return f"{name}[{slot}] is set to something that is no element"
    path = [slot]
    while 0 <= (above := entries[path[-1]]) != path[-1]:
        path.append(above)
        if above == slot:
            return f"the pointers in {name} go round in a circle, {route(path)}"
    return ""
