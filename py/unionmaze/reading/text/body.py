"""Finds the rows of a maze of tiles among a title, a header and notes."""

import re
from collections import Counter
from itertools import groupby

from unionmaze.common.jobs import Job
from unionmaze.reading.text.alphabet import SOLID, commonest_two
from unionmaze.reading.text.lines import SAMPLE_WIDTH, mapped, sample_of
from unionmaze.reading.text.marks import END_MARKS, PATH_MARKS, START_MARKS
from unionmaze.reading.text.rows import MOST_KINDS, NO_TILE, Row

_USUAL = f" 0PF{SOLID}{PATH_MARKS}{START_MARKS}{END_MARKS}"
_SIZE_OR_PLACE = re.compile(r"\s*\d{1,4}(?:[\s,;x×]+\d{1,4})?[,;]*")
_SIZE = re.compile(rf"(?=.{{0,9}}[2-9]){_SIZE_OR_PLACE.pattern}")  # Beyond doubt: not only 0 and 1.


def body_of(rows: list[Row], wall_chars: str) -> Job[range]:
    """The range of the rows from the maze's first to its last. It is empty if there is no maze."""
    common = _common_tiles(rows)
    if not common.strip():
        return range(0)
    test = _RowTest(common + wall_chars)
    is_sound = yield from mapped(test.is_sound, rows)

    # A rule or a banner, set off by a blank line, has no row with both walls and floor.
    blocks = [list(ats) for _, ats in groupby(range(len(rows)), lambda at: bool(rows[at].tiles))]
    mazelike = [
        block
        for block in blocks
        if any(is_sound[at] and len(set(rows[at].tiles.strip())) > 1 for at in block)
    ]
    sound = [at for block in mazelike or blocks for at in block if is_sound[at]]
    if not sound:
        return range(0)

    width = Counter(len(rows[at].tiles) for at in sample_of(sound)).most_common(1)[0][0]

    def outermost(at: int, direction: int) -> int:
        while step := _next_row(rows, at, direction):
            if not test.belongs(rows[at + step], width, step):
                break
            at += step
        return at

    first, last = outermost(sound[0], -1), outermost(sound[-1], 1)
    if " " in common and not rows[first].field:
        return range(first, last + 1)  # Here "1 1" is a row like any other.
    return _without_numbers(rows, first, last, width)


def _common_tiles(rows: list[Row]) -> str:
    """The two commonest tiles, counted in the lines that are neither prose nor a plain rule."""
    rows = [row for row in sample_of(rows) if not _SIZE.fullmatch(row.line.text)]
    texts = [row.tiles[:SAMPLE_WIDTH].strip().replace(NO_TILE, "") for row in rows]
    tidy = [text for text in texts if len(set(text)) <= min(MOST_KINDS, len(text) // 2 + 2)]
    mixed = [text for text in tidy if len(set(text) - set(START_MARKS + END_MARKS)) > 1]
    if mixed:
        return commonest_two(Counter("".join(mixed)))
    # What floor there is lies at the ends of the lines.
    walls = [kind for kind in SOLID + "1" if any(kind in text for text in tidy)]
    return (walls[0] if walls else commonest_two(Counter("".join(tidy)))[:1]) + " "


def _next_row(rows: list[Row], at: int, direction: int) -> int:
    """How far off the next row is, over a few blank lines at most; or 0."""
    steps = (
        step for step in range(direction, 5 * direction, direction) if 0 <= at + step < len(rows)
    )
    return next((step for step in steps if rows[at + step].tiles), 0)


class _RowTest:
    """Tells rows of tiles from other lines, by the characters that they have."""

    def __init__(self, common: str) -> None:
        self._common = set(common)
        self._ink = self._common - {" "}
        self._usual = self._common | set(_USUAL)

    def is_sound(self, row: Row) -> bool:
        """Whether a line is a row of tiles beyond doubt."""
        kinds = set(row.tiles)
        return not kinds.isdisjoint(self._ink) and self._is_usual(row, kinds)

    def belongs(self, row: Row, width: int, step: int) -> bool:
        """Whether a line next to the maze is a row of it, despite a mistake or a lack of walls."""
        tiles, is_beside = row.tiles, abs(step) == 1
        kinds, length = set(tiles), len(tiles.strip())
        if is_beside and self._is_usual(row, kinds):
            return True
        if len(kinds) > MOST_KINDS + length // 8 or abs(len(tiles) - width) > 2:
            return False
        ink = sum(map(tiles.count, self._ink))
        common = sum(map(tiles.strip().count, self._common))
        if len(tiles) == width and is_beside:
            usual = sum(map(tiles.count, self._usual)) if row.field else common
            return (ink > 0 or bool(row.field)) and 2 * usual >= length
        return 3 * ink >= 2 * width and not (row.field and len(tiles) != width)

    def _is_usual(self, row: Row, kinds: set[str]) -> bool:
        letters = sum(map(str.isalpha, kinds - self._common))
        return kinds <= self._usual and letters <= 2 and bool(row.tiles)


def _without_numbers(rows: list[Row], first: int, last: int, width: int) -> range:
    """Trim lines such as the size `11 11`, which has the same digits as a grid of 0 and 1."""

    def is_numbers(at: int) -> bool:
        row = rows[at]
        is_short = len(row.tiles) != width and bool(_SIZE_OR_PLACE.fullmatch(row.line.text))
        return is_short or not row.tiles

    while first < last and is_numbers(first):
        first += 1
    end = last
    while end > first and is_numbers(end):
        end -= 1
    # Straight under an open row, a short line is more likely to be a row that was cut.
    is_apart = end < last and (not rows[end + 1].tiles or len(set(rows[end].tiles)) == 1)
    return range(first, (end if is_apart else last) + 1)
