"""The children's names in a class list, whether it was typed or came from a spreadsheet.

Which column holds them is a guess. So the guess is told, with every line that was left out, and
the user can choose another column.
"""

import csv
import io
import re
from itertools import zip_longest
from typing import NamedTuple

from unionmaze.common.errors import SettingError, quoted, whole_number
from unionmaze.common.wording import sentences
from unionmaze.printing.options import MOST_MAZES

LONGEST_TEXT = 1_000_000
MOST_LINES_OF_TITLE = 5
EVERY_CELL = 0  # In place of a column's number.

# A heading has a word that ends in "name", or else is made of these alone. The first that fits
# says how likely it is to head the names.
HEADINGS = (
    (1, {"last", "lastname", "surname", "family", "nachname", "initial", "id", "number"}),
    (1, {"username", "user", "parent", "guardian", "teacher", "class", "list"}),
    (4, {"preferred"}),
    (3, {"first", "firstname", "given", "forename", "forenames", "vorname", "prénom"}),
    (2, {"name", "names", "full", "student", "students", "pupil", "pupils", "child", "children"}),
)
FIRST_NAMES, NAMES = 3, 2

_BULLET = re.compile(r"^(\d+[.)]|\d+ |[-*•])\s*")
_NAME = re.compile(r"[^\W\d_][^@]*")
_SURNAME_FIRST = re.compile(r"[^,]+, ?([^,]+)")


class Row(NamedTuple):
    line: int
    cells: list[str]


class ClassList(NamedTuple):
    """The names that were taken, and how."""

    names: list[str]
    columns: list[str]  # The top of each, to choose by.
    column: int  # From 1.
    note: str  # What was left out or assumed.
    doubt: str  # Why the names must not be used until the user has chosen, or mended the list.


def read_class_list(text: str, column: int | None = None) -> ClassList:
    """
    >>> read_class_list("Name\\n1. Zoë\\n\\n2. Smith, Mary Ann").names
    ['Zoë', 'Mary Ann']
    >>> read_class_list("Ida, Liam; Mila").names
    ['Ida', 'Liam', 'Mila']
    """
    rows = _rows_of(text)
    header = _header_of(rows)
    body = [row for row in rows if not header or row.line > header.line]
    # Commas with a space after them were typed, and a spreadsheet writes none.
    is_typed = not re.search(r'[,;\t][^ ,;\t\r\n]|"', text)
    width, note = len(header.cells) if header else 0, ""
    if column is None and (width == 1 or (is_typed and not header and _are_pairs(body))):
        body = [Row(line, [", ".join(cells)]) for line, cells in body]
    columns = list(zip_longest(*(row.cells for row in body), fillvalue=""))
    tops = [", ".join(filter(None, each[:3])) for each in columns]

    chosen, doubt = _guess(header, columns, is_typed)
    if column is not None:
        chosen, doubt = [whole_number("column", column, EVERY_CELL, len(columns))], ""
    if chosen == [EVERY_CELL]:
        body = [
            Row(line, [each.strip()])
            for line, cells in body
            for cell in cells
            for each in re.split("[,;]", cell)
            if each.strip()
        ]
    cells = [_first_filled(row, [max(1, each) for each in chosen]) for row in body]

    first = next((at for at, cell in enumerate(cells) if _NAME.fullmatch(cell)), len(cells))
    first += bool(header) and first == 0 and _is_about_the_columns(columns)
    if missing := [row for row, cell in zip(body, cells, strict=True) if not _NAME.fullmatch(cell)][
        first:
    ]:
        doubt = doubt or f"Line {missing[0].line:,} has no name on it."
    titles = [row for row in rows if header and row.line < header.line]
    if left_out := [*titles, *body[:first]]:
        lines = (quoted(",".join(row.cells)) for row in left_out[:MOST_LINES_OF_TITLE])
        note = f"Left out, as not being children: {', '.join(lines)}."
    taken = [cell for cell in cells[first:] if _NAME.fullmatch(cell)]
    if any(map(_SURNAME_FIRST.fullmatch, taken)):
        note = sentences(note, "What comes before a comma is taken for a surname.")
    names = [_SURNAME_FIRST.sub(r"\1", each) if each.count(",") == 1 else each for each in taken]
    return ClassList(names, tops, chosen[-1], note, doubt)


