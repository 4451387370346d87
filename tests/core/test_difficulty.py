from math import log2

from unionmaze.common.jobs import finish
from unionmaze.core.board import make_board
from unionmaze.core.grids import SHAPES
from unionmaze.core.measures import (
    difficulty_of,
)
from unionmaze.core.recipe import Layout, Recipe, Saved


def drawn(paths, end=(1, 4)):
    """The score of a maze of 3×5 squares, numbered from 0, that starts in cell 5."""
    layout = Layout(SHAPES["square"](3, 5))
    grid = finish(make_board(Recipe(layout))).grid
    pairs = {frozenset(path[at : at + 2]) for path in paths for at in range(len(path) - 1)}
    is_open = bytes({a, b} in pairs for a, b in zip(grid.cell_a, grid.cell_b, strict=True))
    board = finish(make_board(Recipe(layout, Saved(is_open), start=(1, 0), end=end)))
    return finish(difficulty_of(board))


def test_the_score_counts_the_path_and_the_depth_of_wrong_turns():
    path = [5, 6, 7, 8, 9]
    assert drawn([path]) == drawn([path, [6, 1]]) == drawn([path, [9, 4, 3, 2]]) == 1
    assert drawn([path]) < drawn([path, [6, 1, 2]]) < drawn([path, [6, 1, 2, 3]])
    assert drawn([[5, 6]]) is None


def test_a_turn_towards_the_end_tempts_more():
    path = [5, 0, 1, 2, 3, 4, 9]
    assert drawn([path, [5, 6, 7, 8]]) == round(log2(1 + 6 / 4 + 0.75 * 2), 2)
    assert drawn([[5, 6, 7, 8, 9], [5, 0, 1, 2]]) == round(log2(1 + 4 / 4 + 0.25 * 2), 2)
