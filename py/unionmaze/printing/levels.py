"""Makes a maze at a level: a grid that suits it, and then a choice among candidates."""

from dataclasses import replace
from itertools import chain, pairwise, starmap
from math import dist, floor, hypot, pi, sqrt
from typing import NamedTuple

from unionmaze.common.chance import LARGEST_SEED, Chance
from unionmaze.common.errors import SettingError, one_of
from unionmaze.common.jobs import Job, part_of
from unionmaze.core.board import Board, grid_for, make_board
from unionmaze.core.grids import OUTSIDE, SHAPES, Grid, Shape
from unionmaze.core.grids.stencils import Stencil
from unionmaze.core.measures import LEVEL_BOUNDS, Walk, difficulty_of, paths_to
from unionmaze.core.recipe import HIDDEN, OUTLINE, Generated, Layout, Method, Recipe
from unionmaze.printing.winding import BEGINNERS_DETOUR, DETOUR, Winding

# In corridors of 2.5 mm, the room on a 6×9 inch page.
MOST_ACROSS, MOST_DOWN = 47, 70
NARROWEST = 4  # In cells.
NARROWEST_OUTLINE = 13  # Under this, an outline cannot be recognised.
SAMPLE = SHAPES["square"](24, 24)  # On which a stencil's area is estimated.

MOST_CARVINGS = 40  # One or two are usual; the rest are for bands that are hard to meet.
CARVINGS_OF_A_WORD = 6
STARTS_A_CARVING = 10
FAR = 0.8  # A start is at least this share as far from the end as the farthest border cell.
FAR_IF_WINDING, ENDS_TO_WIND_TO = 0.6, 3
LEAST_DETOUR = 1.3  # The solution's moves over the straight line's length.
FEWEST_WRONG_TURNS = 2

# An outline that needs this many times a level's cells gets long corridors and few turns.
OVERSIZE, GENTLEST = 1.3, "backtracker"
WINDIEST = "hunt-and-kill"  # Kruskal's solutions, and Wilson's, are seldom long enough.
CELLS_IF_BRAIDED = 2  # Loops make a maze easier.
FEWEST_TO_HIDE_IN = 1000


class DifficultyBand(NamedTuple):
    """The difficulties from `low` up to, but not including, `high`."""

    low: float
    high: float

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def miss(self, difficulty: float) -> tuple[float, float]:
        """How far a difficulty is from the band, as a key to sort by. It is (0, 0) inside.

        Too easy is worse than too hard, since a book's mazes must not get easier.
        """
        return max(0, self.low - difficulty), difficulty * (difficulty >= self.high)


class Level(NamedTuple):
    """The difficulty of a level's mazes, and the size and generator that usually give it."""

    band: DifficultyBand
    cells: int  # So many put the usual maze in the middle of the band.
    algorithm: str


# As names, the outer two levels are open-ended. A maze that is made for one has limits.
BEGINNER, EASY, MEDIUM, HARD, EXPERT = starmap(DifficultyBand, pairwise((3, *LEVEL_BOUNDS, 10)))
LEVELS = {
    "first": Level(BEGINNER, 35, "hunt-and-kill"),
    "easy": Level(EASY, 125, "hunt-and-kill"),
    "medium": Level(MEDIUM, 290, "kruskal"),
    "hard": Level(HARD, 690, "wilson"),
    "expert": Level(EXPERT, 1700, "hunt-and-kill"),
}


class Kind(NamedTuple):
    """All that is asked of a maze, apart from its level."""

    shape: str = "square"
    stencil: Stencil | None = None
    picture: str = OUTLINE
    weave: int = 0
    is_braided: bool = False
    is_winding: bool = False
    ends_at_centre: bool = False

    def method(self, algorithm: str) -> Method:
        return Method(algorithm, "braid" if self.is_braided else "perfect", weave=self.weave)


class ScoredMaze(NamedTuple):
    """A maze that was made for a level."""

    difficulty: float
    board: Board
    is_too_direct: bool = False  # Its solution was to wind, and does not.


