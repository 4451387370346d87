"""Independent answers, from networkx. This sees a maze only through its public interface."""

from itertools import pairwise

import networkx as nx
from hypothesis import strategies as st

seeds = st.integers(0, 2**32 - 1)


def graph_of(maze):
    graph = nx.Graph(maze.passages())
    graph.add_nodes_from(maze.cells())
    assert graph.number_of_edges() == len(maze.passages())
    return graph


def fewest_moves(maze):
    graph = graph_of(maze)
    if not nx.has_path(graph, maze.start, maze.end):
        return None
    return nx.shortest_path_length(graph, maze.start, maze.end)


def assert_is_path(maze, way):
    graph = graph_of(maze)
    assert (way[0], way[-1]) == (maze.start, maze.end)
    assert len(set(way)) == len(way)
    assert all(graph.has_edge(a, b) for a, b in pairwise(way))


def dead_ends(maze):
    return sum(degree == 1 for _, degree in graph_of(maze).degree)


def full_sites(opened):
    """The open sites that open sites join to the top row. Rows count from 1."""
    graph = nx.grid_2d_graph(*[1 + max(map(max, opened), default=0)] * 2).subgraph(opened)
    pieces = nx.connected_components(graph)
    return {site for piece in pieces if min(piece)[0] == 1 for site in piece}
