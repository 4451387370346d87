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

# The words of headings. The first row that has one of a cell's words gives that cell its merit.
FIRST_NAMES, NAMES = 3, 2
HEADINGS = (
    (1, {"last", "lastname", "surname", "family", "nachname", "initial", "id", "number"}),
    (1, {"username", "user", "parent", "guardian", "teacher", "class", "list"}),
    (4, {"preferred"}),
    (FIRST_NAMES, {"first", "firstname", "given", "forename", "forenames", "vorname", "prénom"}),
    (NAMES, {"name", "names", "student", "students", "pupil", "pupils", "child", "children"}),
    (0, {"full", "legal", "of", "the"}),
)
UNCLEAR = "It is not clear which column has the names."

_BULLET = re.compile(r"^(\d+[.)]|\d+ |[-*•])\s*")
_NAME = re.compile(r"[^\W\d_][^@]*")
_SURNAME_FIRST = re.compile(r"[^,]+, ?([^,]+)")
_DIGIT = re.compile(r"\d")

Column = tuple[str, ...]


class CsvRow(NamedTuple):
    line: int
    cells: list[str]


class Guess(NamedTuple):
    """Where the names are. Columns count from 1."""

    column: int
    doubt: str = ""
    preferred: int = 0  # A column that overrules it, where that is filled.
    or_else: int = 0  # One for a row that lacks it.

    def cells_in(self, row: CsvRow) -> list[str]:
        if self.column == EVERY_CELL:
            return list(filter(None, map(str.strip, re.split("[,;]", ",".join(row.cells)))))
        order = filter(None, (self.preferred, self.column, self.or_else))
        cells = (row.cells[at - 1] for at in order if at <= len(row.cells))
        return [next((each for each in cells if each.lower() not in ("", "n/a", "none")), "")]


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
    columns = list(zip_longest(*(row.cells for row in body), fillvalue=""))
    if header and len(header.cells) > 1:
        guess = _guess_by_heading(header, columns)
    else:  # Commas with a space after them were typed, and a spreadsheet writes none.
        guess = _guess_by_content(columns, is_typed=not re.search(r'[,;\t][^ ,;\t\r\n]|"', text))
    if column is not None and (column != guess.column or guess.doubt):
        guess = Guess(whole_number("column", column, EVERY_CELL, len(columns)))
    cells = [(row, cell) for row in body for cell in guess.cells_in(row)]

    left_out = [row for row in rows if header and row.line <= header.line]
    while header and cells and (not cells[0][1] or _is_about_the_marks(cells)):
        left_out.append(cells.pop(0)[0])
    nameless = (row for row, cell in cells if not _NAME.fullmatch(cell))
    doubt = guess.doubt or next((f"Line {row.line:,} has no name on it." for row in nameless), "")
    taken = [cell for _, cell in cells if _NAME.fullmatch(cell)]
    lines = ", ".join(quoted(",".join(row.cells)) for row in left_out[: 2 * MOST_LINES_OF_TITLE])
    has_surnames = guess.or_else or any(map(_SURNAME_FIRST.fullmatch, taken))
    note = sentences(
        lines and f"Left out, as not being children: {lines}.",
        "What comes before a comma is taken for a surname." if has_surnames else "",
    )
    names = [match[1] if (match := _SURNAME_FIRST.fullmatch(each)) else each for each in taken]
    tops = [", ".join(filter(None, each[:3])) for each in columns]
    return ClassList(names, tops, guess.column, note, doubt)


def checked_names(names: list[str]) -> list[str]:
    if not names:
        raise SettingError("Give some names, one on each line.", "names")
    if len(names) > MOST_MAZES:
        raise SettingError(f"A list has at most {MOST_MAZES} names, not {len(names):,}.", "names")
    if "\ufffd" in "".join(names):
        raise SettingError("The list is not in UTF-8. In Excel, save it as CSV UTF-8.", "names")
    return names


def _rows_of(text: str) -> list[CsvRow]:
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
                rows.append(CsvRow(reader.line_num, tidy))
    except csv.Error:
        after = rows[-1].line if rows else 0
        raise SettingError(f"Line {after + 1:,} has a stray quotation mark.", "names") from None
    return rows


def _merit(cell: str) -> int:
    """How likely a cell is to head the names: 0 if it is no heading at all."""
    words = set(re.findall(r"[^\W_]{2,}", cell.lower()))
    if all(any(word in known for _, known in HEADINGS) for word in words):
        return next((merit for merit, known in HEADINGS if words & known), 0)
    return int(any(word.endswith("name") for word in words))  # Of a school or a parent, perhaps.


def _header_of(rows: list[CsvRow]) -> CsvRow | None:
    """The last row of headings. Student and Child are also roles and surnames, so need more."""
    header = None
    for number, row in enumerate(rows[:MOST_LINES_OF_TITLE]):
        merits = list(filter(None, map(_merit, row.cells)))
        below = zip(row.cells, rows[-1].cells, strict=False)
        heads_numbers = any(not _DIGIT.search(top) and _DIGIT.search(last) for top, last in below)
        is_sure = merits[1:] or len(row.cells) == 1 or "name" in "".join(row.cells).lower()
        has_a_child_above = any(
            len(each.cells) >= len(row.cells)
            and _NAME.fullmatch(each.cells[0])
            and not _DIGIT.search(each.cells[0])
            for each in rows[:number]
            if not any(map(_merit, each.cells)) or len(each.cells) > 1
        )
        if merits and (is_sure or heads_numbers) and not has_a_child_above:
            header = row
    return header


def _guess_by_heading(header: CsvRow, columns: list[Column]) -> Guess:
    merits = list(map(_merit, header.cells))
    best = FIRST_NAMES if FIRST_NAMES in merits else NAMES if NAMES in merits else max(merits)
    is_clear = best >= NAMES and merits.count(best) == 1 and len(columns) <= len(merits)
    preferred = merits.index(max(merits)) + 1 if max(merits) > FIRST_NAMES else 0
    return Guess(merits.index(best) + 1, "" if is_clear else UNCLEAR, preferred=preferred)


def _guess_by_content(columns: list[Column], is_typed: bool) -> Guess:
    """Names are words that differ, unlike ages, initials and roles."""

    def could_be_names(column: Column) -> bool:
        cells = list(filter(None, column))
        has_words = any(
            _NAME.fullmatch(each) and not _DIGIT.search(each) and each[1:].strip(".")
            for each in cells
        )
        return has_words and (len(cells) == 1 or len(set(cells)) > 1)

    likely = [number for number, column in enumerate(columns, 1) if could_be_names(column)]
    if columns and len(likely) == len(columns):
        if len(columns[0]) == 1 or (is_typed and len(columns) > 2):
            return Guess(EVERY_CELL)
        if is_typed and len(columns) == 2:
            return Guess(2, or_else=1)
    return Guess(likely[0] if likely else 1, UNCLEAR if likely[1:] else "")


def _is_about_the_marks(cells: list[tuple[CsvRow, str]]) -> bool:
    """Whether the first row is like Points Possible: no surname, and gaps that no child's has."""
    (row, first), *others = cells
    has_gaps = "" in row.cells and all(other.cells[1:2] != [""] for other, _ in others)
    return has_gaps and "," not in first and bool(others) and all("," in cell for _, cell in others)
