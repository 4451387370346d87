"""A maze that changes. A Board never does, so one is made anew when it is next asked for."""

import logging
import weakref
from copy import deepcopy
from dataclasses import replace

from unionmaze.common.chance import Chance
from unionmaze.common.jobs import finish
from unionmaze.core.board import Board, grid_for, make_board
from unionmaze.core.generators import policies
from unionmaze.core.generators.kruskal import kruskal
from unionmaze.core.recipe import Generated, Method
from unionmaze.core.walls import Carving, Walls
from unionmaze.unionfind.disjoint_set import DisjointSet

JOINED_BY_HAND = (
    "A union on get_maze() knocks no wall down, so the sets are worked out again from the walls. "
    "To open a wall, use knock_down(a, b)."
)


class Editor:
    """The walls, ends and live sets behind a Maze. Opening a wall costs one union."""

    def __init__(self, board: Board) -> None:
        self._sets: DisjointSet | None = None  # Made when first needed.
        self._take(board)

    def _take(self, board: Board) -> None:
        self._board, self._is_edited = board, False
        self._is_open = bytearray(board.walls.is_open)
        self._set_count = board.set_count  # As the walls have it, whatever a program has united.
        self.grid, self.seed = board.grid, board.recipe.seed
        self.start, self.end = board.start, board.end

    def __copy__(self) -> "Editor":
        """A copy shares the board, which never changes, and has sets of its own."""
        twin = Editor(self.board)
        twin._sets = deepcopy(self._sets)
        return twin

    @property
    def walls(self) -> Walls:
        return Walls(self.grid, self._is_open)

    @property
    def board(self) -> Board:
        """The maze as it stands, with a recipe that gives these very walls and ends."""
        board, ends = self._board, (self.start, self.end)
        has_moved = ends != (board.start, board.end)
        if self._is_edited:
            board = board.with_walls(self._is_open, self._piece_count())
        elif has_moved and board.walls_follow_ends:
            board = board.with_walls(self._is_open, board.set_count)
        self._board, self._is_edited = board.with_ends(*ends) if has_moved else board, False
        return self._board

    @property
    def sets(self) -> DisjointSet:
        if self._sets is None:
            self._sets = self._sets_of_the_walls()
        return self._sets

    def generate(self, method: Method) -> None:
        recipe = replace(self.board.recipe, source=Generated(), method=method, by_hand=None)
        grid = finish(grid_for(recipe, like=self.board))
        sets = DisjointSet(grid.cell_count)
        self._take(finish(make_board(recipe, grid, sets)))
        self._refill(sets)

    def decimate(self, beyond: int) -> None:
        carving = Carving(self.grid, self._true_sets(), self._is_open)
        steps = kruskal(carving, Chance(self.seed))
        for _ in policies.connected(steps, carving, self.start, self.end, beyond):
            pass
        self._is_edited |= carving.is_open != self._is_open
        self._is_open, self._set_count = carving.is_open, carving.sets.count

    def knock_down(self, wall: int) -> None:
        if self._sets is not None:
            a, b = self.grid.cell_a[wall], self.grid.cell_b[wall]
            was_apart = self._true_sets().union(a, b)
            self._set_count -= was_apart
        self._is_edited |= not self._is_open[wall]
        self._is_open[wall] = True

    def build(self, wall: int) -> None:
        if not self._is_open[wall]:
            return
        self._is_open[wall], self._is_edited = False, True
        # A set cannot be split, so all are made again. That can wait, unless a program holds them.
        if self._sets is not None:
            held, self._sets = weakref.ref(self._sets), None
            self._sets = held()
        if self._sets is not None:
            self._refill(self._sets_of_the_walls())

    def _piece_count(self) -> int:
        _ = self.sets  # Making them counts the pieces.
        return self._set_count

    def _true_sets(self) -> DisjointSet:
        if self.sets.count != self._set_count:
            logging.getLogger("unionmaze").warning(JOINED_BY_HAND)
            self._refill(self._sets_of_the_walls())
        return self.sets

    def _sets_of_the_walls(self) -> DisjointSet:
        sets = DisjointSet(self.grid.cell_count)
        for wall in self.walls.fallen():
            sets.union(self.grid.cell_a[wall], self.grid.cell_b[wall])
        self._set_count = sets.count
        return sets

    def _refill(self, sets: DisjointSet) -> None:
        """Copy `sets` into the live sets, which a caller of get_maze() may be holding."""
        if self._sets is None:
            self._sets = sets
        vars(self._sets).update(vars(sets))
