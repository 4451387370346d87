"""A place in a run, and the pace at which it moves."""

from unionmaze.replay.forest import Variant
from unionmaze.replay.race import Race
from unionmaze.replay.recording import Recording

USUAL_SECONDS = 5
FINALE_SECONDS = 1.5
SLOWEST_USUAL_RATE = 6  # Steps a second, so that a tiny run is not dragged out.


class Run:
    """Making or solving one maze. It stands at its last step, unrecorded, until someone watches."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.step = length
        self.recording: Recording | None = None
        self.is_playing = False
        # Whether the last step shows what was explored, or only the result.
        self.keeps_traces = False
        # The variant of the forest that the recording was meant to have, even if that failed.
        self.variant: Variant | None = None
        self.race: Race | None = None
        self._part_step = 0.0

    @property
    def is_over(self) -> bool:
        return self.step == self.length

    def use(self, recording: Recording, step: int) -> None:
        self.recording = recording
        self.length = recording.timeline.length
        self.seek(step)

    def seek(self, step: int) -> None:
        self.step = max(0, min(step, self.length))
        self.is_playing &= not self.is_over
        if self.recording:
            self.recording.timeline.seek(self.step)

    def play(self) -> None:
        if self.is_over:
            self.seek(0)
        self.is_playing = True
        self._part_step = 0

    def advance(self, seconds: float, speed: float) -> None:
        whole, self._part_step = divmod(self._part_step + seconds * self.rate(speed), 1)
        self.seek(self.step + int(whole))

    def rate(self, speed: float) -> float:
        """Steps a second. Speed 0 is one; 50 takes a few seconds at any size; 100 a moment."""
        finale = self.recording.finale if self.recording else None
        if finale is not None and self.step >= finale:
            usual = (self.length - finale) / FINALE_SECONDS
        else:
            usual = (finale or self.length) / USUAL_SECONDS
        usual = max(usual, SLOWEST_USUAL_RATE)
        if speed <= 50:
            return float(usual ** (speed / 50))
        return float(usual * 25 ** (speed / 50 - 1))
