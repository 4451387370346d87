from pathlib import Path

import networkx as nx
import pytest

from tests.golden import maze_of
from tests.oracle import graph_of
from tests.page.driver import Page
from unionmaze import Maze
from unionmaze.drawing.inks import Ink


@pytest.mark.parametrize("animate", [False, True])
def test_generate_shows_the_maze_that_its_link_names(animate):
    page = Page("seed=1000000", animate)
    before = page.passages()
    page.do("generate")
    page.do("skip")
    expected = Maze(20, 16, seed=int(page.fields["seed"])).generate()
    assert page.passages() == sorted(expected.passages()) != before


def test_generate_takes_a_fresh_seed_unless_one_is_typed():
    page, seeds = Page("seed=5"), set()
    for _ in range(4):
        page.do("generate")
        seeds.add(page.fields["seed"])
    assert len(seeds) > 2
    page.set(seed=0)
    page.do("generate")
    assert page.passages() == sorted(Maze(20, 16, seed=0).generate().passages())


def test_a_setting_shows_at_once_and_resets_no_other():
    page = Page("seed=9&start=2,2&policy=cycles&loops=30", animate=True)
    page.set(rows=7)
    assert page.phase == "ready"
    assert page.link == "v=1&rows=7&columns=20&seed=9&start=1,2&end=6,19&policy=cycles&loops=30"
    assert page.passages() == sorted(maze_of(page.link).passages())


def test_ends_that_fall_off_a_smaller_grid_stay_apart():
    page = Page("start=15,18&end=14,19")
    page.set(rows=2, columns=2)
    assert page.fields["start"] == "1,1"
    assert page.fields["end"] in ("0,1", "1,0")


@pytest.mark.parametrize("text", ["", "0", "-3", "2.5", "abc", "50001"])
def test_a_bad_size_gives_the_range_and_keeps_the_maze(text):
    page = Page("seed=3")
    before = page.layers, page.link
    page.set(rows=text)
    page.do("generate")
    assert "from 1 to 50,000" in page.problem
    assert page.view["problem"]["setting"] == "rows"
    assert (page.layers, page.link) == before
    page.set(rows=5)
    assert page.problem is None


def test_beyond_is_checked_only_where_it_applies():
    page = Page("rows=4&columns=6&policy=connected")
    page.set(beyond=13)
    assert "from 0 to 12" in page.problem
    page.set(policy="perfect")
    assert page.problem is None


def test_the_status_says_how_many_walls_really_fell():
    met = len(Maze(6, 4, seed=1).decimate_walls().passages())
    page = Page("rows=4&columns=6&seed=1&policy=connected&beyond=12")
    assert f"after {met} walls fell. Only {23 - met} more fell, not 12" in page.status


def test_cells_out_of_reach_are_shaded():
    link = "seed=4&end=1,1&policy=connected"
    maze, page = maze_of(link), Page(link)
    reachable = nx.node_connected_component(graph_of(maze), maze.start)
    shaded = [ink == Ink.OUT_OF_REACH for ink in page.buffers["floors"]]
    assert shaded == [cell not in reachable for cell in maze.cells()]
    assert f"{320 - len(reachable)} cells are out of reach" in page.status


def test_restart_puts_every_wall_back_and_the_link_says_so():
    page = Page("seed=3")
    page.click((1, 1))
    page.do("restart")
    assert page.passages() == Page(page.link).passages() == []
    assert "set the start" in page.status
    page.do("generate")
    assert len(page.passages()) == 319


def test_cells_that_no_wall_could_join_are_out_of_reach():
    page = Page(
        "v=1&rows=3&columns=3&seed=0&start=0,1&end=2,1&mask=eNpjWgUAALAArQ&walls=eNpjBAAAAgAC"
    )
    assert "3 cells are out of reach" in page.status
    assert page.count("floors", Ink.OUT_OF_REACH) == 3


def test_a_smaller_grid_lowers_the_walls_beyond_and_says_so():
    page = Page("rows=50&columns=80&policy=connected&beyond=100")
    page.set(rows=10, columns=10)
    assert page.fields["beyond"] == page.view["form"]["texts"]["beyond"] == "50"
    assert "Walls beyond that is lowered to 50" in page.status


@pytest.mark.parametrize(
    ("policy", "name", "text", "number"),
    [
        ("connected", "beyond", "1,000", "1000"),
        ("connected", "beyond", "1\u202f000", "1000"),
        ("cycles", "loops", "15%", "15"),
        ("perfect", "seed", "007", "7"),
        ("perfect", "seed", "1,234,567", "1234567"),
    ],
)
def test_numbers_as_people_type_them(policy, name, text, number):
    page = Page(f"rows=50&columns=80&policy={policy}")
    page.set(**{name: text})
    assert page.fields[name] == number


@pytest.mark.parametrize(
    ("policy", "name", "label"),
    [("connected", "beyond", "Walls beyond that"), ("cycles", "loops", "Walls to remove")],
)
@pytest.mark.parametrize("text", ["1,5", "9999"])
def test_an_error_calls_a_field_by_its_label(policy, name, label, text):
    page = Page(f"policy={policy}")
    page.set(**{name: text})
    assert page.problem.startswith(f"{label} must be")
    assert f">{label}" in (Path(__file__).parents[3] / "index.html").read_text(encoding="utf-8")


def test_long_work_can_be_cancelled():
    page = Page("seed=3")
    before = page.layers, page.link, page.view["form"]
    page.send("set", texts={"rows": "100", "columns": "100"})
    page.send("tick", seconds=0)
    assert 0 < page.progress < 1
    page.do("cancel")
    assert (page.layers, page.link, page.view["form"]) == before


def test_solve_waits_for_the_maze_that_is_being_made():
    page = Page()
    page.send("set", texts={"rows": "60", "columns": "60"})
    page.do("solve")
    assert page.count("trails", Ink.SOLUTION) == len(Maze(60, 60, seed=0).generate().solve()) - 1
