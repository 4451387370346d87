"""Whether the code defines what an exercise asks for, and whether that can be called."""

import inspect

from unionmaze.marking.checks.trial import Names
from unionmaze.marking.faults import MisuseError
from unionmaze.marking.program import MODULE_NAME

NAMES = {"sets": "DisjointSet", "generator": "generate", "solver": "solve"}
HEADINGS = {
    "DisjointSet": "def __init__(self, n):",
    "find": "def find(self, x):",
    "union": "def union(self, a, b):",
    "generate": "def generate(grid):",
    "solve": "def solve(maze, start, end):",
}
MOST_LISTED = 5


def defines(names: Names, exercise: str) -> bool:
    """To import our DisjointSet, as a generator well may, is not to define one."""
    theirs = names.get(NAMES[exercise])
    return callable(theirs) and not str(getattr(theirs, "__module__", "")).startswith("unionmaze.")


def missing(names: Names, *exercises: str) -> str:
    wanted = " or ".join(
        f"{'class' if exercise == 'sets' else 'function'} called {NAMES[exercise]}"
        for exercise in exercises
    )
    own = [
        name
        for name, value in names.items()
        if callable(value) and getattr(value, "__module__", "") == MODULE_NAME
    ]
    found = f" It has {', '.join(own[:MOST_LISTED])}: does one need renaming?" if own else ""
    return f"The code defines no {wanted}.{found}"


def check_call(name: str, function: object, argument_count: int) -> None:
    """Raise MisuseError if it is missing, or takes some other number of arguments."""
    if not callable(function):
        raise MisuseError(f"The class has no method called {name}. It needs `{HEADINGS[name]}`.")
    try:
        inspect.signature(function).bind(*range(argument_count))
    except TypeError:
        raise MisuseError(
            f"{name} takes the wrong arguments. It needs `{HEADINGS[name]}`."
        ) from None
    except ValueError:
        pass  # It is built in, and does not say what it takes.
