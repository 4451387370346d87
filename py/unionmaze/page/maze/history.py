"""The mazes that were on screen before: for the browser's Back button, and for Undo."""

from collections.abc import Iterable
from dataclasses import replace

from unionmaze.page.maze.opened_file import OpenedFile
from unionmaze.page.maze.shown import Shown
from unionmaze.page.workspace import MOST_ENTRIES_KEPT

# The latest maze is kept whatever its size. Back opens a forgotten one from its link.
MOST_CELLS_KEPT = 400_000
MOST_FILES_KEPT = 3  # A photograph takes many megabytes.


class History:
    """Keeps mazes without their recordings, and only as many as a phone has room for."""

    def __init__(self) -> None:
        self._left: list[Shown] = []  # The last that was on screen in each entry.
        self._undoable: list[Shown] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def file_numbers(self) -> set[int]:
        return {each.file.number for each in self._left + self._undoable if each.file}

    def leave(self, shown: Shown) -> None:
        others = (each for each in self._left if each.entry != shown.entry)
        self._left = _latest([*others, shown.unwatched()])

    def find(self, entry: str) -> Shown | None:
        return next((each.unwatched() for each in self._left if each.entry == entry), None)

    def remember(self, shown: Shown) -> None:
        making = shown.making
        paused_at = None if making.is_playing or making.is_over else making.cue
        self._undoable = _latest([*self._undoable, replace(shown.unwatched(), paused_at=paused_at)])

    def forget_undo(self) -> None:
        self._undoable = []

    def peek(self) -> Shown:
        """The maze that Undo would bring back."""
        return self._undoable[-1].unwatched()

    def pop(self) -> None:
        self._undoable.pop()


def _latest(mazes: list[Shown]) -> list[Shown]:
    """As many of the latest as the limits allow. One that no link could bring back goes last."""
    *older, latest = mazes[-MOST_ENTRIES_KEPT:]
    for each in sorted(older, key=lambda each: each.link is None):
        if _cells(older) > MOST_CELLS_KEPT:
            older.remove(each)
    mazes = [*older, latest]
    numbers = dict.fromkeys(each.file.number for each in reversed(mazes) if each.file)
    forgotten = list(numbers)[MOST_FILES_KEPT:]
    return [
        replace(each, file=OpenedFile(each.file.name))
        if each.file and each.file.number in forgotten
        else each
        for each in mazes
    ]


def _cells(mazes: Iterable[Shown]) -> int:
    return sum(each.board.grid.cell_count for each in mazes)
