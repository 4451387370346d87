import pytest

from tests.golden import maze_of
from tests.page.driver import Page
from unionmaze.core.grids import SHAPES


def cells(page):
    maze = maze_of(page.link)
    assert page.passages() == sorted(maze.passages())
    return set(maze.cells())


def test_painting_removes_and_restores_cells_and_can_be_undone():
    page = Page("rows=6&columns=6&seed=2")
    link, whole = page.link, cells(page)
    page.do("paint")
    page.drag((0, 0), (0, 3))
    assert whole - cells(page) == {(0, 0), (0, 1), (0, 2), (0, 3)}
    assert page.fields["start"] == "0,4"
    page.click((0, 3))
    assert (0, 3) in cells(page)
    for _ in range(3):
        page.do("undo")
    assert page.link == link


def test_a_cut_is_bridged_and_the_page_says_so():
    page = Page("rows=6&columns=6")
    page.do("paint")
    page.drag((3, 0), (3, 5))
    assert len(cells(page)) == 31
    assert "bridges of 1 cell" in page.status


def test_an_empty_mask_is_refused():
    page = Page("rows=1&columns=4")
    page.do("paint")
    page.drag((0, 0), (0, 3))
    assert "empty" in page.problem
    page.do("silhouette", payload=b"\xff" * 64, width=4)
    assert "empty" in page.problem
    assert len(cells(page)) == 4


@pytest.mark.parametrize("shape", SHAPES)
def test_a_mask_outlasts_a_change_of_size_and_shape(shape):
    page = Page("start=1,1")
    page.do("mask", name="heart")
    for each in (page, Page(page.link)):
        each.set(shape=shape, rows=30, columns=36)
        each.do("generate")
        assert 0.25 < len(cells(each)) / SHAPES[shape](30, 36).place_count < 0.8
    assert cells(page) == set(maze_of(f"shape={shape}&rows=30&columns=36&mask=heart").cells())
    assert len(page.link) < 400


def test_options_that_cannot_apply_say_why():
    page = Page("algorithm=eller")
    assert [bool(item["whyNot"]) for item in page.view["form"]["menus"]["shape"]] == [
        False,
        True,
        True,
        True,
    ]
    page.do("mask", name="ring")
    assert "needs squares with no mask" in page.problem
    reasons = {
        item["name"]: item["whyNot"]
        for item in Page("shape=hex").view["form"]["menus"]["algorithm"]
    }
    assert reasons["eller"]
    assert not reasons["prim"]


def test_a_size_typed_while_a_mask_is_laid_is_not_lost():
    page = Page("rows=40&columns=40")
    page.send("mask", name="ring")
    page.set(rows=20)
    assert (page.fields["rows"], "mask" in page.fields) == ("20", True)


def test_a_word_s_ends_stay_far_apart_on_a_circle_and_its_grid_goes_with_it():
    page = Page()
    page.do("word", text="Isabella")
    page.do("mask", name="heart")
    assert (page.fields["rows"], page.fields["columns"]) == ("16", "20")
    page.do("word", text="Ida")
    page.set(shape="circle")
    maze, shape = maze_of(page.link), page.grid.shape
    assert shape.centre(*maze.end)[0] - shape.centre(*maze.start)[0] > shape.size[0] / 2
    page.do("word", text=" ")
    assert "Type a word" in page.problem


def test_painting_on_an_opened_maze_keeps_its_walls():
    page = Page("rows=4&columns=5&seed=3")
    page.do("export", kind="txt", choices={})
    page.do("open", name="maze.txt", payload=page.effects[-1]["content"])
    before = page.passages()
    page.do("mask", name="")
    page.do("paint")
    page.click((2, 2))
    assert page.passages() == [pair for pair in before if (2, 2) not in pair]
    page.do("undo")
    assert page.passages() == before


def test_a_level_is_kept_by_generate_and_left_by_a_size():
    page = Page("shape=hex&panel=stats")
    page.do("level", name="hard")
    page.do("generate")
    assert (page.view["form"]["level"], page.fields["shape"]) == ("hard", "hex")
    assert "hard" in dict(page.view["figures"])["Difficulty"].lower()
    page.set(rows=5)
    assert page.view["form"]["level"] == ""


def test_a_level_keeps_a_word_and_none_brings_back_the_grid_from_before():
    page = Page("rows=9&columns=11")
    page.do("word", text="Emma")
    word = {name: page.fields[name] for name in ("mask", "start", "end")}
    page.do("level", name="easy")
    assert word.items() <= page.fields.items()
    page.do("mask", name="")
    assert (page.fields["rows"], page.fields["columns"]) == ("9", "11")
