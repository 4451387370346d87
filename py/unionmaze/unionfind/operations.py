"""Operations as text: as people type them, as Sedgewick's files have them, and in a link."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from unionmaze.common.errors import MazeError, SettingError, quoted
from unionmaze.common.jobs import Job, for_each
from unionmaze.unionfind.forest import Forest, parent_of
from unionmaze.unionfind.spelling import NAME, NUMBER, calls_in, tidied
from unionmaze.unionfind.watcher import Operation, Query

MOST_ELEMENTS = 1000
MOST_OPERATIONS = 10_000
MOST_CHARACTERS = 1_000_000

_COUNT = re.compile(rf"(?:n ?= ?|(?:\w+\.)?addelements ?\()?{NUMBER}\)?[ ,;]*", re.IGNORECASE)
_ARRAY = re.compile(r"(?:\w+ ?= ?)?\[((?: ?[-−]?[0-9]{1,9}\b ?,?)+) ?\];?")

Lines = list[tuple[int, str]]  # Each with its number, from 0.


class BadLine(NamedTuple):
    """A line that is left out, and why."""

    line: int  # From 0.
    cause: str

    def __str__(self) -> str:
        return f"Line {self.line + 1:,}: {self.cause}."


class Script(NamedTuple):
    """The operations of a text. A bad line gives none, and the others stay."""

    n: int
    operations: list[Operation]
    lines: list[int]  # Where each operation is.
    bad_lines: list[BadLine]
    count_line: int | None = None  # The line that gave n, if one did.
    names: Sequence[str] = ()  # Of the elements, unless they go by their numbers.
    array: Sequence[int] = ()  # To start from.

    def as_call(self, operation: Operation) -> str:
        return as_call(operation, self.names)


def lines_of(text: str, longest: int | None = MOST_CHARACTERS) -> Lines:
    """The lines that have something in them, without their comments."""
    if longest and len(text) > longest:
        raise SettingError(f"The text can have at most {longest:,} characters.", "operations")
    numbered = enumerate(map(tidied, text.split("\n")))
    return [(number, line) for number, line in numbered if line.strip(",; ")]


def read_script(text: str, n: int | None = None) -> Job[Script]:
    """Read the operations in a text, which may start with n or with an array.

    With no n from there or from the caller, there are as many elements as are named. The elements
    have names if no line makes sense with numbers, or if the first is a call that does not.
    """
    lines = lines_of(text)
    script = _with_first_line(Script(n or MOST_ELEMENTS, [], [], []), lines)
    numbered, used = yield from _with_calls(script, lines, NUMBER)
    failed = [each.line for each in numbered.bad_lines]
    begins_with_names = lines and lines[0][0] in failed and "(" in lines[0][1]
    if (begins_with_names or not used) and not script.array:
        named, names = yield from _with_calls(script._replace(bad_lines=[]), lines, NAME)
        if not all(name.isdecimal() for name in names):
            return named
    if n is None and script.count_line is None and not script.array:
        return numbered._replace(n=1 + max(map(int, used), default=0))
    return numbered


def _with_first_line(script: Script, lines: Lines) -> Script:
    """Take n or an array off the lines, if they begin with one."""
    count, array = (each.fullmatch(lines[0][1]) if lines else None for each in (_COUNT, _ARRAY))
    if not count and not array:
        return script
    number, _ = lines.pop(0)
    entries = (
        [int(each) for each in re.findall(r"-?\d+", array[1].replace("−", "-"))] if array else []
    )
    n = int(count[1]) if count else len(entries)
    try:
        if not 1 <= n <= MOST_ELEMENTS:
            raise MazeError(f"there can be 1 to {MOST_ELEMENTS:,} elements, not {n:,}")
        _check_element(max(entries, default=0), n)
        Forest.of([parent_of(*each) for each in enumerate(entries)])
    except MazeError as problem:
        cause = str(problem).rstrip(".")
        return script._replace(bad_lines=[BadLine(number, cause[0].lower() + cause[1:])])
    return script._replace(n=n, array=entries, count_line=number if count else None)


def _with_calls(script: Script, lines: Lines, element: str) -> Job[tuple[Script, set[str]]]:
    """The script with the operations of these lines, and the elements that they mention."""
    calls, used = list[tuple[int, str, tuple[str, ...]]](), set[str]()
    bad_lines = [*script.bad_lines]

    def add(numbered: tuple[int, str]) -> None:
        number, line = numbered
        try:
            found = calls_in(line, element)
            mentioned = {each for _, elements in found for each in elements}
            if element == NUMBER:
                _check_element(max(map(int, mentioned)), script.n)
            elif len(used) + len(mentioned - used) > MOST_ELEMENTS:
                raise MazeError(f"there can be at most {MOST_ELEMENTS:,} elements")
            found = [each for each in found if each[0] != "make"]
            if len(calls) + len(found) > MOST_OPERATIONS:
                raise MazeError(f"there can be at most {MOST_OPERATIONS:,} operations")
        except MazeError as problem:
            bad_lines.append(BadLine(number, str(problem)))
        else:
            used.update(mentioned)
            calls.extend((number, *each) for each in found)

    yield from for_each(lines, len(lines), add)
    names = sorted(used, key=natural_order) if element == NAME else []
    numbers = {name: number for number, name in enumerate(names)} or {
        each: int(each) for each in used
    }
    operations = [
        (Query if kind == "connected" else tuple)(numbers[each] for each in elements)
        for _, kind, elements in calls
    ]
    places = [number for number, _, _ in calls]
    return script._replace(
        n=len(names) or script.n,
        operations=operations,
        lines=places,
        bad_lines=bad_lines,
        names=names,
    ), used


def _check_element(element: int, n: int) -> None:
    if element >= n:
        raise MazeError(f"there is no element {element}; they run from 0 to {n - 1}")


def natural_order(name: str) -> tuple[list[str], str]:
    """
    >>> sorted(["x10", "B", "x9", "a"], key=natural_order)
    ['a', 'B', 'x9', 'x10']
    """
    return [
        each.zfill(20) if each.isdecimal() else each
        for each in re.findall(r"\d+|\D+", name.casefold())
    ], name


def as_call(operation: Operation, names: Sequence[str] = ()) -> str:
    """An operation as it is written in code.

    >>> as_call((4, 3)), as_call((3,)), as_call(Query((0, 1)), "ab")
    ('union(4, 3)', 'find(3)', 'connected(a, b)')
    """
    kind = "connected" if isinstance(operation, Query) else "union" if operation[1:] else "find"
    return f"{kind}({', '.join(names[each] if names else str(each) for each in operation)})"


def as_text(operations: Iterable[Operation], names: Sequence[str] = ()) -> str:
    return "".join(f"{as_call(operation, names)}\n" for operation in operations)


def as_field(operations: Iterable[Operation]) -> str:
    """Operations as they are written in a link.

    >>> as_field([(4, 3), (3,), Query((4, 3))])
    '4-3,f3,c4-3'
    """
    return ",".join(
        f"{'c' * isinstance(each, Query)}{each[0]}-{each[1]}" if each[1:] else f"f{each[0]}"
        for each in operations
    )


def read_field(setting: str, text: str) -> list[Operation]:
    operations = []
    for part in map(str.strip, text.split(",")) if text else ():
        if not (match := re.fullmatch(f"c?{NUMBER}-{NUMBER}|f{NUMBER}", part)):
            raise SettingError(
                f"The {setting} field has {quoted(part)}, which is not a valid operation."
            )
        kind = Query if part.startswith("c") else tuple
        operations.append(kind(int(each) for each in match.groups() if each))
    return operations
