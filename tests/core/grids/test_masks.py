import re
from itertools import combinations, compress
from math import atan2, hypot

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.oracle import graph_of
from unionmaze import Maze, MazeError
from unionmaze.common.jobs import finish
from unionmaze.core.grids import SHAPES
from unionmaze.core.grids.outlines import SILHOUETTES
from unionmaze.core.grids.square import Square
from unionmaze.core.grids.stencils import READY_MADE, from_picture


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
        ({"mask": ["##", "#."]}, "could mean either"),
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


def cells_of(stencil, shape):
    return set(compress(shape.positions(), finish(stencil.mask(shape))))


def test_no_outlines_name_can_be_mistaken_for_a_shape_or_a_packed_mask():
    assert len(READY_MADE) == 20
    for name in READY_MADE:
        assert re.fullmatch("[a-df-z][a-z]+", name)
        assert name not in SHAPES


@pytest.mark.parametrize(
    ("shape", "rows", "columns"),
    [("square", 20, 32), ("hex", 23, 32), ("triangle", 20, 56), ("circle", 18, 1)],
)
def test_every_outline_is_in_one_piece(shape, rows, columns):
    grid = SHAPES[shape](rows, columns)
    places = nx.Graph((place, other) for place in grid.positions() for other in grid.around(place))
    in_pieces = [
        name
        for name in SILHOUETTES
        if not nx.is_connected(places.subgraph(cells_of(READY_MADE[name], grid)))
    ]
    assert not in_pieces


@pytest.mark.parametrize("name", SILHOUETTES)
def test_no_outline_hangs_together_by_one_cell(name):
    cells = cells_of(READY_MADE[name], Square(20, 32))
    graph = nx.grid_2d_graph(20, 32).subgraph(cells).copy()
    # Only the very tip of a point may be so thin.
    assert len(cells) - max(map(len, nx.biconnected_components(graph))) <= 6


def ring(thickness, gap=0):
    """The cells from a picture of a ring 120 pixels wide, with a gap on its right."""
    pixels = b"".join(
        b"\0\0\0\xff"
        if 60 - thickness <= hypot(x, y) < 60 and abs(atan2(y, x)) * 120 >= gap
        else b"\xff\xff\xff\xff"
        for y in range(-64, 64)
        for x in range(-64, 64)
    )
    return cells_of(from_picture(pixels, 128), Square(11, 11))


@pytest.mark.parametrize(("thickness", "gap"), [(1, 0), (3, 0), (6, 0), (2, 5)])
def test_a_line_drawing_is_filled_in(thickness, gap):
    assert ring(thickness, gap) == ring(60)


@pytest.mark.parametrize(("thickness", "gap"), [(30, 0), (12, 0), (6, 30)])
def test_a_thick_ring_or_an_open_one_keeps_its_hole(thickness, gap):
    cells = ring(thickness, gap)
    assert (5, 0) in cells
    assert (5, 5) not in cells
