import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unionmaze import MazeError
from unionmaze.common.jobs import finish
from unionmaze.core.board import make_board
from unionmaze.core.grids.square import Square
from unionmaze.core.link import FIELDS, pack, read_fields, split_link, unpack, write_link
from unionmaze.core.recipe import MOST_CELLS_IN_PAGE, Generated, Layout, Method, Recipe


def read(link):
    return finish(read_fields(split_link(link), MOST_CELLS_IN_PAGE))


def test_the_documented_link_reads_and_writes_alike():
    link = "v=1&rows=50&columns=80&seed=7&start=0,0&end=25,40&policy=connected&beyond=100"
    recipe = read(f"https://example.org/maze/?from=mail#{link}")
    method = Method(policy="connected", beyond=100)
    assert recipe == Recipe(Layout(Square(50, 80)), Generated(), method, 7, (0, 0), (25, 40))
    assert write_link(recipe) == link
    assert read(link.replace(",", "%2C")) == recipe


def test_the_defaults_of_version_one():
    method = Method("kruskal", "perfect", 0, 10)
    assert read("#v=1") == Recipe(Layout(Square(16, 20), None), Generated(), method, 0, None, None)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("v=2&spiral=yes", "later Union Maze"),
        ("v=0", "version must be 1"),
        ("rows=", "from 1 to 50,000"),
        ("rows=2.5", "whole number"),
        ("rows=٣", "whole number"),
        ("rows=1001&columns=1000", "from 1 to 1,000"),
        ("rows=2&columns=600000", "from 1 to 500,000"),
        ("rows=" + "9" * 5000, "Rows must be"),
        ("seed=4294967296", "4,294,967,295"),
        ("start=1", "a row and a column"),
        ("rows=1,000", "not '1,000'"),
        ("end=16,0", "rows run from 0 to 15"),
        ("policy=connected&beyond=161", "from 0 to 160"),
        ("colums=5", "unknown field, 'colums'"),
        ("rows=3&rows=4", "twice"),
        ("walls=" + pack(bytes(604))[:-3], "damaged"),
        ("walls=" + pack(bytes(10)), "another size"),
        ("mask=" + pack(bytes(40_000_000)), "damaged"),
        ("mask=" + pack(bytes(320)), "empty"),
        ("rows=3&" * 50_000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_link_names_its_cause(link, cause):
    with pytest.raises(MazeError, match=cause) as refusal:
        finish(make_board(read(link)))
    assert len(str(refusal.value)) < 250


@given(st.dictionaries(st.sampled_from(("v", *FIELDS)), st.text("0123,-%=&#aé ", max_size=2)))
def test_any_link_opens_or_is_refused(fields):
    with contextlib.suppress(MazeError):
        recipe = finish(make_board(read("&".join(map("=".join, fields.items()))))).recipe
        assert read(write_link(recipe)).seed == recipe.seed


@given(st.lists(st.booleans()).map(bytes))
def test_flags_survive_packing(flags):
    assert unpack("mask", pack(flags)) == flags
