"""Shapes, masks, play and large mazes."""

from itertools import pairwise

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.pixels import END, START, WAY, count, where
from tests.golden import maze_of
from tests.oracle import fewest_moves

KEYS = {(-1, 0): "w", (1, 0): "ArrowDown", (0, -1): "a", (0, 1): "ArrowRight"}


def middle(image, colour):
    left, top, right, bottom = where(image, colour).getbbox()
    return (left + right) // 2, (top + bottom) // 2


@pytest.mark.parametrize("shape", ["Hexagons", "Triangles", "Circle"])
def test_a_shape_can_be_clicked_and_solved(visitor, shape):
    visitor.more().field("Shape").select_option(label=shape)
    visitor.field("Generator").select_option("wilson")
    visitor.wait().click((250, 200)).click((380, 330))
    image = visitor.image()
    assert middle(image, START) == pytest.approx((250, 200), abs=22)
    assert middle(image, END) == pytest.approx((380, 330), abs=22)
    assert f"{fewest_moves(maze_of(visitor.link))} moves" in visitor.press("Solve").status
    assert count(visitor.image(), WAY) > 50
    expect(visitor.page.locator("option[value=eller]")).to_be_disabled()


def test_a_name_makes_one_maze_that_travels_in_the_link(visitor):
    visitor.more().type("A word or name", "Ida")
    assert "bridges" in visitor.status
    image = visitor.look_away().image()
    maze = maze_of(link := visitor.link)
    assert {column for _, column in maze.solve()} == {column for _, column in maze.cells()}
    assert visitor.open("v=1").open(link).image() == image


def test_a_picture_becomes_the_outline(visitor, tmp_path):
    picture = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(picture).polygon([(20, 20), (20, 280), (280, 280)], fill="navy")
    picture.save(tmp_path / "wedge.jpg")
    visitor.more().page.locator("#picture").set_input_files(tmp_path / "wedge.jpg")
    visitor.page.wait_for_url("**mask=*")
    cells = set(maze_of(visitor.link).cells())
    assert (14, 4) in cells
    assert (2, 15) not in cells

    (tmp_path / "notes.png").write_text("no picture")
    visitor.page.locator("#picture").set_input_files(tmp_path / "notes.png")
    expect(visitor.alert).to_contain_text("notes.png is not a picture")


def test_painting_and_undo(visitor):
    link, drawn, mouse = visitor.link, visitor.drawn(), visitor.page.mouse
    visitor.more().press("Paint")
    mouse.move(*visitor.on_screen(drawn.pixel(4, 4)))
    mouse.down()
    mouse.move(*visitor.on_screen(drawn.pixel(4, 9)))
    mouse.up()
    assert len(maze_of(visitor.wait().link).cells()) == 320 - 6
    assert visitor.press("Undo").link == link


def test_playing_by_keyboard(visitor):
    way = maze_of(visitor.open("rows=6&columns=6").link).solve()
    visitor.press("Play").press("Hint")
    for (row, column), (to_row, to_column) in pairwise(way):
        visitor.page.keyboard.press(KEYS[to_row - row, to_column - column])
    expect(visitor.page.locator("#status")).to_contain_text(f"{len(way) - 1} moves, with 1 hint")


def test_fingers_drag_the_player_and_pinch(newcomer, site):
    visitor = newcomer(
        viewport={"width": 360, "height": 700}, has_touch=True, device_scale_factor=2
    )
    visitor.page.goto(site.url + "#rows=6&columns=6")
    drawn, session = visitor.wait().drawn(), visitor.page.context.new_cdp_session(visitor.page)

    def touch(*frames):
        for index, fingers in enumerate([*frames, []]):
            kind = "touchStart" if index == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    visitor.press("Play")
    touch(*([visitor.on_screen(drawn.pixel(*cell))] for cell in maze_of(visitor.link).solve()))
    expect(visitor.page.locator("#status")).to_contain_text("You made it")

    link = visitor.open("rows=100&columns=100").link
    touch(*([(180 - gap, 200), (180 + gap, 200)] for gap in (20, 40, 60, 80)))
    expect(visitor.button("Fit")).to_be_enabled()
    assert visitor.wait().link == link


def test_the_largest_maze_zooms_and_clicks_stay_exact(visitor):
    link = visitor.link
    visitor.page.evaluate("location.hash = 'rows=500&columns=500&algorithm=wilson'")
    visitor.press("Cancel")
    assert visitor.link == link

    visitor.open("rows=500&columns=500&start=250,250")
    visitor.page.mouse.move(*visitor.on_screen(middle(visitor.image(), START)))
    for _ in range(16):
        visitor.page.mouse.wheel(0, -120)
    expect(visitor.button("Zoom in")).to_be_disabled()
    x, y = middle(visitor.look_away().image(), START)
    cell = int(90 * visitor.image().width / 1000)
    assert visitor.click((x + 2 * cell, y - cell)).fields["start"] == "249,252"
    assert count(visitor.press("Fit").image(), END) > 0


def test_stats_and_the_distance_map(visitor):
    plain = visitor.open("panel=stats").image()
    expect(visitor.page.locator("#figures")).to_contain_text("Medium")
    assert visitor.press("Distance map").image() != plain
    assert "as far apart as they can be" in visitor.press("Put the ends far apart").status
