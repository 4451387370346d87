import math

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.unionfind.model import Model
from unionmaze import DisjointSet, MazeError

SIZE = 20
pairs = st.lists(st.tuples(st.integers(0, SIZE - 1), st.integers(0, SIZE - 1)), max_size=40)


def depth(sets, element):
    parent = sets._parent[element]
    return 0 if parent == element else 1 + depth(sets, parent)


@pytest.mark.parametrize("union_by", ["size", "rank", "none"])
@pytest.mark.parametrize("compress", [True, False])
@given(pairs=pairs)
def test_sets_are_the_components_of_the_unions(union_by, compress, pairs):
    sets, graph = DisjointSet(SIZE, union_by, compress), nx.empty_graph(SIZE)
    for a, b in pairs:
        assert sets.union(a, b) is not nx.has_path(graph, a, b)
        graph.add_edge(a, b)
        assert sets.connected(a, b)
    assert sets.count == nx.number_connected_components(graph)
    assert len(sets) == SIZE
    for component in nx.connected_components(graph):
        (root,) = {sets.find(element) for element in component}
        assert root in component


@pytest.mark.parametrize("union_by", ["size", "rank", "none"])
@pytest.mark.parametrize("compress", [True, False])
@given(pairs=pairs)
def test_every_pointer_is_where_the_textbook_puts_it(union_by, compress, pairs):
    sets = DisjointSet(SIZE, union_by, compress)
    model = Model(SIZE, union_by, "on" if compress else "off")
    for a, b in pairs:
        sets.union(a, b)
        model.union(a, b)
    assert sets._parent == model.parent


def test_a_rank_grows_by_one_and_only_on_a_tie():
    sets = DisjointSet(8, "rank")
    for a, b in (0, 1), (2, 3), (0, 2), (4, 0), (5, 6):
        sets.union(a, b)
    assert (sets._rank[0], sets._rank[5], sets._rank[7]) == (2, 1, 0)


@pytest.mark.parametrize("union_by", ["size", "rank"])
@given(pairs=pairs)
def test_weighted_trees_stay_low(union_by, pairs):
    sets = DisjointSet(SIZE, union_by, compress=False)
    for a, b in [*pairs, *((element + 1, element) for element in range(SIZE - 1))]:
        sets.union(a, b)
    assert max(depth(sets, element) for element in range(SIZE)) <= math.log2(SIZE)


@pytest.mark.parametrize("compress", [True, False])
def test_find_flattens_a_long_chain_only_when_compressing(compress):
    sets = DisjointSet(5000, "none", compress)
    for element in range(4999):
        sets.union(element + 1, element)
    assert sets.find(0) == 4999
    assert sets._parent == ([4999] * 5000 if compress else [*range(1, 5000), 4999])


@pytest.mark.parametrize("element", [-1, 3, 1.0, "1", None])
def test_a_bad_element_is_refused(element):
    sets = DisjointSet(3)
    with pytest.raises(MazeError, match="from 0 to 2"):
        sets.union(0, element)
    assert sets.count == 3


@pytest.mark.parametrize("arguments", [(-1,), (2.5,), ("3",), (3, "height")])
def test_bad_options_are_refused(arguments):
    with pytest.raises(MazeError):
        DisjointSet(*arguments)