class MazeMaker(NamedTuple):
    """Makes any number of mazes in one band, all on one grid. `maker_for` gives one."""

    band: DifficultyBand
    recipe: Recipe
    grid: Grid
    border: list[int]
    ends: list[int]
    winding: Winding | None

    def make(self, seed: int) -> Job[ScoredMaze]:
        """A maze in the band, or else the nearest that was tried."""
        chance = Chance(seed)
        best: tuple[tuple[float, ...], ScoredMaze] | None = None
        for _ in range(MOST_CARVINGS):
            recipe = replace(self.recipe, seed=next_seed(chance))
            board = yield from make_board(recipe, None if recipe.method.weave else self.grid)
            if recipe.layout.picture != OUTLINE:  # The picture decides its solution.
                return ScoredMaze((yield from difficulty_of(board)) or 0, board)
            for _ in range(ENDS_TO_WIND_TO if self.winding else 1):
                tree = yield from paths_to(board.walls, end := chance.choice(self.ends))
                for start in self._starts(end, chance):
                    shortfall = (
                        (yield from self.winding.shortfall(tree, start)) if self.winding else 0
                    )
                    if best and shortfall > best[0][0]:
                        continue
                    walk = yield from tree.walk_from(start)
                    flaws = (
                        shortfall,
                        self._is_trivial(walk, start, end),
                        *self.band.miss(walk.difficulty),
                    )
                    candidate = ScoredMaze(
                        walk.difficulty, board.with_ends(start, end), shortfall > 0
                    )
                    if not any(flaws):
                        return candidate
                    best = (flaws, candidate) if not best or flaws < best[0] else best
        assert best
        return best[1]

    def _starts(self, end: int, chance: Chance) -> list[int]:
        """A few cells on the far side of the border."""
        gaps = {cell: self._gap(cell, end) for cell in self.border}
        least = (FAR_IF_WINDING if self.winding else FAR) * max(gaps.values())
        far = chance.shuffled(cell for cell, gap in gaps.items() if gap >= least)
        return list(far)[:STARTS_A_CARVING]

    def _gap(self, a: int, b: int) -> float:
        return round(dist(self.grid.centre(a), self.grid.centre(b)), 6)

    def _is_trivial(self, walk: Walk, start: int, end: int) -> bool:
        is_straight = walk.moves < LEAST_DETOUR * self._gap(start, end)
        return is_straight or walk.wrong_turns < FEWEST_WRONG_TURNS


def make_at_level(level: str, seed: int, kind: Kind, aspect: float = 1.2) -> Job[ScoredMaze]:
    """Make a maze of a level, for a room whose width over its height is `aspect`."""
    chosen = LEVELS[one_of("level", level, LEVELS)]
    maker = yield from part_of(maker_for(chosen, kind, aspect), 0, 2)
    return (yield from part_of(maker.make(seed), 1, 2))


def nearest_to_level(level: str, like: Recipe) -> Job[Board]:
    """Get as near a level as the generator and seed can, on the same grid between the same ends."""
    band, cells, algorithm = LEVELS[one_of("level", level, LEVELS)]
    grid, chance = (yield from grid_for(like)), Chance(like.seed)
    kind = Kind(weave=like.method.weave, is_braided=like.method.policy == "braid")
    method = kind.method(GENTLEST if grid.cell_count > OVERSIZE * cells else algorithm)
    tried = []
    for number in range(CARVINGS_OF_A_WORD):
        recipe = Recipe(like.layout, Generated(), method, next_seed(chance), like.start, like.end)
        making = make_board(recipe, None if kind.weave else grid)
        board = yield from part_of(making, number, CARVINGS_OF_A_WORD)
        tried.append((abs(((yield from difficulty_of(board)) or 0) - band.middle), board))
    return min(tried, key=lambda candidate: candidate[0])[1]


def next_seed(chance: Chance) -> int:
    """Draw a seed. Counting on instead would give neighbouring seeds mazes in common."""
    return chance.below(LARGEST_SEED + 1)


