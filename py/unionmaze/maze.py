"""Maze, the public face of the package."""

import logging
import os
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from functools import cached_property

from unionmaze.board import (
    Board,
    checked_beyond,
    checked_cell,
    checked_ends,
    grid_for,
    make_board,
)
from unionmaze.chance import Chance, fresh_seed
from unionmaze.disjoint_set import DisjointSet
from unionmaze.drawing.scene import scene_of
from unionmaze.drawing.surface import Picture, draw
from unionmaze.errors import MazeError
from unionmaze.formats import writing
from unionmaze.formats.options import Options
from unionmaze.formats.readers.overruling import checked_overrule
from unionmaze.formats.reading import open_maze, read_path
from unionmaze.generators import policies
from unionmaze.generators.kruskal import kruskal
from unionmaze.grids import Position, Shape
from unionmaze.jobs import finish
from unionmaze.link import read_mask
from unionmaze.recipe import (
    MOST_CELLS,
    Blank,
    Generated,
    Layout,
    Method,
    Recipe,
    checked_position,
    checked_shape,
)
from unionmaze.walls import Carving


class Maze:
    """A grid of cells with walls between them, a start and an end.

    A position is (row, column), from 0 at the top left. Bad input raises MazeError and changes
    nothing.

    >>> maze = Maze(3, 2, seed=7)
    >>> maze.get_maze().count
    6
    >>> way = maze.decimate_walls().solve()
    >>> way[0], way[-1]
    ((0, 0), (1, 2))
    """

    def __init__(
        self,
        width: int,
        height: int,
        *,
        seed: int | None = None,
        start: Position | None = None,
        end: Position | None = None,
        shape: str = "square",
        mask: str | Iterable[Iterable[object]] | None = None,
    ) -> None:
        """`width` columns and `height` rows, with every inner wall standing.

        `shape` is "square", "hex", "triangle" or "circle". `mask` says which cells there are: rows
        of true and false, a ready-made one such as "heart", or the `mask` field of a link.
        """
        seed = fresh_seed() if seed is None else seed
        outline = checked_shape(shape, height, width, MOST_CELLS)
        layout = Layout(outline, None if mask is None else _mask_bytes(mask, outline))
        self._board = finish(make_board(Recipe(layout, Blank(), Method(), seed, start, end)))

    @classmethod
    def _around(cls, board: Board) -> "Maze":
        maze = cls.__new__(cls)
        maze._board = board
        return maze

    @cached_property
    def _sets(self) -> DisjointSet:
        grid = self._board.grid
        sets = DisjointSet(grid.cell_count)
        for wall in self._board.walls.fallen():
            sets.union(grid.cell_a[wall], grid.cell_b[wall])
        return sets

    def __copy__(self) -> "Maze":
        """A board never changes, so two mazes can share one. Each needs sets of its own."""
        twin = self._around(self._board)
        vars(twin).update(vars(self), _sets=deepcopy(self._sets))
        return twin

    def __repr__(self) -> str:
        return f"<Maze: {self.height} rows, {self.width} columns, seed {self.seed}>"

    def _repr_svg_(self) -> str:
        return self.draw_walls()._repr_svg_()

    @property
    def width(self) -> int:
        return self._board.grid.shape.columns

    @property
    def height(self) -> int:
        return self._board.grid.shape.rows

    @property
    def seed(self) -> int:
        return self._board.recipe.seed

    @property
    def start(self) -> Position:
        return self._board.grid.position(self._board.start)

    @start.setter
    def start(self, position: Position) -> None:
        self._board = self._board.with_ends(self._cell("start", position), self._board.end)

    @property
    def end(self) -> Position:
        return self._board.grid.position(self._board.end)

    @end.setter
    def end(self, position: Position) -> None:
        self._board = self._board.with_ends(self._board.start, self._cell("end", position))

    def cells(self) -> list[Position]:
        """Every position, in reading order."""
        return list(self._board.grid.positions())

    def passages(self) -> list[tuple[Position, Position]]:
        """Each open inner wall once, as the positions on its two sides."""
        grid, cells = self._board.grid, self.cells()
        fallen = self._board.walls.fallen()
        return [(cells[grid.cell_a[wall]], cells[grid.cell_b[wall]]) for wall in fallen]

    def index(self, position: Position) -> int:
        """The cell's element in the DisjointSet."""
        return self._cell("position", position)

    def get_maze(self) -> DisjointSet:
        """The live DisjointSet, in which two cells share a set if a way joins them."""
        return self._sets

    def draw_walls(self) -> Picture:
        """Draw the maze as it stands, as a picture that a notebook shows."""
        return draw(finish(scene_of(self._board)))

    def decimate_walls(self, beyond: int = 0) -> "Maze":
        """Knock walls down at random until start and end share a set, and then `beyond` more.

        This goes on from the present walls. A wall falls only if it joins two sets, so it stops
        early when one set is left. `beyond` is a whole number from 0 to half the cells.
        """
        board = self._board
        beyond = checked_beyond(beyond, board.grid)
        carving = Carving(board.grid, self._sets, board.walls.is_open)
        steps = kruskal(carving, Chance(self.seed))
        for _ in policies.connected(steps, carving, board.start, board.end, beyond):
            pass
        if 1 in carving.is_open:
            self._board = board.with_walls(carving.is_open, self._sets.count)
        return self

    def generate(
        self,
        algorithm: str = "kruskal",
        policy: str = "perfect",
        *,
        beyond: int = 0,
        loops: int = 10,
    ) -> "Maze":
        """Start again from all walls, and knock them down until the policy says stop."""
        method = Method(algorithm, policy, beyond, loops)
        recipe = replace(self._board.recipe, source=Generated(), method=method)
        grid = finish(grid_for(recipe, like=self._board))
        checked_ends(recipe, grid)
        # Whoever called get_maze() before still holds the live sets afterwards.
        self._sets._start_over(grid.cell_count)
        self._board = finish(make_board(recipe, grid, self._sets))
        return self

    def solve(self, algorithm: str = "bfs") -> list[Position] | None:
        """The positions from start to end, or None if the solver finds no way."""
        way = finish(self._board.solve(algorithm)).way
        return None if way is None else [self._board.grid.position(cell) for cell in way]

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        solution: bool = False,
        thickness: float = 1,
        black_only: bool = False,
    ) -> None:
        """Write a .svg, .png, .pdf, .txt or .json file: the whole of it, or nothing."""
        options = Options(solution, thickness, black_only)
        writing.save(
            path,
            finish(
                writing.export(
                    self._board,
                    writing.kind_of(path),
                    options,
                    logging.getLogger("unionmaze").warning,
                )
            ),
        )

    def _cell(self, role: str, position: Position) -> int:
        return checked_cell(self._board.grid, role, checked_position(role, position))

    # The classic assignment's spellings.
    drawWalls = draw_walls  # noqa: N815
    decimateWalls = decimate_walls  # noqa: N815
    getMaze = get_maze  # noqa: N815


def load(
    path: str | os.PathLike[str],
    *,
    wall_chars: str | None = None,
    size: tuple[int, int] | str | None = None,
) -> Maze:
    """The maze in a file: a picture, text of almost any kind, or Union Maze's JSON.

    What had to be assumed is told on the `unionmaze` logger. To overrule it, give the characters
    that are walls, or the size in cells as `(rows, columns)` or `"6x8"`.
    """
    overrule = checked_overrule(wall_chars, size)
    opened = finish(open_maze(read_path(path), MOST_CELLS, overrule))
    for words in filter(None, (opened.note, opened.doubt)):
        logging.getLogger("unionmaze").warning("%s: %s", path, words)
    return Maze._around(opened.board)


def _mask_bytes(mask: str | Iterable[Iterable[object]], shape: Shape) -> bytes:
    if isinstance(mask, str):
        return finish(read_mask(mask, shape))
    try:
        rows = [b"" if isinstance(row, str) else bytes(map(bool, row)) for row in mask]
    except (TypeError, ValueError):
        rows = []
    if list(map(len, rows)) != [shape.row_length(row) for row in range(shape.rows)]:
        raise MazeError(
            f"A mask must be {shape.rows:,} rows of true or false, with one value for each cell."
        )
    return b"".join(rows)
