"""Numbers the steps of a run. Links hold these numbers, so they can never change.

With the forest open, the parts of each union before its link are steps too.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from unionmaze.common.jobs import Job
from unionmaze.core.steps import KEEP
from unionmaze.replay.making import WALL_IS_PICKED, Making
from unionmaze.replay.playhead import Cue, Frame, Playhead
from unionmaze.replay.run import Run
from unionmaze.unionfind.captions import describe
from unionmaze.unionfind.recording import Moment, Part, Recording
from unionmaze.unionfind.variants import Variant

USUAL_SECONDS = 5
LAST_STRETCH_SECONDS = 1.5
SLOWEST_USUAL_RATE = 6  # Steps a second, so that a tiny run is not dragged out.
# Quick-find reads its whole array for each link.
MOST_CELLS_FOR_QUICK_FIND = 1000


class RunTimeline:
    """The timeline of a run, with the forest of one variant or with no forest."""

    def __init__(self, run: Run, variant: Variant | None = None) -> None:
        self.run, self.variant = run, variant
        self._wall_steps = run.wall_steps if isinstance(run, Making) else ()
        self._recording = None
        is_large = run.grid.cell_count > MOST_CELLS_FOR_QUICK_FIND
        if variant and isinstance(run, Making) and not (variant.is_quick_find and is_large):
            self._recording = run.recording(variant)

    @property
    def recording(self) -> Recording | None:
        """The forest's recording, unless the forest is closed or has been given up."""
        return None if not self._recording or self._recording.is_too_costly else self._recording

    @property
    def length(self) -> int:
        """The number of the result. It is an estimate until the recording is complete."""
        return self.number(Cue(self.run.length))

    def usual_rate(self, cue: Cue) -> float:
        stretch = self.run.last_stretch
        if stretch is not None and cue.steps_done >= stretch:
            return max((self.length - stretch) / LAST_STRETCH_SECONDS, SLOWEST_USUAL_RATE)
        return max((stretch or self.length) / USUAL_SECONDS, SLOWEST_USUAL_RATE)

    def number(self, cue: Cue) -> int:
        if not (recording := self.recording):
            return self._steps_shown(cue)
        walls = self._walls_before(cue.steps_done)
        return cue.steps_done - walls + recording.step_of(Moment(walls, cue.part))

    def cue(self, number: int) -> Job[Cue]:
        number = max(0, number)
        while (recording := self.recording) and not recording.is_complete:
            missing = number - self.number(Cue(self._last_step_recorded(recording)))
            if missing <= 0:
                break
            yield from recording.record(recording.recorded + missing // len(Part) + 1)
        if not recording:
            return Cue(min(number, self.run.length))

        known = range(self._last_step_recorded(recording) + 1)
        steps = bisect_right(known, number, key=lambda each: self.number(Cue(each))) - 1
        parts_done = number - self.number(Cue(steps))
        if parts_done == 0 or steps == self.run.length:
            return Cue(steps)
        return Cue(steps, recording.parts(self._walls_before(steps))[parts_done - 1])

    def moment(self, cue: Cue) -> Moment:
        """The moment in the recording of unions that a cue stands for."""
        walls = self._walls_before(cue.steps_done)
        has_just_linked = walls and self._wall_steps[walls - 1] == cue.steps_done - 1
        if has_just_linked and not cue.part:
            return Moment(walls - 1, Part.LINK)
        return Moment(walls, cue.part)

    def record_to(self, cue: Cue) -> Job[None]:
        if recording := self.recording:
            yield from recording.record(self._walls_before(cue.steps_done) + bool(cue.part))

    def seek(self, cue: Cue) -> Job[None]:
        # In a loop, because something else may move the run or the recording between two slices.
        while not self.is_at(cue):
            yield from self.record_to(cue)
            if recording := self.recording:
                yield from recording.seek(recording.nearest(self.moment(cue)))
            yield from self.run.seek(self._steps_shown(cue))

    def is_at(self, cue: Cue) -> bool:
        recording = self.recording
        if recording and not recording.reaches(self.moment(cue)):
            return False
        is_forest_there = not recording or recording.moment == recording.nearest(self.moment(cue))
        return is_forest_there and self.run.step == self._steps_shown(cue)

    def frame(self) -> Frame:
        """How things look where the timeline stands."""
        run, recording = self.run, self.recording
        part = recording.moment.part if recording else None
        is_decided = part in (None, Part.LINK)
        index = run.step - is_decided
        if not 0 <= index < len(run.steps):
            return Frame(run.opening_words if run.step == 0 else "", run.scene())
        step = run.steps[index]
        if recording and part:
            caption = self._forest_caption(recording, index)
        else:
            caption = run.caption(index)
        return Frame(caption, run.scene(), step, is_decided, run.line_of(index, is_decided))

    def _forest_caption(self, recording: Recording, index: int) -> str:
        act, a, b, _ = self.run.steps[index]
        if recording.moment.part == Part.PICK:
            return WALL_IS_PICKED.format(a=a, b=b)
        words = describe(recording, self.variant or Variant(), "cell")
        if recording.moment.part != Part.LINK:
            return words
        if act == KEEP:
            root = recording.forest.root(a)
            return f"Cells {a} and {b} both have root {root}, so they share a set: the wall stays."
        return f"{self.run.caption(index)} {words}".strip()

    def _steps_shown(self, cue: Cue) -> int:
        """How many of the run's steps to paint. With no forest, a union that has begun is done."""
        return cue.steps_done + bool(cue.part and not self.recording)

    def _walls_before(self, steps_done: int) -> int:
        return bisect_left(self._wall_steps, steps_done)

    def _last_step_recorded(self, recording: Recording) -> int:
        return self.run.length if recording.is_complete else self._wall_steps[recording.recorded]


class RunPlayhead(Playhead[RunTimeline]):
    """A playhead that stands at a run's result, and records nothing until someone watches."""

    def __init__(self, step_count: int, record: Callable[[], Job[Run]]) -> None:
        super().__init__(step_count)
        self._record = record

    def unwatched(self) -> "RunPlayhead":
        """A fresh playhead for the same run, without the memory that a recording takes."""
        return RunPlayhead(self.step_count, self._record)

    def open(self, variant: Variant | None, run: Run | None = None) -> Job[RunTimeline]:
        """The timeline with this variant's forest, or with none. The playhead does not move."""
        if self.timeline and self.timeline.variant == variant:
            return self.timeline
        run = run or (self.timeline.run if self.timeline else (yield from self._record()))
        return RunTimeline(run, variant)
