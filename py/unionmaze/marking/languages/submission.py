"""What the checks may ask of a submission."""

from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

Argument = int | range  # A range is passed as a list of its numbers.


class MethodOutline(NamedTuple):
    """A method or a constructor, as far as the source tells."""

    name: str
    arities: range  # How many arguments it can be called with.
    mentions: frozenset[str] = frozenset()  # The names that its body uses.


class ClassOutline(NamedTuple):
    """A class that can be instantiated, with its own methods and those that it inherits."""

    name: str
    constructors: list[MethodOutline]
    methods: list[MethodOutline]


class Submission(Protocol):
    """A learner's program. It runs only inside `running`, and `classes` needs `load` first."""

    @property
    def work_done(self) -> int:
        """A count that grows as their code runs, and is the same on every machine."""

    def running(self, budget: int, seed: int = 0) -> AbstractContextManager[None]:
        """Let their code do this much work. Whatever goes wrong comes out as a CrashError."""

    def allow(self, work: int) -> None:
        """Add to the budget of the block that is running, or take from it."""

    def load(self, seed: int = 0) -> list[str]:
        """Start the program afresh, and give any notes on that. This may raise NotRunError."""

    def classes(self) -> list[ClassOutline]: ...

    def new(self, class_name: str, *arguments: Argument) -> object:
        """An object of one of their classes."""

    def call(self, target: object, method: str, *arguments: Argument) -> object:
        """Call a method of one of their objects. Equal results mean the same value or object."""

    def class_of(self, target: object) -> ClassOutline | None: ...

    def lists(self, target: object, length: int) -> list[list[int | None]]:
        """The first entries of each list, array or map of numbers that an object has."""
