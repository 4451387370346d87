"""One question, in words, and with whatever can be drawn of it."""

from collections.abc import Sequence
from typing import NamedTuple

from unionmaze.unionfind.recording import Recording

ELEMENTS = 10


class QuizEdge(NamedTuple):
    a: int
    b: int
    weight: int
    is_taken: bool = False


class Question(NamedTuple):
    """The words are enough by themselves. The rest is for paper."""

    given: list[str]  # A few short lines.
    answer: str
    recording: Recording | None = None  # Of the operations that are given, at its end.
    array: Sequence[int] = ()  # The one that is given.
    edges: Sequence[QuizEdge] = ()
