import pytest

from tests.golden import maze_of
from tests.page.driver import Page
from tests.reading.test_reading import EXPECTED, SAMPLES, TEXTS, read
from unionmaze.core import link
from unionmaze.page.files.exports import public_site


@pytest.mark.parametrize("name", TEXTS)
def test_an_opened_maze_can_be_shared_replayed_and_exported(name):
    page, maze = Page(), read(content := (SAMPLES / name).read_bytes())
    page.do("open", name=name, payload=content)
    shared = maze_of(page.link)
    assert page.passages() == sorted(shared.passages()) == sorted(maze.passages())
    assert [list(shared.start), list(shared.end)] == [
        EXPECTED[name]["start"],
        EXPECTED[name]["end"],
    ]

    page.do("seek", step=0)
    assert page.passages() == []
    for kind in ("txt", "json"):
        page.do("export", kind=kind, choices={"solution": True})
        assert read(page.effects[-1]["content"]).passages() == maze.passages()


def test_a_bad_file_leaves_the_maze():
    page = Page("seed=4")
    before = page.layers, page.link
    page.do("open", name="<b>.txt", payload=b"hello")
    assert page.problem.startswith("Cannot open <b>.txt. Line 1")
    assert (page.layers, page.link) == before


def test_a_pasted_link_opens():
    page = Page()
    page.do("open", name="the pasted text", payload=b" https://example.org/#v=1&rows=3&seed=9\n")
    assert (page.fields["rows"], page.fields["seed"]) == ("3", "9")


def test_a_maze_too_big_for_a_link_is_offered_as_a_file(monkeypatch):
    page = Page()
    monkeypatch.setattr(link, "LONGEST_WRITTEN", 50)
    page.do("open", name="big.txt", payload=(SAMPLES / "lattice.txt").read_bytes())
    assert (page.link, "too big for a link" in page.status) == ("", True)
    page.do("export", kind="json", choices={})
    assert sorted(read(page.effects[-1]["content"]).passages()) == page.passages()


def test_file_names_carry_the_size_and_the_seed():
    page = Page("rows=5&columns=8&seed=42")
    page.do("export", kind="svg", choices={"solution": True})
    page.do("book", kind="pdf", choices={"count": "3", "per_page": 2})
    names = [effect["name"] for effect in page.effects]
    assert names == ["maze-5x8-seed-42-solved.svg", "maze-5x8-seed-42-book-of-3.pdf"]


@pytest.mark.parametrize(
    "address",
    [
        "file:///maze.html",
        "http://localhost:8000/",
        "http://192.168.1.4/",
        "http://[::1]/",
        "http://pc.local/",
    ],
)
def test_a_private_address_gets_no_qr_code(address):
    assert public_site(address) == ""


@pytest.mark.parametrize("event", ["generate", "restart"])
def test_a_new_maze_does_not_keep_the_corridors_of_a_tile_file(event):
    page = Page()
    page.do("open", name="tiles.txt", payload=(SAMPLES / "tiles.txt").read_bytes())
    page.do(event)
    assert len(maze_of(page.link).cells()) == 60


def test_with_no_way_a_file_is_not_called_solved():
    page = Page("rows=2&columns=2&walls=standing")
    page.do("export", kind="svg", choices={"solution": True})
    assert "solved" not in page.effects[0]["name"]
    assert "no path" in page.status


def test_exports_wait_their_turn_and_an_impatient_second_press_saves_nothing_more():
    page = Page()
    for _ in range(2):
        page.send("book", kind="pdf", choices={"count": "3"})
    assert page.effects == []
    page.do("export", kind="svg", choices={})
    assert [each["name"].rpartition(".")[2] for each in page.effects] == ["pdf", "svg"]
