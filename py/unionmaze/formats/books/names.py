"""A class list, as a maze of each child's name."""

import csv
import re
from dataclasses import replace

from unionmaze.board import Board, make_board
from unionmaze.chance import LARGEST_SEED
from unionmaze.errors import MazeError, SettingError
from unionmaze.formats.books.plan import Puzzle, puzzle_of
from unionmaze.formats.options import MOST_MAZES
from unionmaze.generators import GENERATORS
from unionmaze.jobs import Job, part_of
from unionmaze.lettering import USUAL_ROOM, lettering
from unionmaze.levels import nearest_to_level
from unionmaze.recipe import Generated, Method, Recipe

LONGEST_LINE = 1000

_BULLET = re.compile(r"^\s*(\d+[.)]? |[-*•])")
_HEADING = re.compile(r"(?i)\b(\w*names?|students?|pupils?|child(ren)?|class list)\b")
_GIVEN_NAME = re.compile(r"(?i)first|given|fore")
_NAME = re.compile(r"[^\W\d_][^@]*")
_SURNAME_FIRST = re.compile(r"[^,;\t]+, ([^,;\t]+)")


def read_names(text: str) -> list[tuple[int, str]]:
    """Each with the number of its line. Of a table, only the column of first names is taken.

    >>> read_names("Name\\n1. Zoë\\n\\n2. Smith, Mary Ann")
    [(2, 'Zoë'), (4, 'Mary Ann')]
    >>> read_names("Ida, Liam; Mila")
    [(1, 'Ida'), (1, 'Liam'), (1, 'Mila')]
    """
    if "\ufffd" in text:
        raise SettingError("The list is not in UTF-8. In Excel, save it as CSV UTF-8.", "names")
    numbered = enumerate(text.splitlines(), 1)
    lines = {number: line[:LONGEST_LINE] for number, line in numbered if line.strip(' \t,;"')}
    if not lines:
        raise SettingError("Give some names, one on each line.", "names")
    if len(lines) == 1:
        ((number, line),) = lines.items()
        names = [(number, name.strip()) for name in re.split("[,;\t]", line) if name.strip()]
    else:
        names = _first_names({number: _fields(line) for number, line in lines.items()})
    if len(names) > MOST_MAZES:
        raise SettingError(f"A list has at most {MOST_MAZES} names, not {len(names):,}.", "names")
    return names


def _fields(line: str) -> list[str]:
    line = _BULLET.sub("", line)
    if '"' not in line and _SURNAME_FIRST.fullmatch(line.strip()):
        return [line.strip()]
    return [field.strip() for field in next(csv.reader([re.sub("[;\t]", ",", line)])) or [""]]


def _first_names(rows: dict[int, list[str]]) -> list[tuple[int, str]]:
    top, column = rows[min(rows)], 0
    headings = [field for field in top if _HEADING.search(field) or _GIVEN_NAME.fullmatch(field)]
    if headings:
        column = top.index(next(filter(_GIVEN_NAME.search, headings), headings[0]))
        del rows[min(rows)]
    names = []
    for number, fields in rows.items():
        name = next(filter(_NAME.fullmatch, fields[column:]), None)
        if name is None:
            raise SettingError(f"Line {number:,} has no name on it.", "names")
        names.append((number, _SURNAME_FIRST.sub(r"\1", name)))
    return names


def word_maze(
    word: str, like: Recipe, level: str = "", room: tuple[int, int] = USUAL_ROOM
) -> Job[Board]:
    layout, start, end = lettering(word, room)
    method = Method() if GENERATORS[like.method.algorithm].needs_rectangle else like.method
    recipe = Recipe(layout, Generated(), method, like.seed, start, end)
    return (yield from nearest_to_level(level, recipe) if level else make_board(recipe))


def plan_names(text: str, like: Recipe, level: str, room: tuple[int, int]) -> Job[list[Puzzle]]:
    """Two children of one name get two mazes."""
    names, puzzles = read_names(text), []
    for done, (line, name) in enumerate(names):
        seed = (like.seed + done) % (LARGEST_SEED + 1)
        own = replace(like, seed=seed, method=Method(like.method.algorithm))
        try:
            board = yield from part_of(word_maze(name, own, level, room), done, len(names))
        except MazeError as problem:
            raise SettingError(f"Line {line:,}, {name[:30]}: {problem}", "names") from None
        puzzle = yield from part_of(puzzle_of(board), done, len(names))
        puzzles.append(puzzle._replace(name=name))
    return puzzles
