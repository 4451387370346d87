"""Operations on a union-find, as steps that can be sought in both directions.

Nothing is recorded until it is asked for, so a long run can start to play at once.
"""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import cached_property
from math import inf
from typing import NamedTuple

from unionmaze.common.jobs import BATCH, Job
from unionmaze.unionfind.forest import Forest, parent_of
from unionmaze.unionfind.watcher import Notes, Operation, UnionFind, Watcher, parent_array

# Only a variant with neither trick comes near this, and only on many elements.
MOST_HOPS = 10_000_000

WORK_A_PAUSE = 4000  # In hops.
WORK_A_NOTE = 12  # A note takes about as long as this many hops.


class Part(IntEnum):
    """The steps of a union, in order. A find alone has only the second and the third."""

    PICK = auto()
    FIND_A = auto()
    COMPRESS_A = auto()  # Only if the find moved a pointer.
    FIND_B = auto()
    COMPRESS_B = auto()
    LINK = auto()  # Or the discovery that there is nothing to link.


# An operation has three stages: the first find, the second, and the rest. These steps write.
STAGES = 3
STEPS_OF_A_UNION = 4  # With no compression.
_STAGE_WRITTEN = {Part.COMPRESS_A: 0, Part.COMPRESS_B: 1, Part.LINK: 2}
_STAGES_DONE = dict(zip(Part, (0, 0, 1, 1, 2, 3), strict=True))
_FINDS_DONE = dict(zip(Part, (0, 1, 1, 2, 2, 2), strict=True))


class Moment(NamedTuple):
    """Just after a part of an operation; or, with no part, just before the operation."""

    operation: int
    part: Part | None = None


Write = tuple[str, int, int, int]  # A list's name, a slot, its old value and its new one.


