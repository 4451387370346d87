"""Drafts of code. Whatever is in the editor is one, and the browser stores each keystroke.

The browser keeps a draft's code, the time of its last edit, and `about`: the link of its
assignment, then `&from=` and its origin. A draft with no `about` belongs to the built-in exercise
that its key names.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from time import time
from typing import Literal

from unionmaze.common.errors import MazeError
from unionmaze.core.link import split_link
from unionmaze.marking.assignment import Assignment, read_assignment
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.marking.sources import with_plain_newlines
from unionmaze.page.protocol import StoredDraft

# Where a draft began, if it is not its assignment's first. Any other origin is a file's name.
STARTER, ANSWER = "starter", "answer"


@dataclass
class Draft:
    key: str
    assignment: Assignment
    code: str
    origin: str = ""
    edited: float = 0  # In milliseconds since 1970.
    # A new one has not been typed in. The browser has refused to store an unsaved one.
    state: Literal["new", "saved", "unsaved", "deleted"] = "new"

    @property
    def is_own_work(self) -> bool:
        return self.state in ("saved", "unsaved") and self.origin != ANSWER

    @property
    def about(self) -> str:
        return f"{self.assignment.link}&from={self.origin}"

    def edit(self, code: str, is_saved: bool) -> None:
        if code != self.code or not self.edited:
            self.code, self.edited = code, 1000 * time()
        self.state = "saved" if is_saved else "unsaved"


class Drafts:
    """All the drafts that this tab knows, by key."""

    def __init__(self) -> None:
        self.by_key: dict[str, Draft] = {}

    def latest_first(self) -> list[Draft]:
        """Those that have been typed in."""
        typed_in = (each for each in self.by_key.values() if each.state != "new")
        return sorted(typed_in, key=lambda each: -each.edited)

    def own_work(self, assignment: Assignment) -> list[Draft]:
        return [
            each
            for each in self.latest_first()
            if each.assignment == assignment and each.is_own_work
        ]

    def draft_for(self, assignment: Assignment) -> Draft:
        """The draft that the assignment opens with. One that began as the answer comes last."""
        saved = (each for each in self.latest_first() if each.state != "deleted")
        work = self.own_work(assignment) or [
            each for each in saved if each.assignment == assignment
        ]
        return work[0] if work else self.begin(assignment, assignment.starter)

    def begin(self, assignment: Assignment, code: str, origin: str = "") -> Draft:
        """A draft with this code. One that is just the same is used again."""
        for each in self.by_key.values():
            is_same = (each.assignment, each.code, each.origin) == (assignment, code, origin)
            if is_same and each.state != "deleted":
                return each
        is_first = not origin and assignment.key not in self.by_key
        key = assignment.key if is_first else _another_key(assignment)
        self.by_key[key] = Draft(key, assignment, code, origin)
        return self.by_key[key]

    def take(self, stored: Mapping[str, StoredDraft | None]) -> None:
        """Follow the browser's storage. None stands for a draft that another tab has deleted."""
        for key, theirs in stored.items():
            ours = self.by_key.get(key)
            if ours and ours.state == "unsaved":
                # Only this tab has that work, so it steps aside and does not follow.
                ours.key = _another_key(ours.assignment)
                self.by_key[ours.key], ours = self.by_key.pop(key), None
            if not theirs:
                if ours and ours.state == "saved":
                    ours.state = "deleted"
            elif draft := _read(key, theirs):
                # Changed in place, since it may be on show.
                ours = self.by_key.setdefault(key, draft)
                ours.code, ours.edited, ours.state = draft.code, draft.edited, draft.state


def _another_key(assignment: Assignment) -> str:
    return f"{assignment.key}.{os.urandom(4).hex()}"


def _read(key: str, stored: StoredDraft) -> Draft | None:
    """None for a draft of an exercise that only a later release has."""
    if (exercise := key.partition(".")[0]) not in EXERCISES:
        return None
    link, _, origin = stored["about"].partition("&from=")
    try:
        assignment = read_assignment({"exercise": exercise} | split_link(link))
    except MazeError:  # The code is what matters.
        assignment = Assignment(exercise)
    code = with_plain_newlines(stored["code"])
    state: Literal["saved", "unsaved"] = "saved" if stored["isSaved"] else "unsaved"
    return Draft(key, assignment, code, origin, stored["edited"], state)
