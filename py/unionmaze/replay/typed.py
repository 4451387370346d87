"""The timeline of operations that someone typed, on one variant or on two side by side."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from unionmaze.common.jobs import Job, for_each
from unionmaze.replay.colours import ink_by_root
from unionmaze.replay.playhead import READING_RATE, Cue, Frame
from unionmaze.unionfind.captions import describe
from unionmaze.unionfind.diagram import Box
from unionmaze.unionfind.operations import MOST_ELEMENTS, as_call
from unionmaze.unionfind.pane import Interest, Pane, pane_of
from unionmaze.unionfind.recording import Moment, Part, Recording
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation

LONGEST_USUAL_SECONDS = 40


class TypedTimeline:
    """The timeline of typed operations, with every step that any of its variants has.

    `record_operations` makes one.
    """

    def __init__(self, n: int, operations: Sequence[Operation], variants: list[Variant]) -> None:
        self.n, self.operations, self.variants = n, operations, variants
        self.recordings = [
            Recording.of(variant.make, n, operations, is_unlimited=True) for variant in variants
        ]
        self.variant, self.recording = variants[0], self.recordings[0]
        self.steps: list[Cue] = []

    @property
    def length(self) -> int:
        return len(self.steps) + 1

    def usual_rate(self, cue: Cue) -> float:
        return max(READING_RATE, self.length / LONGEST_USUAL_SECONDS)

    def number(self, cue: Cue) -> int:
        if cue.steps_done > len(self.operations):
            return self.length
        return bisect_right(self.steps, (cue.steps_done, cue.part or 0))

    def cue(self, number: int) -> Job[Cue]:
        yield from ()
        if number >= self.length:
            return Cue(len(self.operations) + 1)
        return self.steps[number - 1] if number > 0 else Cue(0)

    def moment(self, cue: Cue) -> Moment:
        return Moment(min(cue.steps_done, len(self.operations)), cue.part)

    def record_to(self, cue: Cue) -> Job[None]:
        yield from ()  # All of it is recorded.

    def seek(self, cue: Cue) -> Job[None]:
        while not self.is_at(cue):
            for recording in self.recordings:
                yield from recording.seek(recording.nearest(self.moment(cue)))

    def is_at(self, cue: Cue) -> bool:
        return all(each.moment == each.nearest(self.moment(cue)) for each in self.recordings)

    def frame(self) -> Frame:
        return Frame(self.caption(0))

    def caption(self, side: int) -> str:
        recording = self.recordings[side]
        number, part = recording.moment
        if not part:
            return "Each element is a set of its own." if number == 0 else ""
        operation = self.operations[number]
        if part == Part.PICK:
            return f"{as_call(operation)}: are {operation[0]} and {operation[1]} in the same set?"
        return describe(recording, self.variants[side], "element") or (
            f"{operation[0]} and {operation[-1]} both have root "
            f"{recording.forest.root(operation[0])}, so there is nothing to link."
        )

    def pane(
        self, side: int, box: Box, interest: Interest, longest_array: int = MOST_ELEMENTS
    ) -> Pane:
        recording = self.recordings[side]
        ink_of = partial(ink_by_root, recording.forest)
        pane = pane_of(recording, self.variants[side], box, ink_of, interest, longest_array)
        if side > 0:  # The first side's words are the caption.
            pane["note"] = self.caption(side) or pane["note"]
        return pane


def record_operations(
    n: int, operations: Sequence[Operation], variants: list[Variant]
) -> Job[TypedTimeline]:
    timeline = TypedTimeline(n, operations, variants)
    for recording in timeline.recordings:
        yield from recording.record()

    def add_steps(number: int) -> None:
        parts = {part for each in timeline.recordings for part in each.parts(number)}
        timeline.steps += (Cue(number, part) for part in sorted(parts))

    yield from for_each(range(len(operations)), len(operations), add_steps)
    return timeline
