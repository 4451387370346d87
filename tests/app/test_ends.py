import pytest

from tests.app.driver import Page
from tests.golden import maze_of
from tests.oracle import fewest_moves
from unionmaze.drawing.inks import Ink


def ends(page):
    return page.fields["start"], page.fields["end"]


def open_outer_walls(page):
    return page.count("walls", Ink.NONE) - len(page.passages())


@pytest.mark.parametrize("pixels", [340, 1000, 1333, 3000])
@pytest.mark.parametrize("size", [(4, 6), (80, 50), (2, 200)])
def test_clicks_set_the_start_and_then_the_end(size, pixels):
    rows, columns = size
    page = Page(f"rows={rows}&columns={columns}")
    page.do("resize", width=pixels, height=round(pixels * 0.85))
    walls = page.passages()
    page.click((1, 2))
    assert "set the end" in page.status
    page.click((0, columns - 1))
    assert "set the start" in page.status
    assert ends(page) == ("1,2", f"0,{columns - 1}")
    assert page.passages() == walls


def test_only_ends_on_the_border_open_an_outer_wall():
    page = Page()
    assert open_outer_walls(page) == 2
    page.click((3, 3))
    assert open_outer_walls(page) == 1
    page.click((4, 4))
    assert open_outer_walls(page) == 0


def test_the_two_ends_never_share_a_cell():
    page = Page()
    page.click((15, 19))
    assert ends(page) == ("15,19", "0,0")
    page.click((15, 19))
    assert ends(page) == ("15,19", "0,0")
    assert "needs another" in page.status


def test_a_click_beside_the_maze_does_nothing():
    page = Page()
    page.click((-1, 0))
    assert ends(page) == ("0,0", "15,19")


def test_a_pin_can_be_dragged_and_the_way_follows():
    page = Page("policy=cycles")
    page.do("solve")
    page.drag((15, 19), (12, 12), (5, 6))
    assert ends(page) == ("0,0", "5,6")
    assert page.count("trails", Ink.WAY) == fewest_moves(maze_of(page.view["link"]))


def test_the_keyboard_sets_the_ends():
    page = Page()
    page.key("ArrowDown", "ArrowRight", "Enter", "ArrowUp", "ArrowUp")
    page.key("ArrowRight", shift=True)
    page.key("Enter")
    assert ends(page) == ("1,1", "0,11")


def test_under_the_connected_policy_the_walls_follow_the_ends():
    page = Page("policy=connected")
    page.click((7, 7))
    page.click((7, 8))
    assert page.passages() == sorted(maze_of(page.view["link"]).passages())


def test_a_quick_drag_on_a_large_maze_keeps_the_way():
    page = Page("rows=40&columns=40")
    page.do("solve")
    page.do("press", **page.point_of((39, 39)))
    for row in (35, 30, 25):
        page.send("point", **page.point_of((row, 30)))
    page.do("release")
    assert page.count("trails", Ink.WAY) == fewest_moves(maze_of(page.view["link"]))