class Recording:
    """`make(n)` gives the sets. `arrays` and `forest` are as they were at `moment`."""

    def __init__(
        self,
        make: Callable[[int], UnionFind],
        n: int,
        operations: Sequence[Operation],
        is_unlimited: bool = False,
    ) -> None:
        self.operations = operations
        self.moment = Moment(0)
        self._make, self._n = make, n
        self._most_hops = inf if is_unlimited else MOST_HOPS
        self._watcher = Watcher(make(n), n)
        self.arrays = self._watcher.arrays_at_first
        self.parent_name = parent_array(self.arrays) or ""
        self._latest_parent = list(range(n))

        self._writes = list[Write]()
        self._applied = 0  # How many of them are in `arrays`.
        # Running totals, from 0: after each stage, after each operation's two finds, and after
        # each operation.
        self._written = array("I", [0])
        self._hops = array("I", [0])
        self._steps = array("I", [0])
        self._finds = array("I", [0])

    @cached_property
    def forest(self) -> Forest:
        return Forest(self._n)

    @property
    def recorded(self) -> int:
        """How many operations are recorded so far."""
        return len(self._steps) - 1

    @property
    def is_too_costly(self) -> bool:
        """Recording has stopped for good."""
        return self._hops[-1] > self._most_hops

    @property
    def is_complete(self) -> bool:
        return self.recorded == len(self.operations) or self.is_too_costly

    def reaches(self, moment: Moment) -> bool:
        return self.recorded >= moment.operation + bool(moment.part)

    def record(self, count: int | None = None) -> Job[None]:
        """Record until this many operations are known, or all of them."""
        count = len(self.operations) if count is None else min(count, len(self.operations))
        work = 0
        while (done := len(self._steps) - 1) < count:
            if (hops := self._hops[-1]) > self._most_hops:
                return
            operation = self.operations[done]
            notes = self._watcher.perform(operation)
            self._digest(operation, notes)
            work += WORK_A_NOTE * len(notes) + self._hops[-1] - hops
            if work > WORK_A_PAUSE:
                work = 0
                yield done / count

    def _digest(self, operation: Operation, notes: Notes) -> None:
        """Keep the operation's writes, and bring each running total up to date."""
        parent, writes, written = self._latest_parent, self._writes, self._written
        finds = len(operation)
        if notes.count(None) < finds:  # A union that does not call `find` does all in its link.
            notes = [*[None] * finds, *filter(None, notes)]
        stage, steps = 0, STEPS_OF_A_UNION if finds == 2 else 1
        self._count_hops(operation[0])
        for note in notes:
            if note:
                name, slot, old, new, _ = note
                if new is not None:
                    writes.append((name, slot, old, new))
                    if name == self.parent_name:
                        parent[slot] = slot if new < 0 else new  # `parent_of`, inlined for speed.
            elif stage < finds:
                steps += len(writes) > written[-1]
                written.append(len(writes))
                if (stage := stage + 1) < finds:
                    self._count_hops(operation[1])
        if finds == 1:
            self._hops.append(self._hops[-1])
            written.append(len(writes))
        written.append(len(writes))
        self._steps.append(self._steps[-1] + steps)
        self._finds.append(self._finds[-1] + finds)

    def _count_hops(self, node: int) -> None:
        parent, hops = self._latest_parent, self._hops[-1]
        while parent[node] != node:
            node = parent[node]
            hops += 1
        self._hops.append(hops)

    # Steps are numbered from 0, which is before the first operation.

    def steps_before(self, operation: int) -> int:
        """Exact as far as is recorded, and an estimate from there on."""
        if operation <= self.recorded:
            return self._steps[operation]
        usual = self._steps[-1] / self.recorded if self.recorded else STEPS_OF_A_UNION
        return self._steps[-1] + round(usual * (operation - self.recorded))

    def parts(self, operation: int) -> list[Part]:
        first, second, third = self._written[STAGES * operation : STAGES * (operation + 1)]
        parts = [Part.FIND_A, Part.COMPRESS_A] if second > first else [Part.FIND_A]
        if len(self.operations[operation]) == 1:
            return parts
        parts += [Part.FIND_B, Part.COMPRESS_B] if third > second else [Part.FIND_B]
        return [Part.PICK, *parts, Part.LINK]

    def step_of(self, moment: Moment) -> int:
        """A part that the operation does not have counts as the one before it."""
        operation, part = moment
        done = bisect_right(self.parts(operation), part) if part else 0
        return self.steps_before(operation) + done

    def moment_of(self, step: int) -> Moment:
        """Of a step that is recorded."""
        if step <= 0:
            return Moment(0)
        operation = bisect_right(self._steps, step - 1) - 1
        return Moment(operation, self.parts(operation)[step - 1 - self._steps[operation]])

    def nearest(self, moment: Moment) -> Moment:
        """Another variant's moment, or the last before it that this one has."""
        return self.moment_of(self.step_of(moment)) if moment.part else moment

    def finds(self, moment: Moment) -> int:
        operation, part = moment
        done = min(_FINDS_DONE[part], len(self.operations[operation])) if part else 0
        return self._finds[operation] + done

    def hops(self, moment: Moment) -> int:
        """The pointers between each element looked for and its root, added up."""
        return self._hops[2 * moment.operation + (_FINDS_DONE[moment.part] if moment.part else 0)]

    def writes(self, moment: Moment) -> list[Write]:
        """What that step wrote."""
        if moment.part not in _STAGE_WRITTEN:
            return []
        stage = STAGES * moment.operation + _STAGE_WRITTEN[moment.part]
        return self._writes[self._written[stage] : self._written[stage + 1]]

    def moved_pointers(self, moment: Moment) -> dict[int, int]:
        """The nodes that the step gave another parent, each with the parent that it had."""
        return {
            slot: parent_of(slot, old)
            for name, slot, old, new in self.writes(moment)
            if name == self.parent_name and new >= 0
        }

    def seek(self, moment: Moment) -> Job[None]:
        """Record as far as the moment, and go there. If that costs too much, stay."""
        operation, part = moment
        yield from self.record(operation + bool(part))
        if not self.reaches(moment):
            return
        wanted = self._written[STAGES * operation + (_STAGES_DONE[part] if part else 0)]
        while self._applied != wanted:
            self._apply(max(self._applied - BATCH, min(wanted, self._applied + BATCH)))
            if self._applied != wanted:
                self.moment = Moment(-1)  # Between two moments.
                yield self._applied / len(self._writes)
        self.moment = moment

    def _apply(self, count: int) -> None:
        """Do or undo writes, until just this many are in the arrays."""
        is_forward, point = count > self._applied, self.forest.point
        writes = self._writes[min(count, self._applied) : max(count, self._applied)]
        for name, slot, old, new in writes if is_forward else reversed(writes):
            self.arrays[name][slot] = entry = new if is_forward else old
            if name == self.parent_name:
                point(slot, slot if entry < 0 else entry)  # `parent_of`, inlined for speed.
        self._applied = count

    def weight(self, root: int, measure: str, before: bool = False) -> int:
        """A root's size or rank: now, or `before` the present step wrote anything."""
        if measure != "rank":
            moved = self.moved_pointers(self.moment) if before else {}
            gained = sum(self.forest.size[node] for node in moved if node != root)
            return self.forest.size[root] - gained * (root not in moved)
        # A rank is in a list of its own, or in the root's negative entry.
        name = next((name for name in self.arrays if name != self.parent_name), self.parent_name)
        value = self.arrays[name][root]
        if before:
            for written_to, slot, old, _ in reversed(self.writes(self.moment)):
                if (written_to, slot) == (name, root):
                    value = old
        return -1 - value if name == self.parent_name else value

    @property
    def write_count(self) -> int:
        """How many entries have been changed, in all the lists."""
        return self._applied

    def close_up(self) -> Notes:
        """The present operation again, on a copy, with every read and write and its line."""
        operation = self.moment.operation
        arrays = {name: list(values) for name, values in self.arrays.items()}
        done = self._writes[self._written[STAGES * operation] : self._applied]
        for name, slot, old, _ in reversed(done):
            arrays[name][slot] = old
        twin = self._make(self._n)
        vars(twin).update(arrays)
        return Watcher(twin, self._n, closely=True).perform(self.operations[operation])
