"""A class list, as a maze of each child's name."""

import re
from dataclasses import replace

from unionmaze.board import Board, make_board
from unionmaze.chance import LARGEST_SEED
from unionmaze.errors import MazeError, SettingError
from unionmaze.formats.books.plan import Puzzle, puzzle_of
from unionmaze.formats.options import MOST_MAZES
from unionmaze.generators import GENERATORS
from unionmaze.jobs import Job, part_of
from unionmaze.lettering import lettering
from unionmaze.recipe import Generated, Method, Recipe

_BULLET = re.compile(r"^(\d+[.)]?\s|[-*•])\s*")
_HEADINGS = ("name", "names", "first name", "student", "pupil")


def read_names(text: str) -> list[str]:
    """One on each line, with any bullet or number dropped; or all on one, with commas.

    >>> read_names("Name\\n1. Zoë\\n\\n2. Mary\\tAnn"), read_names("Ida, Liam; Mila")
    (['Zoë', 'Mary Ann'], ['Ida', 'Liam', 'Mila'])
    """
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = re.split("[,;\t]", lines[0])
    names = [
        " ".join(re.sub('[,;"]', " ", _BULLET.sub("", line.strip())).split()) for line in lines
    ]
    names = list(filter(None, names))
    names = names[bool(names[1:]) and names[0].lower().rstrip(":") in _HEADINGS :]
    if not 0 < len(names) <= MOST_MAZES:
        raise SettingError(
            f"The list must have 1 to {MOST_MAZES} names, not {len(names):,}.", "names"
        )
    return names


def word_maze(word: str, like: Recipe) -> Job[Board]:
    layout, start, end = lettering(word)
    method = Method() if GENERATORS[like.method.algorithm].needs_rectangle else like.method
    return (yield from make_board(Recipe(layout, Generated(), method, like.seed, start, end)))


def plan_names(text: str, like: Recipe) -> Job[list[Puzzle]]:
    """Two children of one name get two mazes."""
    names, puzzles = read_names(text), []
    for number, name in enumerate(names):
        own = replace(
            like,
            seed=(like.seed + number) % (LARGEST_SEED + 1),
            method=Method(like.method.algorithm),
        )
        try:
            board = yield from part_of(word_maze(name, own), number, len(names))
        except MazeError as problem:
            raise SettingError(f"Name {number + 1}, {name[:30]}: {problem}", "names") from None
        puzzles.append((yield from part_of(puzzle_of(board), number, len(names))))
    return puzzles
