"""The children's names in a class list, whether it was typed or came from a spreadsheet."""

import csv
import re
from itertools import islice

from unionmaze.common.errors import SettingError
from unionmaze.printing.options import MOST_MAZES

LONGEST_LINE = 1000
MOST_LINES_OF_TITLE = 5

# A heading is made of these words alone. The column of names is the best that there is.
BEST_WORDS = {"first", "firstname", "given", "forename", "forenames", "preferred"}
WORST_WORDS = {"last", "lastname", "surname", "family", "username", "id", "number"}
PLAIN_WORDS = {"name", "names", "full", "s", "class", "list"}
PLAIN_WORDS |= {"student", "students", "pupil", "pupils", "child", "children"}

_BULLET = re.compile(r"^\s*(\d+[.)]? |[-*•])")
_NAME = re.compile(r"[^\W\d_][^@]*")
_SURNAME_FIRST = re.compile(r"[^,;\t]+, ([^,;\t]+)")

Rows = dict[int, list[str]]  # The fields of each line, by its number.


def read_names(text: str) -> list[tuple[int, str]]:
    """The names in a class list, each with its line's number. Of a table, only the first names.

    >>> read_names("Name\\n1. Zoë\\n\\n2. Smith, Mary Ann")
    [(2, 'Zoë'), (4, 'Mary Ann')]
    >>> read_names("Ida, Liam; Mila")
    [(1, 'Ida'), (1, 'Liam'), (1, 'Mila')]
    """
    if "\ufffd" in text:
        raise SettingError("The list is not in UTF-8. In Excel, save it as CSV UTF-8.", "names")
    lines = {
        number: line[:LONGEST_LINE]
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip(' \t,;"') and not re.match(r'(?i)"?(sep=|total\b)', line)
    }
    _check_count(len(lines), MOST_MAZES + MOST_LINES_OF_TITLE)
    rows = {number: _fields(line) for number, line in lines.items()}
    header = _header_of(rows)
    if len(lines) == 1 and not header:
        ((number, line),) = lines.items()
        names = [(number, name.strip()) for name in re.split("[,;\t]", line) if name.strip()]
    else:
        names = _first_names(rows, header)
    if not names:
        raise SettingError("Give some names, one on each line.", "names")
    _check_count(len(names), MOST_MAZES)
    return names


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise SettingError(f"A list has at most {MOST_MAZES} names, not {count:,}.", "names")


def _fields(line: str) -> list[str]:
    line = _BULLET.sub("", line)
    if '"' not in line and _SURNAME_FIRST.fullmatch(line.strip()):
        return [line.strip()]
    return [field.strip() for field in next(csv.reader([re.sub("[;\t]", ",", line)])) or [""]]


def _merit(field: str) -> int:
    """How likely a field is to head the column of names, from 0 for no heading to 3."""
    words = set(re.findall(r"[^\W_]+", field.lower()))
    if not words or words - BEST_WORDS - WORST_WORDS - PLAIN_WORDS:
        return 0
    return 3 if words & BEST_WORDS else 1 if words & WORST_WORDS else 2


def _header_of(rows: Rows) -> int:
    """The number of the header's line, or 0 if there is none."""
    top = islice(rows.items(), MOST_LINES_OF_TITLE)
    return max((number for number, fields in top if any(map(_merit, fields))), default=0)


def _first_names(rows: Rows, header: int) -> list[tuple[int, str]]:
    """The name on each line. With no header, it is the first field that could be one."""
    columns = slice(None)
    if header:
        best = rows[header].index(max(rows[header], key=_merit))
        columns = slice(best, best + 1)
    names = []
    for number in (number for number in rows if number > header):
        name = next(filter(_NAME.fullmatch, rows[number][columns]), None)
        if name is None:
            raise SettingError(f"Line {number:,} has no name on it.", "names")
        names.append((number, _SURNAME_FIRST.sub(r"\1", name)))
    return names
