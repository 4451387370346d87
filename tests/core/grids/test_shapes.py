"""A shape's graph must agree with its drawing."""

from math import dist, pi

import networkx as nx
import pytest

from tests.oracle import graph_of
from unionmaze import Maze, MazeError
from unionmaze.common.jobs import finish
from unionmaze.core.grids import OUTSIDE, SHAPES, build_grid
from unionmaze.core.grids.geometry import edge_of, outline

pytestmark = pytest.mark.parametrize("shape", SHAPES)
SIZES = [(1, 1), (1, 4), (2, 1), (2, 2), (7, 5)]


def area(edges):
    points = [point for edge in edges for point in edge.points(0.01)]
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairs) / 2


@pytest.mark.parametrize("size", SIZES)
def test_neighbours_share_exactly_the_side_between_them(shape, size):
    grid = finish(build_grid(SHAPES[shape](*size)))
    sides = grid.sides
    for cell, position in enumerate(grid.positions()):
        assert area(outline(grid.shape, position)) > 0.5  # Positive, so clockwise.
        across = [sides.across[side] for side in sides.of(cell)]
        assert grid.around(cell) == [None if each == OUTSIDE else each for each in across]
        for side, neighbour in enumerate(across):
            if neighbour != OUTSIDE:
                ours = edge_of(grid, cell, side)
                theirs = edge_of(grid, neighbour, grid.around(neighbour).index(cell))
                assert dist(ours.start, theirs.end) + dist(ours.middle, theirs.middle) < 1e-9
                assert sides.wall_at[sides.of(cell)[side]] == grid.wall_between(neighbour, cell)


@pytest.mark.parametrize("size", SIZES)
def test_a_point_is_in_the_cell_that_is_drawn_round_it(shape, size):
    grid = finish(build_grid(SHAPES[shape](*size)))
    for cell in range(grid.cell_count):
        x, y = grid.centre(cell)
        for side, beyond in enumerate(grid.around(cell)):
            edge = edge_of(grid, cell, side)

            def towards(point, share, x=x, y=y):
                return grid.cell_at((x + (point[0] - x) * share, y + (point[1] - y) * share))

            assert towards(edge.middle, 0.97) == towards(edge.start, 0.97) == cell
            assert towards(edge.middle, 1.03) == beyond


def test_the_estimate_for_a_star_is_never_too_high(shape):
    maze = Maze(6, 5, shape=shape).generate(policy="cycles", loops=100)
    layout = SHAPES[shape](5, 6)
    for a, lengths in nx.all_pairs_shortest_path_length(graph_of(maze)):
        for b, length in lengths.items():
            estimate = layout.fewest_moves(a, b)
            assert estimate <= length if shape == "circle" else estimate == length


def test_a_grid_is_in_one_piece_or_is_refused(shape):
    if shape == "triangle":
        with pytest.raises(MazeError, match="from 2"):
            Maze(1, 3, shape=shape)
    else:
        assert Maze(1, 3, shape=shape).generate().get_maze().count == 1


def test_the_cells_cover_the_shape(shape):
    layout = SHAPES[shape](8, 8)
    total = sum(area(outline(layout, position)) for position in layout.positions())
    each = {"square": 1, "hex": 3**0.5 / 2, "triangle": 1.5**2 * 3**0.5 / 4, "circle": pi}[shape]
    assert total == pytest.approx(64 * each, rel=1e-3)
