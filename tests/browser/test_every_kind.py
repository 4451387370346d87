"""Shapes, masks, play and large mazes."""

from itertools import pairwise

import pytest
from PIL import Image, ImageDraw, ImageStat
from playwright.sync_api import expect

from tests.browser.pixels import END, PAPER, SOLUTION, START, count, where
from tests.golden import maze_of
from tests.oracle import fewest_moves
from tests.page.driver import Page
from unionmaze.core.grids.geometry import edge_of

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
    assert count(visitor.image(), SOLUTION) > 50
    expect(visitor.page.locator("option[value=eller]")).to_be_disabled()


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
@pytest.mark.parametrize("mask", ["", "&mask=ring"])
def test_the_painter_puts_every_wall_where_python_has_it(visitor, shape, mask):
    link = f"shape={shape}&rows=7&columns=9&seed=3{mask}"
    image, page = visitor.open(link).image(), Page(link)
    page.do("resize", width=image.width, height=image.height)
    grid, framing, passages = page.grid, page.view["framing"], set(maze_of(link).passages())
    for a, b in zip(grid.cell_a, grid.cell_b, strict=True):
        x, y = edge_of(grid, a, grid.around(a).index(b)).middle
        pixel = framing["x"] + x * framing["scale"], framing["y"] + y * framing["scale"]
        is_light = image.getpixel(tuple(map(int, pixel)))[0] > 160
        assert is_light == ((grid.position(a), grid.position(b)) in passages)


def test_tiny_cells_still_show_the_outline_and_the_way(visitor):
    image = visitor.open("rows=250&columns=250&mask=ring&solver=bfs").image()
    x, y = image.width // 2, image.height // 2
    hole, maze = (image.crop((left, y - 9, left + 18, y + 9)) for left in (x - 9, x + 190))
    assert count(hole, PAPER) == 18 * 18
    assert 90 < ImageStat.Stat(maze.convert("L")).mean[0] < 200
    assert count(image, SOLUTION) > 500


def test_a_name_makes_one_maze_that_travels_in_the_link(visitor):
    visitor.more().type("A word or name", "Ida")
    image = visitor.look_away().image()
    maze = maze_of(link := visitor.link)
    assert {column for _, column in maze.solve()} == set(range(maze.width))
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


def test_the_largest_maze_zooms_and_clicks_stay_exact(visitor):
    link = visitor.link
    visitor.page.evaluate("location.hash = 'rows=1000&columns=1000&algorithm=wilson'")
    visitor.press("Cancel")
    assert visitor.link == link

    visitor.open("rows=1000&columns=1000&algorithm=binary-tree&start=500,500")
    visitor.page.mouse.move(*visitor.on_screen(middle(visitor.image(), START)))
    for _ in range(19):
        visitor.page.mouse.wheel(0, -120)
    expect(visitor.button("Zoom in")).to_be_disabled()
    x, y = middle(visitor.look_away().image(), START)
    cell = int(90 * visitor.image().width / 1000)
    assert visitor.click((x + 2 * cell, y - cell)).fields["start"] == "499,502"
    assert count(visitor.press("Fit").image(), END) > 0


def test_stats_and_the_distance_map(visitor):
    plain = visitor.open("panel=stats").image()
    expect(visitor.page.locator("#figures")).to_contain_text("Medium")
    assert visitor.press("Distance map").image() != plain
    assert "as far apart as they can be" in visitor.press("Put the ends far apart").status
