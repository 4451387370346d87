import pytest

from tests.golden import maze_of
from tests.oracle import fewest_moves
from tests.page.driver import Page
from unionmaze.drawing.inks import Ink


def ends(page):
    return page.fields["start"], page.fields["end"]


def open_outer_walls(page):
    return len(page.view["doorways"])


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
    assert page.count("trails", Ink.SOLUTION) == fewest_moves(maze_of(page.link))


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
    assert page.passages() == sorted(maze_of(page.link).passages())


def test_a_quick_drag_on_a_large_maze_keeps_the_way():
    page = Page("rows=40&columns=40")
    page.do("solve")
    page.do("press", **page.point_of((39, 39)))
    for row in (35, 30, 25):
        page.send("point", **page.point_of((row, 30)))
    page.do("release")
    assert page.count("trails", Ink.SOLUTION) == fewest_moves(maze_of(page.link))


def test_after_restart_and_both_clicks_the_prompt_is_to_generate():
    page = Page()
    page.do("restart")
    page.click((1, 1))
    page.click((5, 5))
    assert page.view["status"]["prompt"] == "Now press Generate."


@pytest.mark.parametrize(
    ("link", "size", "expected"),
    [
        ("start=8,10&end=15,4", (18, 20), ("9,10", "17,4")),
        ("rows=4&columns=6&start=0,2&end=3,4", (50, 80), ("0,32", "49,63")),
        ("rows=50&columns=80&start=25,79&end=20,40", (10, 10), ("5,9", "4,5")),
    ],
)
def test_the_ends_keep_their_place_in_proportion(link, size, expected):
    page = Page(link)
    page.set(rows=1)
    page.set(rows=size[0], columns=size[1])
    assert ends(page) == expected


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
@pytest.mark.parametrize("mask", ["", "heart"])
def test_an_end_on_the_border_stays_on_the_border(shape, mask):
    page = Page("start=0,7&end=9,19")
    page.do("mask", name=mask)
    page.set(shape=shape, rows=33, columns=41)
    assert open_outer_walls(page) == 2


@pytest.mark.parametrize("screen", [(700, 595, 1), (1020, 867, 3)])
@pytest.mark.parametrize("size", [(16, 20), (50, 80), (80, 50), (200, 200)])
def test_no_marker_hides_another_cell_or_its_own_opening(size, screen):
    rows, columns = size
    page = Page(f"rows={rows}&columns={columns}&start=0,0&end={rows - 1},5")
    page.do("resize", **dict(zip(("width", "height", "ratio"), screen, strict=True)))
    framing, marks = page.view["framing"], page.view["overlay"]["marks"]
    assert [mark["text"] for mark in marks if mark["kind"] == "badge"] == ["S", "E"]
    for mark in marks:
        (x, y), radius = mark["at"], mark["radius"]
        is_in_its_cell = radius < 0.5 and (x, y) in ((0.5, 0.5), (5.5, rows - 0.5))
        assert is_in_its_cell or x + radius < 0 or y - radius > rows
        for middle, origin, most in zip((x, y), "xy", framing["pixels"], strict=True):
            assert framing[origin] + (middle - radius) * framing["scale"] >= 0
            assert framing[origin] + (middle + radius) * framing["scale"] <= most


@pytest.mark.parametrize(("miss", "slide"), [(0, 5), (0, 12), (6, 0)])
def test_a_tap_may_slide_or_land_just_outside(miss, slide):
    page = Page()
    page.do("resize", width=1020, height=867, ratio=3)
    unit = 1000 / 340
    at = page.point_of((-0.5 if miss else 0.4, 7))
    page.do("press", x=at["x"], y=at["y"] - miss * unit, by_finger=True)
    page.do("point", x=at["x"], y=at["y"] + (slide - miss) * unit)
    page.do("release")
    assert ends(page)[0] == "0,7"


def test_while_paused_the_cursor_and_new_ends_are_announced():
    page = Page("step=5")
    page.key("ArrowDown")
    assert page.status.startswith("The cursor is on row 1, column 0. Paused.")
    page.key("Enter")
    assert page.status.startswith("The start is at row 1, column 0. Paused.")
    assert page.step == 5


def test_the_row_and_column_under_the_pointer_are_given():
    page = Page("rows=100&columns=100")
    page.do("point", **page.point_of((71, 38)))
    assert page.view["zoom"]["pointed"] == "Row 71, column 38"


@pytest.mark.parametrize("policy", ["perfect", "connected"])
@pytest.mark.parametrize(
    "move",
    [
        lambda page: page.click((4, 4)),
        lambda page: page.drag((9, 9), (8, 8), (5, 5), (2, 6)),
        lambda page: page.do("spread"),
    ],
)
def test_one_undo_takes_back_a_move_of_an_end(policy, move):
    page = Page(f"rows=10&columns=10&seed=7&policy={policy}")
    before = page.link, page.passages(), page.view["status"]["prompt"]
    move(page)
    assert page.link != before[0]
    page.do("undo")
    assert (page.link, page.passages(), page.view["status"]["prompt"]) == before


def test_a_click_that_changes_the_walls_leaves_the_old_ones_for_back():
    page = Page("rows=10&columns=10&seed=7&policy=connected")
    before = page.passages()
    page.click((4, 4))
    assert page.passages() != before
    page.go(-1)
    assert page.passages() == before
