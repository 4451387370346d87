"""The source of a variant's `union` and `find`, and the line that a step runs."""

import inspect
from functools import cache
from textwrap import dedent

from unionmaze.unionfind.recording import Part, Recording
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Access

# Every union begins alike: its heading, its two finds, and the test of their roots.
FINDS_LINE, TEST_LINE = 1, 2


class Listing:
    def __init__(self, variant: Variant) -> None:
        self.lines: list[str] = []
        self._index_of: dict[int, int] = {}  # From a line's number in its file.
        for function in variant.kind.union, variant.kind.find:
            source, first = inspect.getsourcelines(function)
            for number, line in enumerate(dedent("".join(source)).splitlines(), first):
                self._index_of[number] = len(self.lines)
                self.lines.append(line)
        self._known: dict[tuple[Part, bool], int] = {}

    def running(self, recording: Recording) -> int | None:
        """Steps of one kind all run the same line, so only the first is watched closely."""
        operation, part = recording.moment
        if not part:
            return None
        element = recording.operations[operation][part == Part.FIND_B]
        is_find = part in (Part.FIND_A, Part.FIND_B)
        has_climbed = recording.forest.parent[element] != element
        does_work = has_climbed if is_find else bool(recording.writes(recording.moment))
        if (part, does_work) not in self._known:
            self._known[part, does_work] = self._watch(recording, part, does_work)
        return self._known[part, does_work]

    def _watch(self, recording: Recording, part: Part, does_work: bool) -> int:
        if part == Part.PICK:
            return FINDS_LINE
        if part == Part.LINK and not does_work:
            return TEST_LINE
        stages: list[list[Access]] = [[]]
        for note in recording.close_up():
            if note:
                stages[-1].append(note)
            else:
                stages.append([])
        stage = stages[(part >= Part.FIND_B) + (part == Part.LINK)]
        if part in (Part.FIND_A, Part.FIND_B):
            # The test for a root reads first, and then the hop.
            lines = list(dict.fromkeys(line for *_, line in stage))
            return self._index_of[lines[1] if does_work and len(lines) > 1 else lines[0]]
        pointers = (
            line
            for name, _, old, new, line in stage
            if name == recording.parent_name and new is not None and old != new >= 0
        )
        return self._index_of[next(pointers)]


listing_of = cache(Listing)
