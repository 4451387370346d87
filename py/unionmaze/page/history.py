"""What was on screen before: for the browser's Back button, and for Undo."""

import os
from collections.abc import Iterable

from unionmaze.page.sandbox import Sandbox
from unionmaze.page.shown import Shown

MOST_KEPT = 40
# The latest is kept whatever its size. Back opens a forgotten one from its link.
MOST_CELLS_KEPT = 400_000


def new_entry() -> str:
    """Random, because entries outlive the page that made them."""
    return os.urandom(6).hex()


class History:
    def __init__(self) -> None:
        self._left: list[Shown] = []  # The last that was on screen in each entry.
        self._undoable: list[Shown] = []
        # As they were typed, which is more than their links hold: n, the text, and whose it is.
        self.sandboxes: dict[str, tuple[int, str, bool]] = {}

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def leave(self, shown: Shown) -> None:
        others = (each for each in self._left if each.entry != shown.entry)
        self._left = _latest([*others, shown.unwatched()])

    def note_sandbox(self, sandbox: Sandbox) -> None:
        self.sandboxes[sandbox.entry] = sandbox.setup.n, sandbox.setup.text, sandbox.is_own
        self.sandboxes = dict(list(self.sandboxes.items())[-MOST_KEPT:])

    def find(self, entry: str) -> Shown | None:
        return next((each.unwatched() for each in self._left if each.entry == entry), None)

    def remember(self, shown: Shown) -> None:
        self._undoable = _latest([*self._undoable, shown.unwatched()])

    def forget_undo(self) -> None:
        self._undoable = []

    def undo(self) -> Shown:
        return self._undoable.pop()


def _latest(mazes: list[Shown]) -> list[Shown]:
    """As many as the limits allow. One that no link could bring back goes last."""
    *older, latest = mazes[-MOST_KEPT:]
    for each in sorted(older, key=lambda each: each.link is None):
        if _cells(older) > MOST_CELLS_KEPT:
            older.remove(each)
    return [*older, latest]


def _cells(mazes: Iterable[Shown]) -> int:
    return sum(each.board.grid.cell_count for each in mazes)
