"""Tiles as nested lists, in JSON, Python, JavaScript or C, or as NumPy prints them.

Only the innermost brackets matter, so this needs no parser. A parser would know one language,
could not pause, and would build the whole of a large file that turns out to be no maze.
"""

import json
import re
from contextlib import suppress
from itertools import islice

from unionmaze.common.jobs import Job, for_each
from unionmaze.reading.sketch import Line, Overrule, Sketch
from unionmaze.reading.text.block_text import folded
from unionmaze.reading.text.lines import SAMPLE_WIDTH, mapped
from unionmaze.reading.text.rows import MOST_KINDS, NO_TILE, Row, tiles_in
from unionmaze.reading.text.tile_rows import read_rows

MOST_LISTS = 20_000
LONGEST_LIST = 2**20  # In characters.
FEWEST_TILES = 9  # Among other text, less than this is more likely to be a note.

_OPENED = re.compile(r"[\[{(]([^][{}()]*+)([\]})])?")  # An innermost list is closed as well.
_BETWEEN = re.compile(r"(?:[\s,;]++|(?:#|//).*+|/\*[^*]*+\*/)*+")
_OPENER = re.compile(r"[\[{(]\s*(?:(?:#|//).*\s*)?\Z")
_STRING = re.compile(r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'""")
_STRINGS = re.compile(rf"\s*+(?:(?:{_STRING.pattern}){_BETWEEN.pattern}){{2,}}+")
_FIELD = re.compile(rf"{_STRING.pattern}|[^\s,;]++")

Run = list[re.Match[str]]  # Lists that follow one another.


def runs_of_lists(text: str) -> Job[list[Run]]:
    runs: list[Run] = []

    def add(found: re.Match[str]) -> None:
        if runs and _BETWEEN.fullmatch(text, runs[-1][-1].end(), found.start()):
            runs[-1].append(found)
        else:
            runs.append([found])

    if any(opener in text for opener in "[{("):
        found = islice(_OPENED.finditer(text), MOST_LISTS)
        innermost = (
            each for each in found if each[2] and each.end() - each.start() <= LONGEST_LIST
        )
        yield from for_each(innermost, MOST_LISTS, add)
    return runs


def read_lists(text: str, runs: list[Run], limit: int, overrule: Overrule) -> Job[Sketch | None]:
    whole = Line(1, text)
    counts = yield from mapped(lambda run: _tile_count(run, text), runs)
    if not any(counts):
        return None
    run = runs[counts.index(max(counts))]

    def row_of(found: re.Match[str]) -> Row:
        return Row(tiles_in(found[1], _FIELD), whole, _FIELD, found.span(1))

    if len(run) > 1:
        _check_closed(run, whole)
    rows = yield from mapped(row_of, run)
    for row in rows:
        row.check_length(len(rows[0].tiles), blamed=0)
    rows = rows if len(rows) > 1 else folded(rows, overrule.size)
    sketch = yield from read_rows(rows, limit, overrule, text)
    if sketch and sum(count >= FEWEST_TILES for count in counts) > 1:
        sketch.doubts.append("The file has several lists of tiles, and the largest is read.")
    return sketch


def lines_in_strings(text: str, runs: list[Run]) -> list[Line]:
    """A list with a string for each line, such as `["#####", "#S E#", "#####"]`."""
    lists = [run[0] for run in runs if len(run) == 1 and _STRINGS.fullmatch(run[0][1])]
    for found in sorted(lists, key=lambda found: -len(found[1]))[:3]:
        texts = [_unquoted(string) for string in _STRING.findall(found[1])]
        kinds = {character for text in texts for character in text if character.isalnum()}
        is_drawing = len(kinds) <= MOST_KINDS or len(set(map(len, texts))) == 1
        if is_drawing and len(texts[0]) > 2 and 20 * len(found[1]) > min(len(text), 2000):
            first = 1 + text.count("\n", 0, text.index(found[1].lstrip()[0], found.start()))
            return [Line(number, text.rstrip()) for number, text in enumerate([*texts, ""], first)]
    return []


def _unquoted(string: str) -> str:
    with suppress(ValueError):
        return str(json.loads(string))
    return string[1:-1]


def _tile_count(run: Run, text: str) -> int:
    """About how many tiles it has, or 0 if it is something else, such as a list of positions."""
    samples = [tiles_in(found[1][:SAMPLE_WIDTH], _FIELD) for found in run[:3]]
    width, tiles = len(samples[0]), "".join(samples)
    if not tiles or 4 * tiles.count(NO_TILE) > len(tiles):
        return 0
    is_whole_file = len(text) < run[-1].end() - run[0].start() + 40
    if len(run) == 1:
        return width if is_whole_file and width >= FEWEST_TILES else 0
    is_large = width > 2 and width * len(run) >= FEWEST_TILES and len(set(tiles)) <= MOST_KINDS + 2
    return width * len(run) if is_large or (is_whole_file and width > 1) else 0


def _check_closed(run: Run, whole: Line) -> None:
    text, start = whole.text, run[0].start()
    between = _BETWEEN.match(text, run[-1].end())
    end = between.end() if between else len(text)
    following = text[end : end + 1]
    is_opened = _OPENER.search(text[max(0, start - 200) : start])
    if following in ("[", "{", "(") or (is_opened and following not in ("]", "}", ")")):
        raise whole.error(end, "the list of rows is damaged or cut short")