def maker_for(level: Level, kind: Kind, aspect: float) -> Job[MazeMaker]:
    shape = SHAPES[one_of("shape", kind.shape, SHAPES)]
    cells = round(level.cells * (CELLS_IF_BRAIDED if kind.is_braided else 1))
    if kind.stencil and kind.picture != OUTLINE:
        layout = yield from _whole_layout(shape, cells, kind.stencil, kind.picture)
    else:
        layout = yield from _layout(shape, cells, kind.stencil, aspect)
    grid = yield from grid_for(Recipe(layout))
    is_gentle = grid.cell_count > OVERSIZE * cells or kind.is_braided
    algorithm = GENTLEST if is_gentle else WINDIEST if kind.is_winding else level.algorithm
    detour = BEGINNERS_DETOUR if level.band.high <= BEGINNER.high else DETOUR
    border, centre = _outer_border(grid), grid.cell((0, 0))
    if kind.ends_at_centre and (shape.uses_columns or centre is None):
        raise SettingError("Only a circle with a cell at its centre can end there.", "end")
    return MazeMaker(
        level.band,
        Recipe(layout, method=kind.method(algorithm)),
        grid,
        border,
        ends=[0] if kind.ends_at_centre else border,
        winding=Winding(grid, detour) if kind.is_winding else None,
    )


def _whole_layout(kind: type[Shape], cells: int, stencil: Stencil, picture: str) -> Job[Layout]:
    """A whole maze round a picture. A hidden one is drawn in blocks, and so needs more cells."""
    area = cells + (FEWEST_TO_HIDE_IN if picture == HIDDEN else NARROWEST_OUTLINE**2)
    aspect = stencil.aspect or 1
    shape = _rows(kind, area, aspect, NARROWEST) if kind.uses_columns else _rings(kind, sqrt(area))
    return Layout(shape, (yield from stencil.with_margin().mask(shape)), picture=picture)


def _layout(kind: type[Shape], cells: int, stencil: Stencil | None, aspect: float) -> Job[Layout]:
    """A layout of about so many cells, unless an outline needs more or the page holds fewer."""
    if stencil is None:
        diameter = 2 * sqrt(cells / pi)
        is_round = not kind.uses_columns
        return Layout(_rings(kind, diameter) if is_round else _rows(kind, cells, aspect, NARROWEST))

    sample = yield from stencil._replace(aspect=None).mask(SAMPLE)
    area, aspect = cells * len(sample) / max(1, sample.count(1)), stencil.aspect or aspect
    if kind.uses_columns:
        shape = _rows(kind, area, aspect, NARROWEST_OUTLINE)
    else:
        height = max(sqrt(area / aspect), NARROWEST_OUTLINE / min(1, aspect))
        shape = _rings(kind, diameter=height * hypot(aspect, 1))
    return Layout(shape, (yield from stencil.mask(shape)))


def _rings(kind: type[Shape], diameter: float) -> Shape:
    return kind(min(round(diameter / 2), floor(MOST_ACROSS * kind.clearance / 2)), 1)


def _rows(kind: type[Shape], area: float, aspect: float, narrowest: int) -> Shape:
    """The rows and columns that cover an area. Each shape packs in its own proportions."""
    tallest = min(MOST_DOWN, MOST_ACROSS / aspect) * kind.clearance
    height = max(min(sqrt(area / aspect), tallest), narrowest / min(1, aspect))
    width = aspect * height
    rows = min(range(2, 2 * round(height)), key=lambda n: abs(kind(n, 2).size[1] - height))
    columns = min(range(2, 2 * round(width)), key=lambda n: abs(kind(rows, n).size[0] - width))
    return kind(rows, columns)


def _outer_border(grid: Grid) -> list[int]:
    """The cells that can be entered from outside. The edge of a hole will not do."""
    shape = grid.shape
    around = list(chain.from_iterable(map(shape.neighbourhoods, range(shape.rows))))
    frontier = [place for place, others in enumerate(around) if OUTSIDE in others]
    seen, border = {OUTSIDE, *frontier}, []
    for place in frontier:
        if grid.cell_in[place] != OUTSIDE:
            border.append(grid.cell_in[place])
            continue
        fresh = [other for other in around[place] if other not in seen]
        seen.update(fresh)
        frontier += fresh
    return sorted(border)
