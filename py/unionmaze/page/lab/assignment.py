"""What a learner is asked to do: a built-in exercise, or one that came with code in a link."""

import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from unionmaze.common.errors import MazeError, one_of
from unionmaze.core.link import LONGEST_WRITTEN, VERSION, join_fields, squeeze, unsqueeze
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.marking.program import MOST_CODE

FIRST_EXERCISE = next(iter(EXERCISES))
MOST_BYTES_A_CHARACTER = 4


class Assignment(NamedTuple):
    exercise: str
    given: str | None = None  # The code of the link, in place of the exercise's own starter.

    @property
    def starter(self) -> str:
        return EXERCISES[self.exercise].starter if self.given is None else self.given

    @property
    def key(self) -> str:
        """The key of its first draft. Drafts are stored under this, so it can never change."""
        if self.given is None:
            return self.exercise
        return f"{self.exercise}.{zlib.crc32(self.given.encode(errors='replace')):08x}"

    @property
    def link(self) -> str:
        return _link_to(self)


@lru_cache(maxsize=2)
def _link_to(assignment: Assignment) -> str:
    fields = {"v": str(VERSION), "view": "lab", "exercise": assignment.exercise}
    if assignment.given is not None:
        fields["code"] = squeeze(assignment.given.encode(errors="replace"))
    return join_fields(fields)


def link_to_share(assignment: Assignment) -> str:
    """Its link; or nothing, if its code is too long for one."""
    fits = len(assignment.starter) <= MOST_CODE and len(assignment.link) <= LONGEST_WRITTEN
    return assignment.link if fits else ""


def read_assignment(fields: Mapping[str, str]) -> Assignment:
    exercise = one_of("exercise", fields.get("exercise", FIRST_EXERCISE), EXERCISES)
    if "code" not in fields:
        return Assignment(exercise)
    data = unsqueeze("code", fields["code"], MOST_BYTES_A_CHARACTER * MOST_CODE)
    return Assignment(exercise, checked_code(with_plain_newlines(data.decode(errors="replace"))))


def checked_code(code: str) -> str:
    if len(code) > MOST_CODE:
        raise MazeError(f"The lab takes at most {MOST_CODE:,} characters of code.")
    return code


def with_plain_newlines(code: str) -> str:
    """The code as the editor will hold it."""
    return code.replace("\r\n", "\n").replace("\r", "\n")
