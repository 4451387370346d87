"""One finished maze as the inside of the package sees it, and how a recipe becomes one."""

import itertools
from dataclasses import dataclass, replace
from typing import NamedTuple

from unionmaze.common.chance import LARGEST_SEED, Chance
from unionmaze.common.errors import SettingError, one_of, whole_number
from unionmaze.common.jobs import Job
from unionmaze.common.wording import place_in_words
from unionmaze.core.generators import (
    GENERATORS,
    Carver,
    check_fit,
    hidden,
    policies,
    steps_of,
    tinted,
    weave,
)
from unionmaze.core.grids import Grid, Position, build_grid
from unionmaze.core.grids.bridges import bridged
from unionmaze.core.recipe import HIDDEN, OUTLINE, Blank, Generated, Layout, Recipe, Saved
from unionmaze.core.solvers import SOLVERS
from unionmaze.core.solvers.paths import CellPath
from unionmaze.core.steps import Steps, Witness, run_through
from unionmaze.core.walls import Carving, Walls
from unionmaze.unionfind.disjoint_set import DisjointSet


class Solution(NamedTuple):
    """What a solver found: a path or None, and how many steps it took."""

    solver: str
    path: CellPath | None
    step_count: int


@dataclass(frozen=True, eq=False)
class Board:
    """A maze that never changes. `make_board` makes one."""

    recipe: Recipe
    walls: Walls
    start: int
    end: int
    set_count: int
    step_count: int  # How many steps the making took.
    fallen_beyond: int = 0  # How many fell for `beyond`, `loops` or a braid.
    first_step_count: int = 0  # Those of a weave or a picture, which come before the generator's.

    @property
    def grid(self) -> Grid:
        return self.walls.grid

    @property
    def is_blank(self) -> bool:
        return isinstance(self.recipe.source, Blank) and not self.recipe.by_hand

    @property
    def is_saved(self) -> bool:
        return isinstance(self.recipe.source, Saved)

    @property
    def carver(self) -> Carver | None:
        """The generator that made the walls, if one did."""
        return _carver_of(self.recipe)

    @property
    def policy(self) -> str | None:
        """The policy that said when to stop carving, if one did."""
        return _policy_of(self.recipe) if self.carver else None

    @property
    def walls_follow_ends(self) -> bool:
        """Whether other ends would mean other walls, because carving stops when the ends meet."""
        return self.policy == "connected"

    @property
    def misses_its_picture(self) -> bool:
        """Whether the ends are no longer those that a tinted or hidden picture was laid between."""
        if self.recipe.layout.picture == OUTLINE:
            return False
        own = checked_ends(replace(self.recipe, start=None, end=None), self.grid)
        return {*own} != {self.start, self.end}

    @property
    def knock_count(self) -> int:
        """How many of the making's last steps are walls that someone clicked."""
        return len(self.recipe.by_hand.knocks) if self.recipe.by_hand else 0

    @property
    def loop_count(self) -> int:
        """How many walls fell without joining two sets."""
        return self.walls.fallen_count - (self.grid.cell_count - self.set_count)

    @property
    def saved_layout(self) -> Layout:
        """The layout that goes with saved walls, in which the bridges are cells like any other."""
        grid, asked_for = self.grid, self.recipe.layout
        if asked_for.picture != OUTLINE:
            return asked_for
        unbridged = asked_for.unbridged or asked_for.mask
        return Layout(grid.shape, grid.mask, unbridged, crossings=grid.crossings)

    def with_ends(self, start: int, end: int) -> "Board":
        """A board with the same walls, between other ends."""
        position = self.grid.position
        recipe = replace(self.recipe, start=position(start), end=position(end))
        return replace(self, recipe=recipe, start=start, end=end)

    def with_walls(self, is_open: bytes | bytearray, set_count: int) -> "Board":
        """A board with the same grid and ends, and walls that no seed would bring back."""
        saved, grid = Saved(bytes(is_open)), self.grid
        recipe = replace(self.recipe, layout=self.saved_layout, source=saved, by_hand=None)
        walls = Walls(grid, saved.is_open)
        return Board(recipe, walls, self.start, self.end, set_count, walls.fallen_count)

    def solve(self, solver: str = "bfs", witness: Witness | None = None) -> Job[Solution]:
        search = SOLVERS[one_of("solver", solver, SOLVERS)].run
        paths: list[CellPath | None] = []

        def steps() -> Steps:
            paths.append((yield from search(self.walls, self.start, self.end)))

        yield from self.grid.find_sides()
        usual_steps = 2 * self.grid.cell_count
        step_count = yield from run_through(steps(), lambda taken: taken / usual_steps, witness)
        return Solution(solver, paths[0], step_count)


def make_board(
    recipe: Recipe,
    grid: Grid | None = None,
    sets: DisjointSet | None = None,
    witness: Witness | None = None,
) -> Job[Board]:
    """Make the maze that a recipe describes.

    `grid` saves building the recipe's grid again. `sets`, if given, are the ones to work on.
    """
    grid = grid or (yield from grid_for(recipe))
    start, end = checked_ends(recipe, grid)
    carver = _carver_of(recipe)
    if carver and (carver.needs_sides or recipe.method.policy == "braid"):
        yield from grid.find_sides()
    first = (yield from _first_walls(recipe, grid)) if carver else []

    maze = Carving(grid, sets or DisjointSet(grid.cell_count))
    step_count = yield from run_through(
        _carve(maze, recipe, first, start, end),
        lambda _: 1 - maze.sets.count / len(maze.sets),
        witness,
    )
    recipe = replace(recipe, start=grid.position(start), end=grid.position(end))
    walls = Walls(grid, bytes(maze.is_open))
    return Board(
        recipe, walls, start, end, maze.sets.count, step_count, maze.fallen_beyond, len(first)
    )


