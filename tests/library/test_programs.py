"""Asking about a maze, editing it, and taking it elsewhere."""

import copy
import csv
import math
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.oracle import dead_ends, fewest_moves, graph_of, seeds
from tests.page.driver import Page
from unionmaze import DisjointSet, Maze, MazeError, draw_forest, load, loads

shapes = st.sampled_from(["square", "hex", "triangle", "circle"])
CHANGES = ["knock", "knock", "build", "build", "decimate", "generate", "connect", "move", "sets"]


def facts(maze):
    return maze.cells(), maze.passages(), maze.start, maze.end


@given(shapes, st.sampled_from([None, "ring"]), seeds, st.booleans(), st.data())
def test_after_any_changes_the_sets_the_answers_and_the_link_are_true(
    shape, mask, seed, holds_sets, data
):
    def blank():
        return Maze(7, 5, seed=seed, shape=shape, mask=mask)

    maze, walls = blank(), blank().generate(policy="cycles", loops=100).passages()
    held = maze.get_maze() if holds_sets else None
    for change in data.draw(st.lists(st.sampled_from(CHANGES), max_size=8)):
        a, b = data.draw(st.sampled_from(walls))
        expected = set(maze.passages())
        if change == "knock":
            assert set(maze.knock_down(b, a).passages()) == expected | {(a, b)}
        elif change == "build":
            assert set(maze.build_wall(a, b).passages()) == expected - {(a, b)}
        elif change == "decimate":
            assert set(maze.decimate_walls(2).passages()) >= expected
            assert fewest_moves(maze) is not None
        elif change == "move":
            maze.end = a
        elif change == "sets":
            maze.get_maze()
        else:
            maze.generate(policy="connected" if change == "connect" else "cycles")

    graph = graph_of(maze)
    pieces = sorted(sorted(map(maze.index, piece)) for piece in nx.connected_components(graph))
    assert (held or maze.get_maze()).groups() == pieces
    assert all(sorted(maze.neighbours(cell)) == sorted(graph[cell]) for cell in graph)
    assert maze.distances() == nx.single_source_shortest_path_length(graph, maze.start)
    assert maze.stats()[:5] == (
        dead_ends(maze),
        sum(degree > 2 for _, degree in graph.degree),
        len(nx.cycle_basis(graph)),
        len(pieces),
        fewest_moves(maze),
    )
    assert facts(loads(maze.link("https://example.org/m/"))) == facts(maze)


def test_the_page_opens_the_link_of_an_edited_maze():
    maze = Maze(9, 7, seed=2).decimate_walls().decimate_walls(5).knock_down((0, 0), (0, 1))
    assert Page(maze.link()).passages() == sorted(maze.passages())
    assert "walls" not in maze.generate().link()


def test_a_maze_too_big_for_a_link_says_so():
    with pytest.raises(MazeError, match="too big"):
        Maze(1001, 1000).link()


def test_a_union_by_hand_is_told_of_and_stops_no_wall_from_falling(caplog):
    maze = Maze(5, 5, seed=1)
    maze.get_maze().union(0, 24)
    assert maze.decimate_walls().passages() == Maze(5, 5, seed=1).decimate_walls().passages()
    assert "knock_down" in caplog.text


def test_print_gives_the_saved_text_and_loads_reads_it(tmp_path, capsys):
    maze = Maze(6, 4, seed=3, start=(1, 1)).generate()
    maze.save(tmp_path / "maze.txt")
    print(maze)
    assert capsys.readouterr().out == (tmp_path / "maze.txt").read_text()
    assert facts(loads(str(maze))) == facts(loads(str(maze).encode("utf-16"))) == facts(maze)
    assert str(Maze(2, 2, shape="hex")).startswith("<Maze")


@given(st.integers(1, 7), st.integers(1, 7), seeds)
def test_tiles_show_every_wall_and_give_the_maze_back(width, height, seed):
    maze = Maze(width, height, seed=seed).decimate_walls()
    tiles = np.array(maze.to_tiles())
    expected = np.ones((2 * height + 1, 2 * width + 1))
    expected[1::2, 1::2] = 0
    for a, b in maze.passages():
        expected[a[0] + b[0] + 1, a[1] + b[1] + 1] = 0
    assert (tiles == expected).all()
    for form in tiles.tolist(), tiles, expected, tiles.astype(bool), tiles.astype(str):
        assert facts(Maze.from_tiles(form)) == facts(maze)


def test_tiles_of_a_mask_and_free_tiles():
    heart = Maze(12, 10, seed=1, mask="heart").generate()
    assert facts(Maze.from_tiles(heart.to_tiles())) == facts(heart)
    assert Maze.from_tiles([[0, 0], [1, 0]]).solve() == [(0, 0), (0, 1), (1, 1)]


