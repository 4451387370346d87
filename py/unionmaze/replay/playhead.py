"""A place in a run, and the pace at which it moves."""

from collections.abc import Callable
from time import perf_counter

from unionmaze.jobs import Job, finish
from unionmaze.replay.run import Run
from unionmaze.replay.timeline import Cue, Frame, Timeline
from unionmaze.unionfind.variants import Variant

USUAL_SECONDS = 5
LAST_STRETCH_SECONDS = 1.5
SLOWEST_USUAL_RATE = 6  # Steps a second, so that a tiny run is not dragged out.
FASTEST = 25  # Times the usual rate.

# A run that cannot keep its pace slows down, rather than dropping frames.
MOST_SECONDS_A_FRAME = 0.012
STEPS_A_STRIDE = 300


class Playhead:
    """It stands at the result, with nothing recorded, until someone watches."""

    def __init__(self, step_count: int, record: Callable[[], Job[Run]]) -> None:
        self.cue = self._end = Cue(step_count + 1)
        self.timeline: Timeline | None = None
        self.frame: Frame | None = None  # How it looked when it last came to rest.
        self.is_playing = False
        self._record = record
        self._part_step = 0.0

    @property
    def step_count(self) -> int:
        return self._end.steps_done - 1

    @property
    def is_over(self) -> bool:
        return self.cue == self._end

    @property
    def number(self) -> int:
        return self.timeline.number(self.cue) if self.timeline else self.cue.steps_done

    @property
    def length(self) -> int:
        return self.timeline.length if self.timeline else self._end.steps_done

    def unwatched(self) -> "Playhead":
        """Another for the same run, without the memory that a recording takes."""
        return Playhead(self.step_count, self._record)

    def open(self, variant: Variant | None, run: Run | None = None) -> Job[Timeline]:
        """The timeline with this variant's forest, or with none. The playhead does not move."""
        if self.timeline and self.timeline.variant == variant:
            return self.timeline
        run = run or (self.timeline.run if self.timeline else (yield from self._record()))
        return Timeline(run, variant)

    def go(self, timeline: Timeline, cue: Cue) -> Job[None]:
        yield from timeline.seek(cue)
        self.timeline, self.cue, self.frame = timeline, cue, timeline.frame()
        self.is_playing &= not self.is_over

    def go_to_end(self) -> None:
        """At once, and with no trace of the run."""
        self.cue, self.frame, self.is_playing = self._end, None, False

    def play(self, timeline: Timeline) -> Job[None]:
        yield from self.go(timeline, Cue(0) if self.is_over else self.cue)
        self.is_playing, self._part_step = True, 0

    def advance(self, seconds: float, speed: float) -> None:
        steps, self._part_step = divmod(self._part_step + seconds * self._rate(speed), 1)
        if not (timeline := self.timeline) or not steps:
            return
        deadline, cue = perf_counter() + MOST_SECONDS_A_FRAME, self.cue
        while steps > 0 and cue != self._end and perf_counter() < deadline:
            cue = finish(timeline.cue(timeline.number(cue) + int(min(steps, STEPS_A_STRIDE))))
            finish(timeline.seek(cue))
            steps -= STEPS_A_STRIDE
        finish(self.go(timeline, cue))

    def _rate(self, speed: float) -> float:
        stretch = self.timeline.run.last_stretch if self.timeline else None
        if stretch is not None and self.cue.steps_done >= stretch:
            return rate(speed, (self.length - stretch) / LAST_STRETCH_SECONDS)
        return rate(speed, (stretch or self.length) / USUAL_SECONDS)


def rate(speed: float, usual: float) -> float:
    """Steps a second. Speed 0 is one; 50 takes a few seconds at any size; 100 a moment."""
    usual = max(usual, SLOWEST_USUAL_RATE)
    return float(usual ** (speed / 50) if speed <= 50 else usual * FASTEST ** (speed / 50 - 1))
