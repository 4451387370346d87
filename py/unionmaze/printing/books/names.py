"""Mazes in the shape of a word, or of each name in a class list."""

from dataclasses import replace

from unionmaze.common.chance import LARGEST_SEED
from unionmaze.common.errors import MazeError, SettingError
from unionmaze.common.jobs import Job, part_of
from unionmaze.core.board import Board, make_board
from unionmaze.core.generators import GENERATORS
from unionmaze.core.recipe import Generated, Method, Recipe
from unionmaze.printing.books.class_list import read_names
from unionmaze.printing.books.plan import Puzzle, puzzle_of
from unionmaze.printing.lettering import USUAL_ROOM, lettering
from unionmaze.printing.levels import nearest_to_level


def word_maze(
    word: str, like: Recipe, level: str = "", room: tuple[int, int] = USUAL_ROOM
) -> Job[Board]:
    layout, start, end = lettering(word, room)
    method = Method() if GENERATORS[like.method.algorithm].needs_rectangle else like.method
    recipe = Recipe(layout, Generated(), method, like.seed, start, end)
    return (yield from nearest_to_level(level, recipe) if level else make_board(recipe))


def plan_names(text: str, like: Recipe, level: str, room: tuple[int, int]) -> Job[list[Puzzle]]:
    """A maze for each name in a class list. Two children of one name get different mazes."""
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