def _first_walls(recipe: Recipe, grid: Grid) -> Job[list[int]]:
    """The walls that fall before the generator begins."""
    mask, picture = recipe.layout.mask, recipe.layout.picture
    if mask and picture != OUTLINE:
        first_walls = hidden.first_walls if picture == HIDDEN else tinted.first_walls
        return (yield from first_walls(grid, mask, _chance_to_plan(recipe)))
    return (yield from weave.walls_of_crossings(grid)) if grid.crossings else []


def _chance_to_plan(recipe: Recipe) -> Chance:
    """Random choices that have nothing in common with any generator's."""
    return Chance(recipe.seed + LARGEST_SEED + 1)


def _carve(maze: Carving, recipe: Recipe, first: list[int], start: int, end: int) -> Steps:
    steps = _steps_of_source(maze, recipe, first, start, end)
    if not recipe.by_hand:
        return steps
    after, knocks = recipe.by_hand
    kept = steps if after is None else policies.first(steps, after)
    return itertools.chain(kept, itertools.starmap(maze.join_cells, knocks))


def _steps_of_source(
    maze: Carving, recipe: Recipe, first: list[int], start: int, end: int
) -> Steps:
    method, chance = recipe.method, Chance(recipe.seed)
    match recipe.source:
        case Blank():
            return iter(())
        case Saved(is_open):
            return map(maze.force, itertools.compress(maze.grid.inner_walls, is_open))
    steps = steps_of(method.algorithm, maze, chance)
    if first:
        steps = policies.after_first(first, steps, maze)
    if _policy_of(recipe) == "connected":
        return policies.connected(steps, maze, start, end, method.beyond)
    if method.policy == "cycles":
        return policies.cycles(steps, maze, chance, method.loops)
    if method.policy == "braid":
        return policies.braid(steps, maze, chance)
    return policies.perfect(steps, maze)


def _policy_of(recipe: Recipe) -> str:
    """The policy to carve by. A count of steps replaces the ends' meeting, so the ends can move."""
    is_counted = recipe.by_hand and recipe.by_hand.after is not None
    return "perfect" if is_counted and recipe.method.policy == "connected" else recipe.method.policy


def _carver_of(recipe: Recipe) -> Carver | None:
    return GENERATORS[recipe.method.algorithm] if isinstance(recipe.source, Generated) else None


def grid_for(recipe: Recipe, like: Board | None = None) -> Job[Grid]:
    """The recipe's grid, taken from the other board if that has the same one."""
    if like and _grid_facts(like.recipe) == _grid_facts(recipe):
        return like.grid
    shape, mask, crossings = recipe.layout.shape, recipe.layout.outline, recipe.layout.crossings
    if mask and _bridges(recipe):
        mask = yield from bridged(shape, mask)
    if percent := _weave_of(recipe):
        crossings = yield from weave.choose_crossings(shape, mask, percent, _chance_to_plan(recipe))
    return (yield from build_grid(shape, mask, crossings))


def _grid_facts(recipe: Recipe) -> object:
    """All that a grid depends on."""
    layout, percent = recipe.layout, _weave_of(recipe)
    woven = percent and (percent, recipe.seed)
    return layout.shape, layout.outline, layout.crossings, _bridges(recipe), woven


def _weave_of(recipe: Recipe) -> int:
    return recipe.method.weave if isinstance(recipe.source, Generated) else 0


def _bridges(recipe: Recipe) -> bool:
    # In a maze from a file, pieces that lie apart are meant to.
    return recipe.layout.outline is not None and not isinstance(recipe.source, Saved)


def checked_ends(recipe: Recipe, grid: Grid) -> tuple[int, int]:
    """The cells of the start and the end, if the whole recipe fits the grid."""
    usual = grid.position(0), grid.position(grid.cell_count - 1)
    if recipe.layout.mask and recipe.layout.picture == HIDDEN:
        usual = hidden.ends_of(grid.shape, recipe.layout.mask)
    start = checked_cell(grid, "start", recipe.start or usual[0])
    end = checked_cell(grid, "end", recipe.end or usual[1])
    checked_beyond(recipe.method.beyond, grid)
    match recipe.source:
        case Generated():
            check_fit(recipe.method.algorithm, grid)
        case Saved(is_open) if len(is_open) != len(grid.inner_walls):
            raise SettingError("The walls were saved for another size or shape.", "walls")
    for a, b in recipe.by_hand.knocks if recipe.by_hand else ():
        if not a < b < grid.cell_count or b not in grid.around(a):
            raise SettingError(f"There is no wall between cells {a} and {b} to knock.", "knocks")
    return start, end


def checked_cell(grid: Grid, setting: str, position: Position) -> int:
    """The number of the cell at a position that a user gave."""
    cell = grid.cell(position)
    if cell is not None:
        return cell
    shape, row = grid.shape, position[0]
    if row >= shape.rows:
        cause = f"rows run from 0 to {shape.rows - 1:,}"
    elif position[1] >= shape.row_length(row):
        cause = f"the columns of that row run from 0 to {shape.row_length(row) - 1:,}"
    else:
        cause = "the mask removes it"
    raise SettingError(f"The {setting}, {place_in_words(position)}, is no cell: {cause}.", setting)


def checked_beyond(beyond: object, grid: Grid) -> int:
    return whole_number("beyond", beyond, 0, grid.cell_count // 2, "half the cells")
