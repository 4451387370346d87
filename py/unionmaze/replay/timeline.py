"""A recorded run that can be sought in both directions."""

from array import array
from bisect import bisect_left
from collections.abc import MutableSequence


class Timeline:
    """Arrays whose every write is kept, with its step. Going back is as cheap as going on.

    >>> timeline = Timeline()
    >>> track = timeline.track([0, 0])
    >>> track[0] = 5; timeline.end_step()
    >>> track[1] = 6; timeline.end_step()
    >>> timeline.seek(1); track.values
    [5, 0]
    """

    def __init__(self) -> None:
        self.length = 0
        self._tracks: list[Track] = []

    def track(self, values: MutableSequence[int]) -> "Track":
        self._tracks.append(Track(self, values))
        return self._tracks[-1]

    def end_step(self) -> None:
        self.length += 1

    def seek(self, step: int) -> None:
        """Make every track as it was after this many steps. Recording must be over."""
        for track in self._tracks:
            track.seek(step)


class Track:
    def __init__(self, timeline: Timeline, values: MutableSequence[int]) -> None:
        self.values = values
        self._timeline = timeline
        self._when = array("i")  # For each write, the steps that had ended before it.
        self._writes = array("i")  # Slot, old value, new value; slot, old value, ...
        self._undone = 0

    def __setitem__(self, slot: int, value: int) -> None:
        self.write(self._timeline.length, slot, value)

    def write(self, when: int, slot: int, value: int) -> None:
        """Write in the step that follows `when` others. Writes must come in order."""
        self._when.append(when)
        self._writes.fromlist([slot, self.values[slot], value])
        self.values[slot] = value

    def seek(self, step: int) -> None:
        values, writes = self.values, self._writes
        done, wanted = len(self._when) - self._undone, bisect_left(self._when, step)
        for write in range(3 * done, 3 * wanted, 3):
            values[writes[write]] = writes[write + 2]
        for write in reversed(range(3 * wanted, 3 * done, 3)):
            values[writes[write]] = writes[write + 1]
        self._undone = len(self._when) - wanted

    def changes(self, step: int) -> dict[int, int]:
        """The slots that this step wrote, each with what it held before."""
        first, last = bisect_left(self._when, step - 1), bisect_left(self._when, step)
        writes = self._writes[3 * first : 3 * last]
        return dict(zip(writes[0::3], writes[1::3], strict=True))
