"""One maze as the inside of the package sees it: settings, grid, walls and ends."""

from copy import copy
from dataclasses import replace
from itertools import compress, count
from typing import NamedTuple

from unionmaze.chance import Chance
from unionmaze.errors import SettingError, one_of, whole_number
from unionmaze.generators import GENERATORS, check_fit, policies
from unionmaze.grids import Grid, Position
from unionmaze.grids.bridges import bridged
from unionmaze.grids.geometry import nearest_cell
from unionmaze.jobs import BATCH, Job, drain, finish
from unionmaze.settings import ALL_STANDING, Settings
from unionmaze.solvers import SOLVERS
from unionmaze.solvers.way import Way
from unionmaze.walls import Walls


class Solution(NamedTuple):
    solver: str
    way: Way | None
    step_count: int


class Board:
    """A maze with every wall standing until `carve` is run."""

    def __init__(self, settings: Settings, grid: Grid | None = None) -> None:
        """`grid` saves building the grid again, for a caller that has the right one."""
        self.grid = grid = grid or finish(grid_for(settings))
        self.settings = settings
        self.set_ends(
            0 if settings.start is None else self.cell("start", settings.start),
            grid.cell_count - 1 if settings.end is None else self.cell("end", settings.end),
        )
        check_beyond(settings.beyond, grid)
        if settings.walls is None:
            check_fit(settings.algorithm, grid)
        elif settings.saved_walls is not None and len(settings.walls) != len(grid.inner_walls):
            raise SettingError("The walls were saved for another size or shape.", "walls")
        self.walls = Walls(grid)
        self.step_count = 0
        self.extra_walls = 0  # How many fell for `beyond` or `loops`.

    def cell(self, setting: str, position: Position) -> int:
        """The number of the cell at a position that a user gave."""
        cell = self.grid.cell(position)
        if cell is not None:
            return cell
        shape, row = self.grid.shape, position[0]
        if row >= shape.rows:
            cause = f"rows run from 0 to {shape.rows - 1:,}"
        elif position[1] >= shape.row_length(row):
            cause = f"the columns of that row run from 0 to {shape.row_length(row) - 1:,}"
        else:
            cause = "the mask removes it"
        raise SettingError(f"The {setting} {position} is no cell: {cause}.", setting)

    def set_ends(self, start: int, end: int) -> None:
        self.start, self.end = start, end
        position = self.grid.position
        self.settings = replace(self.settings, start=position(start), end=position(end))

    def with_ends(self, start: int, end: int) -> "Board":
        """The same walls between other ends."""
        board = copy(self)
        board.set_ends(start, end)
        return board

    def ends_on(self, grid: Grid) -> tuple[Position, Position]:
        """The ends, carried over to another grid. The first or last cell stays first or last."""
        last = self.grid.cell_count - 1
        start = 0 if self.start == 0 else self._counterpart(self.start, grid)
        end = grid.cell_count - 1 if self.end == last else self._counterpart(self.end, grid)
        if start == end and grid is not self.grid:
            end = nearest_cell(grid, grid.centre(end), other_than=start)
        return grid.position(start), grid.position(end)

    def _counterpart(self, cell: int, grid: Grid) -> int:
        """The cell at the same position in another grid, else in the same part of its outline."""
        same = grid.cell(self.grid.position(cell))
        is_mask_scaled = grid.mask and grid.shape.size != self.grid.shape.size
        if same is not None and not is_mask_scaled:
            return same
        (x, y), (width, height) = self.grid.centre(cell), self.grid.shape.size
        across, down = grid.shape.size
        return nearest_cell(grid, (x / width * across, y / height * down))

    @property
    def is_blank(self) -> bool:
        return self.settings.walls == ALL_STANDING

    @property
    def walls_follow_ends(self) -> bool:
        """Whether other ends would mean other walls, because carving stops when the ends meet."""
        return self.settings.policy == "connected" and self.settings.walls is None

    def carving(self) -> policies.Carving:
        """The steps that turn the standing walls into the maze that the settings describe."""
        settings, walls = self.settings, self.walls
        if settings.walls is not None:
            return _saved_walls(walls, settings.saved_walls or b"")
        chance = Chance(settings.seed)
        steps = GENERATORS[settings.algorithm].run(walls, chance)
        if settings.policy == "connected":
            return policies.connected(steps, walls, self.start, self.end, settings.beyond)
        if settings.policy == "cycles":
            return policies.cycles(steps, walls, chance, settings.loops)
        return policies.perfect(steps, walls)

    def carve(self) -> Job["Board"]:
        sets = self.walls.sets
        self.extra_walls, self.step_count = yield from drain(
            self.carving(), lambda _: 1 - sets.count / len(sets)
        )
        return self

    def solve(self, solver: str = "bfs") -> Job[Solution]:
        search = SOLVERS[one_of("solver", solver, SOLVERS)].run(self.walls, self.start, self.end)
        # A guess: most solvers take up to two steps for each cell.
        progress = count(step=BATCH / self.grid.cell_count / 2)
        way, step_count = yield from drain(search, lambda _: next(progress))
        return Solution(solver, way, step_count)


def grid_for(settings: Settings, like: Board | None = None) -> Job[Grid]:
    """The grid for these settings, taken from the other board if that has the same one."""
    if like and _grid_recipe(like.settings) == _grid_recipe(settings):
        return like.grid
    mask = settings.mask
    if mask and _is_bridged(settings):
        mask = yield from bridged(settings.layout, mask)
    return Grid(settings.layout, mask)


def _is_bridged(settings: Settings) -> bool:
    # In a maze from a file, pieces that lie apart are meant to.
    return settings.mask is not None and settings.saved_walls is None


def _grid_recipe(settings: Settings) -> object:
    return settings.shape, settings.rows, settings.columns, settings.mask, _is_bridged(settings)


def check_beyond(beyond: object, grid: Grid) -> int:
    return whole_number("beyond", beyond, 0, grid.cell_count // 2, "half the cells")


def _saved_walls(walls: Walls, is_open: bytes) -> policies.Carving:
    for wall in compress(walls.grid.inner_walls, is_open):
        yield walls.knock_down(wall, allow_loop=True)
    return 0