def checked_names(names: list[str]) -> list[str]:
    if not names:
        raise SettingError("Give some names, one on each line.", "names")
    if len(names) > MOST_MAZES:
        raise SettingError(f"A list has at most {MOST_MAZES} names, not {len(names):,}.", "names")
    if "\ufffd" in "".join(names):
        raise SettingError("The list is not in UTF-8. In Excel, save it as CSV UTF-8.", "names")
    return names


def _rows_of(text: str) -> list[Row]:
    if len(text) > LONGEST_TEXT:
        raise SettingError(f"A list has at most {LONGEST_TEXT:,} characters.", "names")
    lines = re.sub(r'"[^"]*"', "", text).split("\n")
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    try:
        for cells in reader:
            tidy = [_BULLET.sub("", " ".join(cell.split())) for cell in cells]
            while tidy and not tidy[-1]:
                tidy.pop()
            if tidy and not re.fullmatch("(?i)sep=.?|totals?:?", tidy[0]):
                rows.append(Row(reader.line_num, tidy))
    except csv.Error:
        after = rows[-1].line if rows else 0
        raise SettingError(f"Line {after + 1:,} has a stray quotation mark.", "names") from None
    return rows


def _merit(cell: str) -> int:
    words = set(re.findall(r"[^\W_]{2,}", cell.lower()))
    is_known = all(any(word in known for _, known in HEADINGS) for word in words)
    if not is_known and not any(word.endswith("name") for word in words):
        return 0
    return next((merit for merit, known in HEADINGS if words & known), bool(words))


def _header_of(rows: list[Row]) -> Row | None:
    """A word that comes again and again, such as Student, is no heading."""
    everything = [cell for row in rows for cell in row.cells]

    def merit(row: Row) -> int:
        return max(
            _merit(cell) and _merit(cell) * (everything.count(cell) < 2) for cell in row.cells
        )

    best = max(
        rows[:MOST_LINES_OF_TITLE], key=lambda row: (merit(row), len(row.cells)), default=None
    )
    return best if best and merit(best) else None


def _are_pairs(rows: list[Row]) -> bool:
    """Whether each line is one child: a name, or a surname and a name."""
    are_names = all(_NAME.fullmatch(cell) for row in rows for cell in row.cells)
    return are_names and len(rows) > 1 and max(len(row.cells) for row in rows) <= 2


def _guess(
    header: Row | None, columns: list[tuple[str, ...]], is_typed: bool
) -> tuple[list[int], str]:
    """The column of names, after any that overrule it where they are filled; and the doubt."""
    doubt = "It is not clear which column has the names."
    if header:
        merits = list(map(_merit, header.cells))
        best = FIRST_NAMES if FIRST_NAMES in merits else NAMES if NAMES in merits else max(merits)
        is_clear = best >= NAMES and merits.count(best) == 1 and len(columns) <= len(merits)
        overruling = [number for number, merit in enumerate(merits, 1) if merit > FIRST_NAMES]
        return [*overruling, merits.index(best) + 1], "" if is_clear or len(columns) < 2 else doubt
    wordy = [
        number
        for number, cells in enumerate(columns, 1)
        if any(map(_NAME.fullmatch, cells)) and not all(re.search(r"\d|^$", each) for each in cells)
    ]
    if (
        columns
        and len(wordy) == len(columns)
        and (len(columns[0]) == 1 or (is_typed and wordy[1:]))
    ):
        return [EVERY_CELL], ""
    varied = [number for number in wordy if len(set(columns[number - 1])) > 1] or wordy
    return varied[:1] or [1], doubt if varied[1:] else ""


def _first_filled(row: Row, columns: list[int]) -> str:
    return next(filter(None, (row.cells[at - 1] for at in columns if at <= len(row.cells))), "")


def _is_about_the_columns(columns: list[tuple[str, ...]]) -> bool:
    """Whether the first row lacks several things that every child has, as Points Possible does."""
    return sum(not first and len(rest) > 1 and all(rest) for first, *rest in columns) > 2
