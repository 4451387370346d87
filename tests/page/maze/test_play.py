import random

import networkx as nx
import pytest

from tests.golden import maze_of
from tests.oracle import assert_is_path, graph_of
from tests.page.driver import Page
from unionmaze.core.grids import SHAPES
from unionmaze.drawing.inks import Ink
from unionmaze.page.maze.tools import game

ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]


def playing(link):
    page = Page(link)
    page.do("play")
    return page, maze_of(link)


def trail(page):
    state = page.app.shell.current
    return [state.board.grid.position(cell) for cell in state.tool.game.trail]


@pytest.mark.parametrize("shape", SHAPES)
def test_four_keys_are_enough_to_win(shape):
    page, maze = playing(f"shape={shape}&rows=3&columns=4&seed=5")
    keys = random.Random(1)
    for _ in range(5000):
        page.key(keys.choice(ARROWS))
        if "You made it" in page.status:
            break
    assert trail(page) == maze.solve()


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("by", ["tapping", "dragging"])
def test_following_the_way_wins_in_the_fewest_moves(shape, by, monkeypatch):
    clock = iter(range(0, 1000, 2))
    monkeypatch.setattr(game, "monotonic", lambda: next(clock))
    page, maze = playing(f"shape={shape}&rows=5&columns=6&seed=2")
    way = maze.solve()
    if by == "dragging":
        page.drag(*way)
    else:
        for position in way[1:]:
            page.click(position)
    assert f"{2 * (len(way) - 2)} s and {len(way) - 1} moves. That is the shortest" in page.status


@pytest.mark.parametrize("shape", SHAPES)
def test_no_drag_crosses_a_wall(shape):
    page, maze = playing(f"shape={shape}&rows=7&columns=8&policy=cycles")
    wild, longest = random.Random(2), 0
    page.do("press", **page.point_of(maze.start))
    for _ in range(200):
        page.do("point", x=wild.uniform(-50, 1050), y=wild.uniform(-50, 900))
        maze.end = trail(page)[-1]
        assert_is_path(maze, trail(page))
        longest = max(longest, len(trail(page)))
    assert longest > 3


def test_the_trail_retracts_and_detours_count():
    page, _ = playing("rows=1&columns=5")
    page.key("d", "d", "w", "a")
    assert page.count("trails", Ink.TRAIL) == 1
    page.key("d", shift=True)
    assert "6 moves. The shortest path takes 4." in page.status


def test_a_move_can_run_to_the_next_junction():
    page, maze = playing("algorithm=backtracker&seed=1")
    page.do("run-on", on=True)
    page.key("ArrowRight" if maze.solve()[1] == (0, 1) else "ArrowDown")
    *corridor, last = (graph_of(maze).degree[position] for position in trail(page)[1:])
    assert set(corridor) == {2}
    assert last != 2


def test_a_hint_leads_along_the_shortest_way():
    page, maze = playing("seed=3")
    page.do("hint")
    state = page.app.shell.current
    assert list(map(state.board.grid.position, state.tool.game.hint)) == maze.solve()[:9]
    assert page.count("trails", Ink.HINT) == 8


def test_on_a_large_maze_the_view_follows_the_player():
    page, maze = playing("rows=100&columns=100")
    assert page.view["zoom"]["canGoOut"]
    for position in maze.solve()[1:150]:
        point = page.point_of(position)
        assert 0 < point["x"] < 1000
        assert 0 < point["y"] < 850
        page.click(position)
    assert len(trail(page)) == 150


def test_a_maze_with_no_way_cannot_be_played():
    page, maze = playing("walls=standing")
    assert not nx.has_path(graph_of(maze), maze.start, maze.end)
    assert "no path" in page.problem


def test_play_zooms_in_only_on_tiny_cells_and_zooms_out_again():
    for link, zooms in ("shape=circle", False), ("rows=150&columns=150", True):
        page = Page(link)
        page.do("play")
        assert page.view["zoom"]["canGoOut"] == zooms
        page.do("done")
        assert not page.view["zoom"]["canGoOut"]
