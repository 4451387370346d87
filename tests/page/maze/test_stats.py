import networkx as nx
import pytest

from tests.golden import maze_of
from tests.oracle import dead_ends, fewest_moves, graph_of
from tests.page.driver import Page
from unionmaze.core.grids import SHAPES
from unionmaze.drawing.inks import DISTANCE_INKS


def figures(link):
    return dict(Page(f"{link}&panel=stats").view["figures"])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("policy", ["perfect", "connected", "cycles"])
def test_the_figures(shape, policy):
    link = f"rows=7&columns=9&shape={shape}&policy={policy}"
    shown, maze = figures(link), maze_of(link)
    graph, way = graph_of(maze), maze.solve()
    assert shown["Dead ends"].startswith(f"{dead_ends(maze)} ")
    assert int(shown["Junctions"]) == sum(degree > 2 for _, degree in graph.degree)
    assert int(shown["Loops"]) == len(nx.cycle_basis(graph))
    assert shown["Shortest path"] == f"{fewest_moves(maze)} moves"
    choices = [set(graph[cell]) - set(way[:index][-1:]) for index, cell in enumerate(way[:-1])]
    assert int(shown["Decisions on it"]) == sum(len(options) > 1 for options in choices)


def test_difficulty_grows_with_size_and_falls_with_loops():
    links = ("rows=4&columns=6", "policy=cycles&loops=20", "v=1", "rows=50&columns=80")
    scores = [float(figures(link)["Difficulty"].split("(")[1][:-1]) for link in links]
    assert scores == sorted(set(scores))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("policy", ["perfect", "connected"])
def test_the_farthest_ends_span_the_diameter(shape, policy):
    page = Page(f"rows=6&columns=8&shape={shape}&policy={policy}")
    walls = page.passages()
    page.do("spread")
    maze = maze_of(page.link)
    graph = graph_of(maze)
    assert page.passages() == sorted(maze.passages()) == walls
    region = graph.subgraph(nx.node_connected_component(graph, maze.start))
    assert fewest_moves(maze) == nx.diameter(region)


def test_the_distance_map_from_a_clicked_cell():
    page, maze = Page("policy=cycles"), maze_of("policy=cycles")
    page.do("distances")
    page.click((5, 5))
    moves = nx.shortest_path_length(graph_of(maze), (5, 5))
    inks = [
        ink
        for _, ink in sorted(zip(map(moves.get, maze.cells()), page.buffers["floors"], strict=True))
    ]
    assert inks == sorted(inks)
    assert (inks[0], inks[-1]) == (DISTANCE_INKS[0], DISTANCE_INKS[-1])
    page.do("point", **page.point_of((0, 9)))
    assert f"is {moves[0, 9]} moves away" in page.status


def test_far_apart_ends_leave_the_run_as_it_was_and_say_what_has_changed():
    page = Page("rows=16&columns=20&seed=4&policy=connected&start=7,8&end=7,10&panel=inside")
    before = page.passages(), page.length, page.view["listing"], page.pane["counts"]
    page.do("spread")
    assert (page.passages(), page.length, page.view["listing"], page.pane["counts"]) == before
    assert "walls now stay as they are" in page.status
    maze = maze_of(page.link)
    graph = graph_of(maze)
    longest = max(nx.diameter(graph.subgraph(piece)) for piece in nx.connected_components(graph))
    assert fewest_moves(maze) == longest > 2
    page.do("spread")
    assert "No two cells were found farther apart" in page.status


def test_what_cannot_be_reached_adds_no_difficulty():
    corridor = figures("rows=16&columns=20&seed=4&policy=connected&start=7,8&end=7,10")
    assert corridor["Difficulty"] == figures("rows=1&columns=3")["Difficulty"]
