import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unionmaze import MazeError
from unionmaze.board import Board
from unionmaze.link import FIELDS, pack, read_fields, split_link, unpack, write_link
from unionmaze.settings import PAGE_CELL_LIMIT, Settings


def read(link):
    return read_fields(split_link(link), PAGE_CELL_LIMIT)


def test_the_documented_link_reads_and_writes_alike():
    link = "v=1&rows=50&columns=80&seed=7&start=0,0&end=25,40&policy=connected&beyond=100"
    settings = read(f"https://example.org/maze/?from=mail#{link}")
    assert settings == Settings(
        50, 80, seed=7, start=(0, 0), end=(25, 40), policy="connected", beyond=100
    )
    assert write_link(settings) == link
    assert read(link.replace(",", "%2C")) == settings


def test_the_defaults_of_version_one():
    assert read("#v=1") == Settings(
        16, 20, "square", None, 0, None, None, "kruskal", "perfect", 0, 10, None
    )


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("v=2&spiral=yes", "later Union Maze"),
        ("v=0", "version must be 1"),
        ("rows=", "from 1 to 12,500"),
        ("rows=2.5", "whole number"),
        ("rows=٣", "whole number"),
        ("rows=501&columns=500", "from 1 to 500"),
        ("rows=2&columns=200000", "from 1 to 125,000"),
        ("rows=" + "9" * 5000, "Rows must be"),
        ("seed=4294967296", "4,294,967,295"),
        ("start=1", "a row and a column"),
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
        Board(read(link))
    assert len(str(refusal.value)) < 250


@given(st.dictionaries(st.sampled_from(("v", *FIELDS)), st.text("0123,-%=&#aé ", max_size=2)))
def test_any_link_opens_or_is_refused(fields):
    with contextlib.suppress(MazeError):
        settings = Board(read("&".join(map("=".join, fields.items())))).settings
        assert read(write_link(settings)).seed == settings.seed


@given(st.lists(st.booleans()).map(bytes))
def test_flags_survive_packing(flags):
    assert unpack("mask", pack(flags)) == flags
