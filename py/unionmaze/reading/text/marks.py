"""Which of the odd characters in a maze are its ends."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.core.grids import Position
from unionmaze.reading.sketch import Sketch

START_MARKS = "SAsa"
END_MARKS = "EGBegb"
PATH_MARKS = ".*+·•"  # Programs draw a solution with these.

# These have other meanings too, so they count only where the letters above are lacking.
_OTHER_STARTS = "Pp"
_OTHER_ENDS = "Ff"
_MORE_LIKELY_ENDS = "*.$XxTt"


class MarkedCell(NamedTuple):
    """A character in a maze that is neither wall nor floor, and the cell that it is in."""

    character: str
    position: Position
    error: Callable[[str], MazeError]  # Points at it in the file.


class Marks:
    """Collects the marks in a maze, and then chooses its ends from them."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._others: dict[str, dict[Position, MarkedCell]] = {}

    def add(self, mark: MarkedCell) -> None:
        if mark.character in END_MARKS:
            self._sketch.goals.append(mark.position)
        elif mark.character in START_MARKS:
            if self._sketch.start not in (None, mark.position):
                raise mark.error(f"{mark.character} marks a second start")
            self._sketch.start = mark.position
        else:
            places = self._others.setdefault(mark.character, {})
            if len(places) < 2 or mark.character in _OTHER_ENDS:  # Two show that it is not alone.
                places.setdefault(mark.position, mark)

    def settle(self) -> list[MarkedCell]:
        """Take lone marks for the ends that are lacking. Gives one of each kind left over."""
        sketch, others = self._sketch, self._others
        for start, end in zip(_OTHER_STARTS, _OTHER_ENDS, strict=True):
            if not sketch.start and len(others.get(start, ())) == 1:
                [sketch.start] = others.pop(start)
            sketch.goals = sketch.goals or list(others.pop(end, ()))

        lacking = [sketch.start, sketch.goals or None].count(None)
        lone = [mark for places in others.values() if len(places) == 1 for mark in places.values()]
        if len(lone) != lacking:
            lone = [mark for mark in lone if mark.character not in PATH_MARKS]
        if len(lone) <= lacking:
            for mark in sorted(lone, key=_start_first):
                self._take_for_end(mark, is_sure=len(lone) == lacking)
                del others[mark.character]
        left = (next(iter(places.values())) for places in others.values())
        return [mark for mark in left if mark.character not in PATH_MARKS]

    def _take_for_end(self, mark: MarkedCell, is_sure: bool) -> None:
        sketch = self._sketch
        if sketch.start or (not is_sure and mark.character in _MORE_LIKELY_ENDS):
            sketch.goals, end = [mark.position], "end"
        else:
            sketch.start, end = mark.position, "start"
        told = sketch.notes if is_sure else sketch.doubts
        told.append(f"{mark.character!r} is taken for the {end}.")


def _start_first(mark: MarkedCell) -> tuple[bool, str, Position]:
    """A key that sorts the likelier start first: by custom, by digit, then by position."""
    digit = mark.character if mark.character.isdigit() else ""
    return mark.character in _MORE_LIKELY_ENDS, digit, mark.position
