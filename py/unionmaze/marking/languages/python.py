"""A Python program as a submission."""

import ast
import inspect
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from unionmaze.common.wording import shortened
from unionmaze.marking.faults import CrashError, NotRunError, in_words, not_run
from unionmaze.marking.languages.submission import Argument, ClassOutline, MethodOutline
from unionmaze.marking.program import MODULE_NAME, Program

TOP_LEVEL_BUDGET = 3_000_000
MOST_STATEMENTS_SKIPPED = 20
MOST_ARGUMENTS = 4
LONGEST_CAUSE = 200
NEEDED = ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef
MAIN_IS_SKIPPED = (
    'The code under `if __name__ == "__main__":` is not run, since this exercise only calls what '
    "the file defines."
)


class PythonSubmission(Program):
    """A program whose classes and functions are called, and whose own demonstration is no matter.

    A statement at the top level that fails, such as `input()` or `exit()`, is left out and noted.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.names: dict[str, Any] = {}
        self._chance: tuple[Any, ...] = ()  # As the top level left `random`, until the next block.
        self._made: set[tuple[object, ...]] = set()  # The calls of constructors that have returned.
        self._skipped: dict[int, str] = {}  # Why, by the statement's number.

    @property
    def work_done(self) -> int:
        return self.lines_run

    @contextmanager
    def running(self, budget: int, seed: int = 0) -> Iterator[None]:
        chance, self._chance = self._chance, ()
        try:
            with super().running(budget, seed):
                if chance:  # So that a seed of their own counts.
                    random.setstate(chance)
                yield
        except CrashError as crash:
            if self._skipped and isinstance(
                crash.__context__, NameError
            ):  # It needs what was left out.
                raise not_run(f"{crash} {next(iter(self._skipped.values()))}") from None
            raise

    def load(self, seed: int = 0) -> list[str]:
        self._chance = ()
        while True:
            try:
                with super().running(TOP_LEVEL_BUDGET, seed):
                    self.names = self.run_top_level(skipping=self._skipped)
                    chance = random.getstate()
                break
            except CrashError as crash:
                number, statement = self.statement_running
                is_needed = statement is None or isinstance(statement, NEEDED)
                if is_needed or len(self._skipped) == MOST_STATEMENTS_SKIPPED:
                    raise NotRunError(crash.fault) from None
                cause = shortened(in_words(crash.fault), LONGEST_CAUSE)
                self._skipped[number] = f"A statement outside any function was left out. {cause}"
        self._chance, notes = chance, list(self._skipped.values())[:1]
        return [*notes, MAIN_IS_SKIPPED] if self.has_main else notes

    def own(self, name: str) -> Any:
        """Their class or function of this name, if any. One that is imported from us is not."""
        theirs = self.names.get(name)
        is_ours = str(getattr(theirs, "__module__", "")).startswith("unionmaze.")
        return theirs if callable(theirs) and not is_ours else None

    def classes(self) -> list[ClassOutline]:
        return [
            _outline(name, value)
            for name, value in self.names.items()
            if isinstance(value, type)
            and value.__module__ == MODULE_NAME
            and not inspect.isabstract(value)
        ]

    def new(self, class_name: str, *arguments: Argument) -> object:
        # A call that is known to end is not traced again: it may fill a table of 100,000.
        call, tracer = (class_name, *arguments), sys.gettrace()
        sys.settrace(None if call in self._made else tracer)
        try:
            theirs = self.names[class_name](*map(_passed, arguments))
        finally:
            if call in self._made:
                sys.settrace(tracer)
        self._made.add(call)
        return theirs

    def call(self, target: object, method: str, *arguments: Argument) -> object:
        if arguments and type(arguments[0]) is range:
            return getattr(target, method)(_passed(arguments[0]))
        return getattr(target, method)(*arguments)

    def class_of(self, target: object) -> ClassOutline | None:
        return None if target is None else _outline(type(target).__name__, type(target))

    def lists(self, target: object, length: int) -> list[list[int | None]]:
        found = []
        for name in [*getattr(target, "__dict__", ()), *getattr(target, "__slots__", ())]:
            values = getattr(target, name, None)
            if isinstance(values, dict):
                values = [dict.get(values, slot) for slot in range(length)]
            if isinstance(values, list):
                found.append([each if type(each) is int else None for each in values[:length]])
        return found


def _passed(argument: Argument) -> object:
    return list(argument) if isinstance(argument, range) else argument


def _outline(name: str, kind: type) -> ClassOutline:
    # Read without `getattr`, which could run their code.
    members = {key: value for base in kind.__mro__[-2::-1] for key, value in vars(base).items()}
    methods = [
        MethodOutline(key, arities_of(value, bound=1), frozenset(value.__code__.co_names))
        for key, value in members.items()
        if inspect.isfunction(value) and not key.endswith("__")
    ]
    return ClassOutline(name, [MethodOutline(name, arities_of(kind) or range(1))], methods)


def arities_of(function: Callable[..., object], bound: int = 0) -> range:
    """How many arguments it takes, after those that are bound already."""
    counts = []
    for count in range(MOST_ARGUMENTS):
        with suppress(TypeError, ValueError):
            inspect.signature(function).bind(*range(bound + count))
            counts.append(count)
    return range(counts[0], counts[-1] + 1) if counts else range(0)
