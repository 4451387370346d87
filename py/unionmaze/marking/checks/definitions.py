"""Whether the code defines what an exercise asks for, and whether that can be called."""

import inspect
import re
from typing import Literal, NamedTuple

from unionmaze.marking.checks.trial import Names
from unionmaze.marking.faults import MisuseError
from unionmaze.marking.program import MODULE_NAME

MOST_LISTED = 5


class Definition(NamedTuple):
    """A class, function or method that a learner must write."""

    kind: Literal["class", "function", "method"]
    name: str
    parameters: str  # Those that it is called with, as in its heading.

    def is_written_in(self, code: str) -> bool:
        keyword = "class" if self.kind == "class" else "def"
        return bool(re.search(rf"(?m)^{keyword} {self.name}\b", code))

    def is_among(self, names: Names) -> bool:
        """Whether their top level defines it. To import our DisjointSet is not to define one."""
        theirs = names.get(self.name)
        is_ours = str(getattr(theirs, "__module__", "")).startswith("unionmaze.")
        return callable(theirs) and not is_ours

    def check_call(self, theirs: object) -> None:
        """Raise MisuseError if a method is missing, or if it takes other arguments."""
        name = "__init__" if self.kind == "class" else self.name
        heading = f"def {name}({'' if self.kind == 'function' else 'self, '}{self.parameters}):"
        if not callable(theirs):
            raise MisuseError(f"The class has no method called {name}. It needs `{heading}`.")
        try:
            inspect.signature(theirs).bind(*self.parameters.split(","))
        except TypeError:
            raise MisuseError(
                f"{self.name} takes the wrong arguments. It needs `{heading}`."
            ) from None
        except ValueError:
            pass  # It is built in, and does not say what it takes.


def missing(names: Names, *definitions: Definition) -> str:
    """A sentence to say that the code has none of these, with what it has instead."""
    wanted = " or ".join(f"{each.kind} called {each.name}" for each in definitions)
    own = [
        name
        for name, value in names.items()
        if callable(value) and getattr(value, "__module__", "") == MODULE_NAME
    ]
    found = f" It has {', '.join(own[:MOST_LISTED])}: does one need renaming?" if own else ""
    return f"The code defines no {wanted}.{found}"
