from itertools import combinations

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.oracle import graph_of
from unionmaze import Maze, MazeError
from unionmaze.grids.square import Square
from unionmaze.grids.stencils import from_picture
from unionmaze.jobs import finish


@given(st.sets(st.tuples(st.integers(0, 6), st.integers(0, 7)), min_size=1, max_size=14))
def test_pieces_are_joined_by_the_shortest_bridges(kept):
    mask = [[(row, column) in kept for column in range(8)] for row in range(7)]
    maze = Maze(8, 7, mask=mask).generate()
    assert nx.is_tree(graph_of(maze))
    assert kept <= set(maze.cells())
    assert (maze.start, maze.end) == (min(maze.cells()), max(maze.cells()))

    gaps = nx.Graph()
    for a, b in combinations(kept, 2):
        gaps.add_edge(a, b, weight=abs(a[0] - b[0]) + abs(a[1] - b[1]) - 1)
    assert len(maze.cells()) - len(kept) <= nx.minimum_spanning_tree(gaps).size("weight")


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
@given(data=st.data())
def test_any_mask_makes_one_maze_on_any_shape(shape, data):
    cells = Maze(6, 4, shape=shape).cells()
    kept = data.draw(st.sets(st.sampled_from(cells)))
    assume(kept)
    mask = [[cell in kept for cell in cells if cell[0] == row] for row in range(4)]
    assert nx.is_tree(graph_of(Maze(6, 4, shape=shape, mask=mask).generate()))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mask": [[0, 0], [0, 0]]}, "empty"),
        ({"mask": [[1, 1]]}, "2 rows"),
        ({"mask": ["##", "#."]}, "true or false"),
        ({"mask": 7}, "true or false"),
        ({"mask": "cloud"}, "heart, ring"),
        ({"mask": [[0, 1], [1, 1]], "start": (0, 0)}, "the mask removes it"),
    ],
)
def test_a_bad_mask_is_refused(options, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(2, 2, **options)


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        (b"\0\0\0\xff", b"\xff\xff\xff\xff"),
        (b"\xff\xff\xff\xff", b"\0\0\0\xff"),
        (b"\xff\xff\0\xff", b"\xff\xff\xff\xff"),
        (b"\xff\xff\xff\xff", b"\xff\xff\xff\0"),
    ],
    ids=["black on white", "white on black", "yellow on white", "white on nothing"],
)
def test_a_pictures_silhouette(ink, ground):
    pixels = b"".join(ink if mark == "#" else ground for mark in "......#....##.......")
    assert finish(from_picture(pixels, 5).mask(Square(2, 2))) == bytes([1, 0, 1, 1])
