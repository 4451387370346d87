"""Steps name their walls, on a grid that has extra walls as well as ordinary ones."""

from itertools import pairwise, product

import networkx as nx
import pytest

from unionmaze.common.jobs import finish
from unionmaze.core.board import make_board
from unionmaze.core.generators import GENERATORS
from unionmaze.core.grids import build_grid
from unionmaze.core.grids.square import Square
from unionmaze.core.recipe import Layout, Method, Recipe
from unionmaze.core.solvers import SOLVERS
from unionmaze.core.steps import NO_WALL, WALL_ACTS, Act

SHAPE = Square(4, 5)
EXTRA = [(6, 8), (2, 12), (0, 19), (6, 16)]
ON_A_WALL = {*WALL_ACTS, Act.CHOOSE, Act.CUT, Act.ADVANCE, Act.RETREAT, Act.TURN_BACK, Act.MEET}


@pytest.fixture(scope="module")
def grid():
    grid = finish(build_grid(SHAPE))
    assert grid.neighbours(0) == [1, 5]
    for a, b in EXTRA:
        grid.add_extra_wall(b, a)
    return grid


def carved(grid, method, seed, witness=None):
    board = finish(make_board(Recipe(Layout(SHAPE), method=method, seed=seed), grid, None, witness))
    graph = nx.empty_graph(grid.cell_count)
    graph.add_edges_from((grid.cell_a[wall], grid.cell_b[wall]) for wall in board.walls.fallen())
    return board, graph


def assert_walls_are_named(grid, steps):
    for act, a, b, wall in steps:
        if wall != NO_WALL or (act in ON_A_WALL and a != b):
            assert {grid.cell_a[wall], grid.cell_b[wall]} == {a, b}


def test_extra_walls_are_numbered_after_the_others(grid):
    plain = finish(build_grid(SHAPE))
    walls = [*zip(plain.cell_a, plain.cell_b, strict=True), *EXTRA]
    assert (plain.extra_walls, grid.extra_walls) == ([], EXTRA)
    for wall, (a, b) in zip(grid.inner_walls, walls, strict=True):
        assert grid.wall_between(a, b) == grid.wall_between(b, a) == wall
        assert (b, wall) in grid.exits(a)
        assert (a, wall) in grid.exits(b)
    assert grid.neighbours(6) == [*plain.neighbours(6), 8, 16]


@pytest.mark.parametrize("cells", [(0, 1), (3, 3), (8, 6), (0, 20), (-1, 4)])
def test_an_extra_wall_needs_two_cells_that_have_no_wall_yet(grid, cells):
    with pytest.raises(ValueError, match="no extra wall"):
        grid.add_extra_wall(*cells)


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_generator_makes_a_tree(grid, algorithm):
    used = set()
    for seed in range(20):
        steps = []
        board, graph = carved(grid, Method(algorithm), seed, steps.extend)
        assert nx.is_tree(graph)
        assert all(set(board.walls.open_neighbours(cell)) == set(graph[cell]) for cell in graph)
        assert_walls_are_named(grid, steps)
        used.update(wall for wall in EXTRA if graph.has_edge(*wall))
    assert used == (set() if GENERATORS[algorithm].needs_rectangle else set(EXTRA))


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("policy", ["perfect", "cycles"])
def test_every_solver_goes_through_extra_walls(grid, solver, policy):
    for seed in range(3):
        board, graph = carved(grid, Method(policy=policy, loops=60), seed)
        for start, end in product(graph, repeat=2):
            steps = []
            path = finish(board.with_ends(start, end).solve(solver, steps.extend)).path
            assert_walls_are_named(grid, steps)
            if path is None:
                assert (solver, policy) == ("wall-follower", "cycles")
                continue
            assert (path[0], path[-1]) == (start, end)
            assert all(graph.has_edge(*move) for move in pairwise(path))
            if SOLVERS[solver].always_shortest or policy == "perfect":
                assert len(path) - 1 == nx.shortest_path_length(graph, start, end)


def test_distances_count_an_extra_wall_as_one_move(grid):
    board, graph = carved(grid, Method(policy="cycles", loops=60), seed=1)
    distances = finish(board.walls.distances_from(0))
    assert dict(enumerate(distances)) == nx.single_source_shortest_path_length(graph, 0)
