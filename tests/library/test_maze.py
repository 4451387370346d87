import copy
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.oracle import graph_of, seeds
from unionmaze import Maze, MazeError
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.surface import drawing_on

sizes = st.integers(1, 9)


def test_a_new_maze_has_every_wall_and_a_set_for_each_cell():
    maze = Maze(6, 4)
    assert (maze.width, maze.height, maze.start, maze.end) == (6, 4, (0, 0), (3, 5))
    assert maze.cells() == [(row, column) for row in range(4) for column in range(6)]
    assert [maze.index(cell) for cell in maze.cells()] == list(range(24))
    assert maze.passages() == []
    assert maze.get_maze().count == 24
    assert maze.solve() is None


@given(sizes, sizes, seeds, st.data())
def test_decimating_stops_beyond_the_meeting(width, height, seed, data):
    ends = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    start, end = data.draw(ends), data.draw(ends)
    beyond = data.draw(st.integers(0, width * height // 2))
    maze = Maze(width, height, seed=seed, start=start, end=end)

    met = len(maze.decimate_walls().passages())
    assert nx.has_path(graph_of(maze), start, end)
    graph = graph_of(maze.decimate_walls(beyond))
    assert nx.is_forest(graph)
    assert graph.number_of_edges() == min(met + beyond, width * height - 1)
    assert maze.get_maze().count == nx.number_connected_components(graph)

    in_pieces = maze.passages()
    assert maze.generate(policy="connected", beyond=beyond).passages() == in_pieces


def test_the_sets_stay_live():
    maze = Maze(5, 5, seed=1)
    sets = maze.get_maze()
    assert maze.decimate_walls() is maze
    assert sets.connected(maze.index(maze.start), maze.index(maze.end))
    assert maze.generate() is maze
    assert maze.get_maze() is sets
    assert sets.count == 1


def test_seed_zero_is_a_seed():
    first, second = (Maze(9, 9, seed=0).generate() for _ in range(2))
    assert first.seed == 0
    assert first.passages() == second.passages() != Maze(9, 9, seed=1).generate().passages()


def test_an_unseeded_maze_tells_its_seed():
    maze = Maze(9, 9).generate()
    assert Maze(9, 9, seed=maze.seed).generate().passages() == maze.passages()


def test_the_ends_can_be_moved():
    maze = Maze(5, 5, seed=1).generate()
    walls = maze.passages()
    maze.start, maze.end = (2, 2), [0, 4]
    path = maze.solve()
    assert (path[0], path[-1], maze.passages()) == ((2, 2), (0, 4), walls)


def test_draw_walls_draws_on_a_surface_that_is_installed_around_it():
    maze, scenes = Maze(4, 4, seed=3), []
    with drawing_on(lambda scene, seed: scenes.append(scene)):
        maze.draw_walls()
        maze.generate().draw_walls()
    maze.draw_walls()
    assert [scene.walls.count(Ink.NONE) for scene in scenes] == [0, 15]


def test_the_classic_spellings():
    maze = Maze(4, 4, seed=3)
    assert maze.decimateWalls(8).getMaze() is maze.get_maze()
    assert maze.drawWalls()._repr_svg_() == maze.draw_walls()._repr_svg_()


@pytest.mark.parametrize("size", [(1, 1), (200, 1), (80, 50)])
def test_drawing_has_one_size_and_leaves_the_forest_alone(size):
    maze = Maze(*size, seed=2).decimate_walls()
    forest = list(maze.get_maze()._parent)
    picture = ElementTree.fromstring(maze.draw_walls()._repr_svg_())
    assert (picture.get("width"), picture.get("height")) == ("1000", "850")
    assert maze.get_maze()._parent == forest


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"width": bad}, "Columns must be") for bad in (0, -1, 2.5, "3", None, True, 10**5000)),
        ({"height": 0}, "Rows must be a whole number from 1"),
        ({"width": 2001, "height": 2000}, "4,000,000"),
        ({"seed": -1}, "0 to 4,294,967,295"),
        ({"seed": 2**32}, "0 to 4,294,967,295"),
        ({"start": (3, 0)}, "rows run from 0 to 2"),
        ({"end": (0, 3)}, "from 0 to 2"),
        ({"start": (-1, 0)}, "counted from 0"),
        ({"end": 5}, "a row and a column"),
        ({"shape": "blob"}, "square"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(**{"width": 3, "height": 3, **arguments})


@pytest.mark.parametrize(
    "mistake",
    [
        lambda maze: maze.decimate_walls(9),
        lambda maze: maze.decimate_walls(-1),
        lambda maze: maze.decimate_walls(1.0),
        lambda maze: maze.generate("quick"),
        lambda maze: maze.generate(policy="some"),
        lambda maze: maze.generate(policy="connected", beyond=9),
        lambda maze: maze.generate(policy="cycles", loops=0),
        lambda maze: maze.solve("guess"),
        lambda maze: maze.index((4, 0)),
        lambda maze: setattr(maze, "end", (9, 9)),
    ],
)
def test_bad_input_changes_nothing(mistake):
    maze = Maze(4, 4, seed=5).decimate_walls()
    before = maze.passages(), maze.get_maze().count, maze.end
    with pytest.raises(MazeError):
        mistake(maze)
    assert (maze.passages(), maze.get_maze().count, maze.end) == before


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_a_maze_of_its_own(duplicate):
    maze = Maze(6, 5, seed=1)
    sets, twin = maze.get_maze(), duplicate(maze)
    twin.end = 2, 2
    twin.generate()
    assert (maze.end, maze.passages(), sets.count) == ((4, 5), [], 30)
    assert maze.decimate_walls().solve()
