"""A file that was opened, kept so that it can be shown under its maze, and read again."""

from typing import NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.core.recipe import MOST_CELLS_IN_PAGE
from unionmaze.reading.any_file import open_maze
from unionmaze.reading.pictures.any_picture import read_picture
from unionmaze.reading.pictures.pixels import Pixels
from unionmaze.reading.pictures.tracing import Original
from unionmaze.reading.sketch import Opened, Overrule


class Reading(NamedTuple):
    number: int  # The page keeps the picture under this.
    name: str
    source: bytes | Pixels
    overrule: Overrule = Overrule()
    had_light_walls: bool = False  # When it was first read, with nothing overruled.
    original: Original | None = None
    doubt: str = ""
    refusal: MazeError | None = None

    def read(self) -> Job[tuple["Reading", Opened]]:
        if not isinstance(self.source, Pixels):
            opened = yield from open_maze(self.source, MOST_CELLS_IN_PAGE, self.overrule)
            return self._replace(doubt=opened.doubt, refusal=None), opened
        is_swapped = self.overrule.is_swapped
        is_light = not self.had_light_walls if is_swapped else None
        opened, original = yield from read_picture(
            self.source, MOST_CELLS_IN_PAGE, self.overrule, is_light
        )
        had_light_walls = original.has_light_walls != is_swapped
        changed = self._replace(had_light_walls=had_light_walls, original=original)
        return changed._replace(doubt=opened.doubt, refusal=None), opened