def test_a_csv_has_the_tiles_and_opens_again(tmp_path):
    maze = Maze(5, 3, seed=8).generate()
    maze.save(path := tmp_path / "maze.csv")
    rows = csv.reader(path.read_text().splitlines())
    assert [list(map(int, row)) for row in rows] == maze.to_tiles()
    assert facts(load(path)) == facts(maze)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_a_wall_line_lies_between_two_centres_just_where_there_is_no_passage(shape):
    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    def is_crossed(p, q):
        return any(
            side(p, q, a) * side(p, q, b) < 1e-12 and side(a, b, p) * side(a, b, q) < 0
            for a, b in lines
        )

    maze = Maze(6, 4, seed=1, shape=shape).generate()
    lines, passages = maze.wall_lines(), maze.passages()
    for pair in Maze(6, 4, shape=shape).generate(policy="cycles", loops=100).passages():
        assert is_crossed(*map(maze.centre, pair)) == (pair not in passages)
    assert all(is_crossed(maze.centre(cell), (-9.1, -7.3)) for cell in maze.cells())
    if shape == "square":
        assert sum(math.dist(*line) for line in lines) == 58 - len(passages)


def test_a_picture_keeps_its_moment_and_saves(tmp_path):
    maze = Maze(5, 5, seed=1).generate()
    plain, solved = maze.draw_walls(), maze.draw_walls(path=maze.solve())
    maze.generate("prim")
    assert plain.svg == Maze(5, 5, seed=1).generate().draw_walls(path=None).svg != solved.svg
    for picture in solved, draw_forest(maze.get_maze()):
        for kind in "svg", "png", "pdf":
            picture.save(tmp_path / f"picture.{kind}")
        assert (tmp_path / "picture.svg").read_text(encoding="utf-8") == picture.svg
        assert Image.open(tmp_path / "picture.png").convert("L").getextrema()[0] < 100
        assert len(pypdfium2.PdfDocument(tmp_path / "picture.pdf")) == 1


def test_a_forest_is_drawn_from_sets_or_either_kind_of_list():
    def words(picture):
        return [each.text for each in ElementTree.fromstring(picture.svg) if each.text]

    sets = DisjointSet(4)
    sets.union(1, 2)
    assert draw_forest(sets).svg == draw_forest(np.array([0, 1, 1, 3])).svg
    assert words(draw_forest([-1, -2, 1, -1]))[-8:] == ["0", "−1", "1", "−2", "2", "1", "3", "−1"]
    assert any("hops" in each or "+" in each for each in words(draw_forest([0, *range(5000)])))


@given(st.sampled_from(["size", "rank", "none"]), st.lists(st.tuples(*[st.integers(0, 11)] * 2)))
def test_looking_at_the_sets_leaves_them_alone(union_by, pairs):
    sets, graph = DisjointSet(12, union_by), nx.empty_graph(12)
    for pair in pairs:
        sets.union(*pair)
        graph.add_edge(*pair)
    before = sets.parents()
    assert sets.groups() == sorted(map(sorted, nx.connected_components(graph)))
    assert all(sets.size(x) == len(nx.node_connected_component(graph, x)) for x in graph)
    sets.parents().clear()
    copy.copy(sets).union(0, 11)
    assert sets.parents() == before


@pytest.mark.parametrize(
    "mask",
    [
        ["011", "110"],
        [list("011"), list("110")],
        [b"011", b"110"],
        [b"\0\1\1", b"\xff\xff\0"],
        [[" 0", " 1", " 1"], ["1", "1", "0"]],
        np.array([[0, 1, 1], [1, 1, 0]]).reshape(2, 3, 1),
        np.array([list("011"), list("110")], dtype="S1"),
        [["", "#", "#"], ["#", "#", ""]],
    ],
)
def test_a_mask_of_digits_means_what_it_says(mask):
    assert Maze(3, 2, mask=mask).cells() == [(0, 1), (0, 2), (1, 0), (1, 1)]


def test_a_thickness_is_any_number_but_no_truth(tmp_path):
    Maze(2, 2).save(tmp_path / "maze.svg", thickness=np.int64(2))
    with pytest.raises(MazeError, match="Thickness"):
        Maze(2, 2).save(tmp_path / "maze.svg", thickness=True)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Maze(3, 3).knock_down((0, 0), (1, 1)), "share no wall"),
        (lambda: Maze(3, 3).build_wall((0, 0), (0, 0)), "share no wall"),
        (lambda: Maze(3, 3).draw_walls(path=[(0, 0), (0, 1)]), "no passage"),
        (lambda: Maze(3, 3).draw_walls().save("maze.txt"), ".svg"),
        (lambda: Maze(3, 3, shape="hex").to_tiles(), "squares"),
        (lambda: Maze(2, 1, mask=["#."]), "could mean either"),
        (lambda: Maze(3, 1, mask=[".11"]), "could mean either"),
        (lambda: Maze(3, 2, mask=np.ones((2, 3, 3))), "one value for each"),
        (lambda: Maze(3, 2, mask="elephant"), "heart"),
        (lambda: Maze.from_tiles([[0, 1], [0]]), "Row 1"),
        (lambda: Maze.from_tiles([[0, 2]]), "column 1 is 2"),
        (lambda: Maze.from_tiles(np.zeros((2, 2, 3))), "column 0"),
        (lambda: Maze.from_tiles([0, 1]), "rows of 1"),
        (lambda: loads(7), "text, bytes or a link"),
        (lambda: loads("#v=9"), "later"),
        (lambda: draw_forest([1, 2, 0]), "lead back"),
        (lambda: draw_forest([0, 5]), "Entry 1"),
        (lambda: draw_forest(Maze(2, 2)), "DisjointSet"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(MazeError, match=cause):
        mistake()
