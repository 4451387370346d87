import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.oracle import assert_is_path, fewest_moves, seeds
from unionmaze import Maze
from unionmaze.core.grids import SHAPES
from unionmaze.core.solvers import SOLVERS

SHORTEST = {"bfs", "astar", "bidirectional"}


def test_the_table_knows_which_are_shortest():
    assert {name for name, solver in SOLVERS.items() if solver.always_shortest} == SHORTEST


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("policy", ["perfect", "connected", "cycles"])
@settings(max_examples=40)
@given(st.integers(2, 9), st.integers(1, 6), seeds, st.integers(1, 100), st.data())
def test_between_any_two_cells(shape, policy, width, height, seed, loops, data):
    maze = Maze(width, height, seed=seed, shape=shape).generate(policy=policy, loops=loops)
    # Moved after generating, so that under "connected" there may be no path.
    cells = st.sampled_from(maze.cells())
    maze.start, maze.end = data.draw(cells), data.draw(cells)
    best = fewest_moves(maze)
    for solver in SOLVERS:
        path = maze.solve(solver)
        assert path == maze.solve(solver)
        if best is None:
            assert path is None
        elif path is None:
            assert (solver, policy) == ("wall-follower", "cycles")
        else:
            assert_is_path(maze, path)
            assert len(path) - 1 == best or (solver not in SHORTEST and policy == "cycles")


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_long_path_needs_no_recursion(solver):
    assert len(Maze(5000, 1).generate().solve(solver)) == 5000


@given(seeds, st.integers(1, 100), st.integers(0, 7), st.integers(0, 7))
def test_a_wall_follower_always_gets_from_border_to_border(seed, loops, column, row):
    maze = Maze(8, 8, seed=seed, start=(0, column), end=(row, 7))
    assert_is_path(maze, maze.generate(policy="cycles", loops=loops).solve("wall-follower"))


def test_a_wall_follower_cannot_reach_the_middle_of_a_room():
    maze = Maze(5, 5, end=(2, 2)).generate(policy="cycles", loops=100)
    assert maze.solve("wall-follower") is None
