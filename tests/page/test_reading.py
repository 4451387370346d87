"""How a file was read is shown, and can be put right."""

import io

import pytest
from PIL import Image

from tests.page.driver import Page
from tests.reading.pictures.test_pictures import DATA, exported
from unionmaze import Maze
from unionmaze.drawing.inks import COLOURS, Ink

AS_FOUND = {"rows": "", "columns": "", "wall_chars": "", "is_swapped": False, "corners": None}


def opened(path, meanwhile=lambda page: None):
    """With Pillow in the place of the browser."""
    page = Page()
    page.do("open", name=path.name, payload=path.read_bytes())
    effect = page.effects.pop()
    meanwhile(page)
    image = Image.open(io.BytesIO(effect["content"])).convert("RGBA")
    number = effect["decoding"]["number"]
    page.do("pixels", name=path.name, number=number, payload=image.tobytes(), width=image.width)
    return page


def test_the_original_stays_under_its_maze_and_goes_with_it():
    page = opened(DATA / "wild/photo.jpg")
    reading = page.view["reading"]
    assert (reading["doubt"], reading["underlay"]["size"]) == ("", [8, 6])
    page.click((2, 2))
    page.do("solve")
    assert page.view["reading"] == reading
    page.do("generate")
    assert page.view["reading"] is None
    page.do("undo")
    assert page.view["reading"] == reading


@pytest.mark.parametrize(
    "later",
    [
        lambda page: page.open("rows=1&columns=2"),
        lambda page: page.do("open", name="a.txt", payload=b"#####\n#S E#\n#####\n"),
    ],
)
def test_a_picture_that_is_slow_to_unpack_gives_way_to_what_is_opened_next(later):
    page = opened(DATA / "wild/photo.jpg", meanwhile=later)
    assert (page.fields["rows"], page.fields["columns"]) == ("1", "2")


def test_the_way_is_exported_on_the_original_and_between_its_walls():
    path = DATA / "wild/photo.jpg"
    page = opened(path)
    page.do("export-original")
    before, after = (
        Image.open(path).convert("RGB"),
        Image.open(io.BytesIO(page.effects[0]["content"])),
    )
    way = tuple(bytes.fromhex(COLOURS[Ink.SOLUTION].light[1:]))
    pairs = zip(before.get_flattened_data(), after.get_flattened_data(), strict=True)
    under = [old for old, new in pairs if new == way]
    assert len(under) > 2000
    assert min(map(sum, under)) > 300
    assert after.getpixel((5, 5)) == before.getpixel((5, 5))


def test_a_click_mends_a_wall_and_undo_takes_that_back():
    page = opened(DATA / "wild/thin-walls.png")
    before = set(page.passages())
    page.do("mend")
    page.click((0, 2.4))
    assert set(page.passages()) ^ before == {((0, 2), (0, 3))}
    assert Page(page.link).passages() == page.passages()
    assert page.view["reading"]
    page.do("undo")
    page.key("ArrowDown")
    page.do("leave")
    assert set(page.passages()) == before


def test_a_wrong_size_is_doubted_and_can_be_taken_back():
    page = opened(DATA / "wild/thin-walls.png")
    before = page.passages()
    page.do("read-again", **AS_FOUND | {"rows": "5", "columns": "7"})
    assert page.view["reading"]["doubt"]
    page.do("read-again", **AS_FOUND | {"rows": "x"})
    assert "Rows must be" in page.problem
    page.do("read-again", **AS_FOUND)
    assert (page.passages(), page.view["reading"]["doubt"]) == (before, "")


def test_text_can_be_read_again_with_wall_and_floor_swapped():
    page = Page()
    page.do("open", name="maze.txt", payload=b"..@.\n@...\n..@.\n")
    assert page.grid.cell_count == 9
    page.do("read-again", **AS_FOUND | {"is_swapped": True})
    assert page.grid.cell_count == 3


def test_a_refusal_offers_the_remedies_for_as_long_as_it_shows(tmp_path):
    Image.linear_gradient("L").save(tmp_path / "ramp.png")
    page = opened(tmp_path / "ramp.png")
    assert "no maze" in page.problem
    assert page.view["reading"]["isRefused"]
    page.do("dismiss")
    assert page.view["reading"] is None


def test_a_click_anywhere_in_a_corridor_sets_an_end_among_fine_tiles(tmp_path):
    page = opened(exported(Maze(1, 4, seed=1, shape="circle").generate(), tmp_path))
    shape = page.grid.shape
    beside = next(
        (shape.rows // 2, column)
        for column in range(shape.columns // 4, shape.columns)
        if page.grid.cell((shape.rows // 2, column)) is None
    )
    page.click(beside)
    row, column = map(int, page.fields["start"].split(","))
    assert abs(row - beside[0]) + abs(column - beside[1]) <= 8


def test_a_pasted_link_full_of_hashes_is_refused():
    page = Page()
    page.do("open", name="the pasted text", payload=b"#a=" * 8000 + b" x")
    assert page.problem
