"""What an exercise asks a learner to write, and how to find that in their code."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from unionmaze.marking.faults import not_run
from unionmaze.marking.languages.python import PythonSubmission, arities_of
from unionmaze.marking.languages.submission import Submission
from unionmaze.marking.program import MODULE_NAME

MOST_LISTED = 5

Names = Mapping[str, str]  # Those that the teacher has given.


class Definition(Protocol):
    def is_written_in(self, text: str) -> bool:
        """Whether some source seems to have it, by its text alone."""

    def is_in(self, code: Submission, names: Names) -> bool: ...

    def find_in(self, code: Submission, names: Names) -> Any:
        """What the exercise's run and check need in order to call it. May raise NotRunError."""


class WantedFunction(NamedTuple):
    """A Python function with a fixed name."""

    name: str
    parameters: str

    def is_written_in(self, text: str) -> bool:
        return bool(re.search(rf"(?m)^def {self.name}\b", text))

    def is_in(self, code: Submission, names: Names) -> bool:
        theirs = code.own(self.name) if isinstance(code, PythonSubmission) else None
        return theirs is not None and 1 + self.parameters.count(",") in arities_of(theirs)

    def find_in(self, code: Submission, names: Names) -> str:
        if not isinstance(code, PythonSubmission):
            raise not_run(f"This exercise is in Python only: it needs a function {self.name}.")
        if self.is_in(code, names):
            return self.name
        if code.own(self.name):
            heading = f"def {self.name}({self.parameters}):"
            raise not_run(f"{self.name} takes the wrong arguments. It needs `{heading}`.")
        own = [
            name
            for name, value in code.names.items()
            if callable(value) and getattr(value, "__module__", "") == MODULE_NAME
        ]
        found = f" It has {', '.join(own[:MOST_LISTED])}: does one need renaming?" if own else ""
        raise not_run(f"The code defines no function called {self.name}.{found}")


class WantedClass(NamedTuple):
    """A class in any language, whose names are inferred."""

    pattern: str  # Of its source.
    candidates: Callable[[Submission, Names], Any]
    find_in: Callable[[Submission, Names], Any]

    def is_written_in(self, text: str) -> bool:
        return bool(re.search(self.pattern, text))

    def is_in(self, code: Submission, names: Names) -> bool:
        return any(self.candidates(code, names))
