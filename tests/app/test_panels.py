from itertools import combinations

import pytest

from tests.app.driver import Page
from tests.golden import maze_of
from tests.oracle import fewest_moves
from unionmaze.drawing.inks import Ink
from unionmaze.unionfind import recording


def nodes(page):
    return {node["cell"]: node for node in page.view["forest"]["nodes"]}


def parents(page):
    return [parent for _, parent, _ in page.view["forest"]["array"]]


@pytest.mark.parametrize("variant", ["union=size", "union=none&compress=off"])
@pytest.mark.parametrize(("rows", "columns"), [(4, 6), (10, 10), (50, 80), (75, 75)])
def test_the_forest_stays_readable(rows, columns, variant):
    page = Page(f"rows={rows}&columns={columns}&panel=inside&{variant}")
    for step in range(0, page.length, page.length // 23):
        page.do("seek", step=step)
        view, shown = page.view["forest"], nodes(page)
        assert len(shown) == 24 if rows == 4 else len(shown) < 70
        assert rows == 4 or (view["size"][0] <= 480 and view["size"][1] <= 420)
        for one, other in combinations((node["at"] for node in shown.values()), 2):
            assert abs(one[0] - other[0]) >= view["nodeWidth"] or abs(one[1] - other[1]) > 21
        roots = [node for node in shown.values() if node["weight"]]
        assert rows < 50 or len(roots) <= 2
        # Every cell of a shown tree is a node or is counted in a stub.
        in_trees = sum(int(root["weight"].replace(",", "")) for root in roots)
        assert len(shown) + sum(stub[3] for stub in view["stubs"]) == in_trees


def test_a_compression_is_shown_before_and_after():
    page = Page("rows=4&columns=6&seed=9&panel=inside&step=84")
    assert "10 → 9 → 16 → 0" in page.caption
    assert {cell for cell, node in nodes(page).items() if node["pointerLight"]} >= {10, 9, 16}
    page.do("step", steps=1)
    moved = {cell: node["oldParent"] for cell, node in nodes(page).items() if node["oldParent"]}
    assert moved == {10: 9, 9: 16}
    assert parents(page)[10] == parents(page)[9] == 0


def test_pointing_lights_the_way_to_the_root_and_changes_nothing():
    page = Page("rows=4&columns=6&seed=9&panel=inside&step=84")
    before = parents(page), page.view["forest"]["counts"]
    page.do("point", **page.point_of((1, 4)))
    from_maze = page.view["overlay"]
    assert {cell for cell, node in nodes(page).items() if node["light"] == "pointed"} == {
        10,
        9,
        16,
        0,
    }
    page.do("leave")
    assert page.view["overlay"] != from_maze
    page.do("node", cell=10)
    assert page.view["overlay"] == from_maze
    assert (parents(page), page.view["forest"]["counts"]) == before


def test_the_panel_and_the_variant_keep_the_maze_and_the_moment():
    page = Page("rows=10&columns=10&step=70")
    layers, hops = page.layers, set()
    page.do("panel", name="cost")
    for union in ("size", "none"):
        for compress in ("on", "off"):
            page.do("variant", union=union, compress=compress)
            assert page.layers == layers
            (chosen,) = (row for row in page.view["standings"]["rows"] if row["isChosen"])
            assert chosen["hops"] == page.view["forest"]["counts"][2]
            hops.add(chosen["hops"])
    assert len(hops) > 2
    page.do("panel", name="")
    assert (page.step, page.layers) == (70, layers)


def test_a_variant_that_costs_too_much_is_stopped(monkeypatch):
    monkeypatch.setattr(recording, "MOST_HOPS", 2000)
    page = Page("panel=inside&union=none&compress=off")
    assert "was stopped" in page.view["forestNote"]
    page.do("variant", union="size", compress="on")
    assert page.view["forest"]


def test_cancelling_the_panels_work_folds_it_away():
    page = Page("rows=50&columns=80")
    page.send("panel", name="inside")
    page.do("cancel")
    assert page.view["panel"] == ""


def test_compare_follows_the_maze_and_plays_a_solver():
    page = Page("rows=7&columns=7&policy=cycles&loops=100&panel=compare")
    page.drag((6, 6), (3, 3))
    rows = {row["name"]: row for row in page.view["comparison"]}
    assert rows["bfs"]["moves"] == str(fewest_moves(maze_of(page.link)))
    assert int(rows["astar"]["explored"]) == 7 < int(rows["bfs"]["explored"])
    assert (rows["dfs"]["verdict"], rows["wall-follower"]["verdict"]) == ("No", "Circles")

    page.do("watch", name="wall-follower")
    assert page.phase == "animating"
    page.do("skip")
    assert "came back to where it began" in page.status
    assert page.count("trails", Ink.WAY) == 0
