"""One set of checks, run over every generator on every shape that it supports."""

import math

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.oracle import graph_of, seeds
from unionmaze import Maze
from unionmaze.generators import GENERATORS
from unionmaze.grids import SHAPES

PAIRS = [(name, shape) for name in GENERATORS for shape in SHAPES]


@pytest.mark.parametrize(("algorithm", "shape"), PAIRS)
@settings(max_examples=15)
@given(width=st.integers(2, 8), height=st.integers(1, 6), seed=seeds, data=st.data())
def test_every_policy(algorithm, shape, width, height, seed, data):
    maze = Maze(width, height, seed=seed, shape=shape)
    cells = maze.cells()
    maze.start, maze.end = data.draw(st.sampled_from(cells)), data.draw(st.sampled_from(cells))
    every_wall = set(maze.generate(algorithm, "cycles", loops=100).passages())

    tree = set(maze.generate(algorithm).passages())
    assert nx.is_tree(graph_of(maze))
    assert tree <= every_wall
    assert maze.get_maze().count == 1

    loops = data.draw(st.integers(1, 100))
    looped = set(maze.generate(algorithm, "cycles", loops=loops).passages())
    assert looped >= tree
    assert len(looped - tree) == math.ceil(len(every_wall - tree) * loops / 100)

    met = set(maze.generate(algorithm, "connected").passages())
    assert nx.has_path(graph_of(maze), maze.start, maze.end)
    assert bool(met) == (maze.start != maze.end)
    beyond = data.draw(st.integers(0, len(cells) // 2))
    further = set(maze.generate(algorithm, "connected", beyond=beyond).passages())
    assert met <= further <= tree
    assert len(further) == min(len(met) + beyond, len(tree))
    assert maze.get_maze().count == nx.number_connected_components(graph_of(maze))


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(1, 1), (1, 200), (200, 1), (61, 60)])
def test_thin_and_large_square_grids(algorithm, size):
    width, height = size
    graph = graph_of(Maze(width, height, seed=1).generate(algorithm))
    assert nx.is_tree(graph)
    lattice = nx.grid_2d_graph(height, width)
    assert set(graph) == set(lattice)
    assert all(lattice.has_edge(*edge) for edge in graph.edges)
