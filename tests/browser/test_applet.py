"""The main job: click the ends, generate, solve."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.pixels import END, PAPER, SOLUTION, START, WALL, count, where
from tests.golden import GOLDEN, digest, maze_of
from tests.oracle import fewest_moves


def test_click_generate_solve_restart(visitor):
    visitor.press("10×10").press("Restart")
    drawn = visitor.drawn()
    assert drawn.passages() == []
    visitor.click(drawn.pixel(0, 3)).click(drawn.pixel(6, 6)).press("Generate")

    drawn, maze = visitor.drawn(), maze_of(visitor.link)
    assert (drawn.position_of(START), drawn.position_of(END)) == ((0, 3), (6, 6))
    assert drawn.passages() == maze.passages()
    assert (drawn.colour(-0.5, 3), drawn.colour(0, -0.5)) == (PAPER, WALL)

    drawn = visitor.press("Solve").drawn()
    on_way = {cell for cell in maze.cells() if drawn.colour(*cell) == SOLUTION}
    assert on_way == set(maze.solve()[1:-1])
    assert f"{fewest_moves(maze)} moves" in visitor.status


@pytest.mark.parametrize("link", list(GOLDEN)[:4])
def test_pyodide_draws_the_golden_mazes(visitor, link):
    assert digest(visitor.open(link).drawn().passages()) == GOLDEN[link]


def test_every_size_fits_one_canvas_and_sits_centred(visitor):
    canvases = set()
    for rows, columns in [(4, 6), (10, 10), (50, 80), (80, 50), (1, 1), (1, 200), (200, 200)]:
        image = visitor.open(f"rows={rows}&columns={columns}").image()
        canvases.add(image.size)
        left, top, right, bottom = where(image, WALL).getbbox()
        assert min(left, top) > 5
        assert abs(left - (image.width - right)) <= 8
        assert abs(top - (image.height - bottom)) <= 8
        assert max((right - left) / image.width, (bottom - top) / image.height) > 0.3
    assert len(canvases) == 1


@pytest.mark.parametrize(("width", "ratio", "touch"), [(360, 3, True), (1111, 1.25, False)])
def test_clicks_land_on_the_right_cell_on_any_screen(newcomer, site, width, ratio, touch):
    window = {"width": width, "height": 700}
    visitor = newcomer(viewport=window, device_scale_factor=ratio, has_touch=touch)
    visitor.page.goto(site.url + "#rows=30&columns=40&start=9,9&end=20,20")
    drawn = visitor.wait().drawn()
    assert drawn.cell == int(drawn.cell)
    # On cells this small, an end has a thin ring round it, which crosses the walls near by.
    misread = set(drawn.passages()) ^ set(maze_of(visitor.link).passages())
    assert all(min(dist(cell, (9, 9)), dist(cell, (20, 20))) < 2.5 for cell, _ in misread)

    pointer = visitor.page.touchscreen.tap if touch else visitor.page.mouse.click
    pointer(*visitor.on_screen(drawn.pixel(29.3, 0.3)))
    pointer(*visitor.on_screen(drawn.pixel(0.7, 38.7)))
    assert (visitor.wait().fields["start"], visitor.fields["end"]) == ("29,0", "1,39")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_keyboard_and_dragging_move_the_ends(visitor):
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        visitor.page.locator("#maze").press(key)
    drawn, mouse = visitor.wait().drawn(), visitor.page.mouse
    mouse.move(*visitor.on_screen(drawn.pixel(15, 19)))
    mouse.down()
    mouse.move(*visitor.on_screen(drawn.pixel(8, 4)), steps=5)
    mouse.up()
    assert (visitor.wait().fields["start"], visitor.fields["end"]) == ("1,1", "8,4")
    assert "step" not in visitor.fields  # The arrows did not move the timeline as well.


def test_a_policy_and_its_number(visitor):
    visitor.page.get_by_label("Start meets end").check()
    visitor.type("Walls beyond that", 20)
    assert visitor.link.endswith("policy=connected&beyond=20")
    assert visitor.drawn().passages() == maze_of(visitor.link).passages()


def test_animation_pauses_steps_and_skips(visitor):
    visitor.field("Animate").check()
    visitor.field("Speed").fill("0")
    visitor.press("Generate", then="animating").press("Pause")
    step = int(visitor.field("Step").input_value())
    visitor.press("One step forward")
    expect(visitor.field("Step")).to_have_value(str(step + 1))
    expect(visitor.page.locator("#caption")).to_contain_text("the wall")
    visitor.press("Skip to the end")
    assert visitor.drawn().passages() == maze_of(visitor.link).passages()

    visitor.press("Solve", then="animating").field("Speed").fill("100")
    assert count(visitor.wait().image(), SOLUTION) > 0


@pytest.mark.parametrize("text", ["", "0", "2.5", "abc", "99999"])
def test_bad_input_is_explained_and_the_maze_stays(visitor, text):
    before = visitor.image(), visitor.link
    visitor.type("Rows", text).press("Generate")
    expect(visitor.alert).to_contain_text("from 1 to 50,000")
    assert (visitor.image(), visitor.link) == before


def test_the_main_controls_need_no_scrolling(visitor):
    for selector in ("#maze", "text=Generate", "text=Restart", "#step", "#status"):
        expect(visitor.page.locator(selector).first).to_be_in_viewport(ratio=1)
    assert visitor.page.evaluate("document.documentElement.scrollHeight") <= 720


def test_the_canvas_follows_the_colour_scheme(visitor):
    visitor.page.emulate_media(color_scheme="dark")
    visitor.page.wait_for_function(
        "() => window.maze.getContext('2d').getImageData(2, 2, 1, 1).data[0] < 50"
    )
    assert count(visitor.image(), PAPER) == 0


@pytest.mark.parametrize("view", ["", "&panel=inside"])
@pytest.mark.parametrize("window", [(1024, 700), (1280, 600), (360, 640)])
def test_no_button_lies_over_the_maze(visitor, window, view):
    visitor.page.set_viewport_size(dict(zip(("width", "height"), window, strict=True)))
    page = visitor.open(f"rows=40&columns=47&end=0,46{view}").page
    canvas, zoom = (page.locator(each).bounding_box() for each in ("#maze", "#zoom"))
    assert zoom["y"] >= canvas["y"] + canvas["height"]
    assert count(visitor.image(), END) > 40
