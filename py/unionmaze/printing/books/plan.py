"""Which mazes go into a book, and in what order."""

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from unionmaze.common.chance import LARGEST_SEED, Chance
from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, part_of
from unionmaze.core.board import Board, grid_for, make_board
from unionmaze.core.grids.carry import carry_ends, spots_of
from unionmaze.core.grids.stencils import READY_MADE, from_mask
from unionmaze.core.measures import difficulty_of, level_of
from unionmaze.core.recipe import Generated, Layout, Recipe
from unionmaze.printing.books.sections import Section
from unionmaze.printing.levels import LEVELS, DifficultyBand, Level, MazeMaker, maker_for, next_seed
from unionmaze.printing.options import MOST_MAZES

GROWTH = 2.5  # The last maze of a growing book has this many times the rows and the columns.
MOST_CELLS_A_MAZE = 40_000  # More would not print legibly.
MOST_CELLS_IN_ALL = 2_000_000
MOST_REPEATS = 20  # In a row, before a section is taken to have no more mazes in it.


class Puzzle(NamedTuple):
    """One maze of a book, with its difficulty."""

    board: Board
    difficulty: float | None  # None if there is no path,
    level: str  # and then this is empty.
    name: str = ""  # Of the child, if it is in the shape of one.


def puzzle_of(board: Board) -> Job[Puzzle]:
    difficulty = yield from difficulty_of(board)
    return Puzzle(board, difficulty, "" if difficulty is None else level_of(difficulty))


class _SectionMazes:
    """A section's puzzles, kept in order of difficulty."""

    def __init__(self, level: str, maker: MazeMaker, seed: int, seen: set[bytes]) -> None:
        self.bottom = LEVELS[level].band.low
        self.mazes: list[tuple[float, Board]] = []
        self._maker, self._seeds, self._seen = maker, Chance(seed), seen

    def add(self, band: DifficultyBand) -> Job[None]:
        """Add a maze of this band whose walls are not yet in the book."""
        for _ in range(MOST_REPEATS):
            board, score = yield from self._maker._replace(band=band).make(next_seed(self._seeds))
            if (walls := bytes(board.walls.is_open)) not in self._seen:
                self._seen.add(walls)
                insort(self.mazes, (score, board), key=itemgetter(0))
                return
        raise MazeError("A section asks for more mazes than its size allows. Try a higher level.")

    def ease_to(self, ceiling: float) -> Job[None]:
        """Swap the mazes above `ceiling` for easier ones, as far as the level allows."""
        if ceiling > self.bottom:
            for _ in range(sum(score > ceiling for score, _ in self.mazes)):
                yield from self.add(DifficultyBand(self.bottom, ceiling))
                self.mazes.pop()


def plan_sections(sections: Sequence[Section], seed: int, aspect: float) -> Job[list[Puzzle]]:
    """Choose the sections' mazes. None is easier than the last, unless the level falls."""
    total, chance = sum(section.count for section in sections), Chance(seed)
    if not 1 <= total <= MOST_MAZES:
        raise MazeError(f"A book holds from 1 to {MOST_MAZES} mazes. This one would have {total}.")
    chapters: list[_SectionMazes] = []
    seen: set[bytes] = set()
    done = 0
    for section, level in zip(sections, _levels_of(sections), strict=True):
        stencil = READY_MADE[section.outline] if section.outline else None
        maker = yield from part_of(maker_for(level, section.shape, stencil, aspect), done, total)
        chapter, band = _SectionMazes(section.level, maker, next_seed(chance), seen), level.band
        if chapters and chapters[-1].bottom <= chapter.bottom:
            band = DifficultyBand(max(band.low, chapters[-1].mazes[-1][0]), band.high)
        for _ in range(section.count):
            yield from part_of(chapter.add(band), done, total)
            done += 1
        chapters.append(chapter)

    # A thin outline may have too few cells to beat the section before, which is then made easier.
    for later, earlier in pairwise(reversed(chapters)):
        if earlier.bottom <= later.bottom:
            yield from part_of(earlier.ease_to(later.mazes[0][0]), done, total)
    mazes = (maze for chapter in chapters for maze in chapter.mazes)
    return [Puzzle(board, score, level_of(score)) for score, board in mazes]


def _levels_of(sections: Sequence[Section]) -> Iterator[Level]:
    """A level for each section. Neighbours of one level take rising parts of its band."""
    for name, run in groupby(section.level for section in sections):
        whole, parts = LEVELS[name], len(list(run))
        step = (whole.band.high - whole.band.low) / parts
        for part in range(parts):
            low = whole.band.low + part * step
            band = DifficultyBand(round(low, 2), round(low + step, 2))
            # A point more is twice the work, and takes about twice the cells.
            cells = round(whole.cells * 2 ** (band.middle - whole.band.middle))
            yield Level(band, cells, whole.algorithm)


def plan_like(first: Board, count: int, grow: bool) -> Job[list[Puzzle]]:
    """The board's maze and more like it, with seeds that count on from its own.

    The same flags must always give the same book.
    """
    puzzles: list[Puzzle] = []
    for done, recipe in enumerate(_recipes_like(first, count, grow)):
        last = puzzles[-1].board if puzzles else first
        puzzles.append((yield from part_of(_puzzle_like(first, last, recipe), done, count)))
    return puzzles


def _puzzle_like(first: Board, last: Board, recipe: Recipe) -> Job[Puzzle]:
    """Make a puzzle with the mask and ends of `first`, on the grid of `last` if that fits."""
    shape, mask = recipe.layout.shape, first.recipe.layout.mask
    if shape == last.grid.shape:
        recipe = replace(recipe, layout=last.recipe.layout)
    elif mask:
        fitted = yield from from_mask(first.grid.shape, mask).mask(shape)
        recipe = replace(recipe, layout=Layout(shape, fitted))
    grid = yield from grid_for(recipe, like=last)
    start, end = yield from carry_ends(spots_of(first.grid, first.start, first.end), grid)
    board = yield from make_board(replace(recipe, start=start, end=end), grid)
    return (yield from puzzle_of(board))


def _recipes_like(first: Board, count: int, grow: bool) -> list[Recipe]:
    generated, shape = replace(first.recipe, source=Generated(), by_hand=None), first.grid.shape
    recipes = [first.recipe if first.is_saved or first.recipe.by_hand else generated]
    for number in range(1, count):
        recipe = replace(generated, seed=(generated.seed + number) % (LARGEST_SEED + 1))
        factor = 1 + (GROWTH - 1) * number / (count - 1) if grow else 1
        grown = type(shape)(round(shape.rows * factor), round(shape.columns * factor))
        recipes.append(recipe if grown == shape else replace(recipe, layout=Layout(grown)))

    sizes = [recipe.layout.shape.place_count for recipe in recipes]
    if max(sizes) > MOST_CELLS_A_MAZE or sum(sizes) > MOST_CELLS_IN_ALL:
        raise MazeError(
            f"A book holds mazes of up to {MOST_CELLS_A_MAZE:,} cells, and {MOST_CELLS_IN_ALL:,} "
            f"cells in all. This one would have {max(sizes):,} and {sum(sizes):,}."
        )
    return recipes
