"""Operations as text: as people type them, as Sedgewick's files have them, and in a link."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from unionmaze.common.errors import MazeError, SettingError, quoted
from unionmaze.common.jobs import Job, for_each
from unionmaze.unionfind.watcher import Operation

MOST_ELEMENTS = 1000
MOST_OPERATIONS = 10_000
MOST_CHARACTERS = 1_000_000

_NUMBER = "([0-9]{1,9})"
_FORMS = (
    rf"u(?:nion)? ?\( ?{_NUMBER}(?: ?, ?| ){_NUMBER} ?\)",
    rf"f(?:ind)? ?\( ?{_NUMBER} ?\)",
    rf"\( ?{_NUMBER} ?, ?{_NUMBER} ?\)",
    rf"(?:u(?:nion)? ?)?{_NUMBER}(?:[-–]| [-–] ){_NUMBER}",
    # Bare numbers must come to a clear end: "1 2 3 4" and "find 1, 2, 3" could mean other things.
    rf"(?:u(?:nion)? ?)?{_NUMBER} {_NUMBER}(?! ?[0-9]|[-–.])",
    rf"(?:u(?:nion)? ?)?{_NUMBER} ?, ?{_NUMBER}(?![ ,]*[0-9]|[-–.])",
    rf"{_NUMBER} ?; ?{_NUMBER}(?![ ;]*[0-9]|[-–.])",
    rf"f(?:ind)? ?{_NUMBER}(?![0-9]|[ ,]+[0-9]+(?![0-9]| ?[-–]))",
)
_OPERATION = re.compile(f"(?:{'|'.join(_FORMS)})(?:[ ,;]+|$)", re.IGNORECASE)
_COUNT = re.compile(rf"(?:n ?= ?)?{_NUMBER}[ ,;]*", re.IGNORECASE)
# Comments, code fences and a table's quotes. A spreadsheet's #N/A or #REF! is no comment.
_IGNORED = re.compile(r'(#(?!N/A|[A-Z/0]+[!?])|//|^\s*```).*|"')


class BadLine(NamedTuple):
    line: int  # From 0.
    cause: str

    def __str__(self) -> str:
        return f"Line {self.line + 1:,}: {self.cause}."


class Script(NamedTuple):
    """The operations of a text. A bad line gives none, and the others stay."""

    n: int
    count_line: int | None  # The line that gave n, if one did.
    operations: list[Operation]
    lines: list[int]  # Where each operation is.
    bad_lines: list[BadLine]


def read_script(text: str, n: int | None = None) -> Job[Script]:
    """Read the operations in a text, which may start with n.

    With no n from there or from the caller, there are as many elements as are named.
    """
    if len(text) > MOST_CHARACTERS:
        raise SettingError(f"Operations take at most {MOST_CHARACTERS:,} characters.", "operations")
    tidied = (" ".join(_IGNORED.sub("", line).split()) for line in text.split("\n"))
    lines = [(number, line) for number, line in enumerate(tidied) if line.strip(",; ")]
    script = Script(n or MOST_ELEMENTS, None, [], [], [])
    if lines and (count := _COUNT.fullmatch(lines[0][1])):
        number, _ = lines.pop(0)
        if 1 <= int(count[1]) <= MOST_ELEMENTS:
            script = script._replace(n=int(count[1]), count_line=number)
        else:
            cause = f"there can be 1 to {MOST_ELEMENTS:,} elements, not {int(count[1]):,}"
            script.bad_lines.append(BadLine(number, cause))

    def add(numbered: tuple[int, str]) -> None:
        number, line = numbered
        try:
            found = _operations_in(line, script.n, MOST_OPERATIONS - len(script.operations))
        except MazeError as problem:
            script.bad_lines.append(BadLine(number, str(problem)))
        else:
            script.operations.extend(found)
            script.lines.extend([number] * len(found))

    yield from for_each(lines, len(lines), add)
    if n is None and script.count_line is None:
        return script._replace(n=1 + max(map(max, script.operations), default=0))
    return script


def _operations_in(line: str, n: int, most: int) -> list[Operation]:
    operations, position = [], 0
    while position < len(line):
        if not (match := _OPERATION.match(line, position)):
            raise MazeError(
                f"{quoted(line[position:])} is not a valid operation. "
                "Write 4 3 for a union, or find 3"
            )
        operation, position = tuple(int(each) for each in match.groups() if each), match.end()
        if max(operation) >= n:
            raise MazeError(f"there is no element {max(operation)}; they run from 0 to {n - 1}")
        operations.append(operation)
        if len(operations) > most:
            raise MazeError(f"there can be at most {MOST_OPERATIONS:,} operations")
    return operations


def comment_in(line: str) -> str:
    comment = re.search("(#|//).*", line)
    return comment[0] if comment else ""


def as_call(operation: Operation) -> str:
    """An operation as it is written in code.

    >>> as_call((4, 3)), as_call((3,))
    ('union(4, 3)', 'find(3)')
    """
    return f"{'union' if len(operation) == 2 else 'find'}({', '.join(map(str, operation))})"


def as_text(operations: Iterable[Operation]) -> str:
    return "".join(f"{as_call(operation)}\n" for operation in operations)


def as_field(operations: Iterable[Operation]) -> str:
    """Operations as they are written in a link.

    >>> as_field([(4, 3), (3,)])
    '4-3,f3'
    """
    return ",".join(f"{each[0]}-{each[1]}" if each[1:] else f"f{each[0]}" for each in operations)


def read_field(setting: str, text: str) -> list[Operation]:
    operations = []
    for part in text.split(",") if text else ():
        if not (match := re.fullmatch(f"{_NUMBER}-{_NUMBER}|f{_NUMBER}", part.strip())):
            raise SettingError(
                f"The {setting} field has {quoted(part)}, which is not a valid operation."
            )
        operations.append(tuple(int(each) for each in match.groups() if each))
    return operations
