"""Back, the address bar and Share."""

import pytest
from playwright.sync_api import expect

from tests.reading.test_reading import SAMPLES
from tools.browsing import open_link


def test_back_and_forward_walk_through_the_mazes_even_after_a_reload(newcomer, site):
    visitor = newcomer()
    visitor.page.goto(site.url + "#v=1&rows=5&columns=7&seed=12")
    seen = [(visitor.wait().link, visitor.image())]
    for button in ("Generate", "10×10", "Restart"):
        seen.append((visitor.press(button).link, visitor.image()))
    for link, image in seen[-2::-1]:
        assert (visitor.travel(-1).link, visitor.image()) == (link, image)
    visitor.page.reload()
    assert (visitor.wait().travel(2).link, visitor.image()) == seen[2]


def test_cancelling_back_loses_no_entry(visitor):
    # The first entry is given a maze that takes long to make, without making it now.
    slow = "#rows=1000&columns=1000&algorithm=wilson"
    visitor.page.evaluate("link => history.replaceState(history.state, '', link)", slow)
    for link in ("seed=1", "seed=2"):
        open_link(visitor.page, link)
    last = visitor.link
    length = visitor.page.evaluate("history.length")
    visitor.page.evaluate("history.go(-2)")
    visitor.press("Cancel").page.wait_for_url(f"**{last}")
    assert visitor.wait().page.evaluate("history.length") == length
    assert visitor.travel(-1).fields["seed"] == "1"


def test_typing_with_a_pause_is_one_change(visitor):
    before = visitor.open("start=8,10&end=15,4").link
    rows = visitor.field("Rows")
    rows.select_text()
    rows.press("1")
    visitor.page.wait_for_url("**rows=1&*")
    rows.press("8")
    rows.press("Enter")
    assert (visitor.wait().fields["start"], visitor.fields["end"]) == ("9,10", "17,4")
    assert visitor.travel(-1).link == before
    expect(rows).to_have_value("16")


def test_an_opened_maze_can_be_brought_back(visitor):
    visitor.page.locator("#file").set_input_files(SAMPLES / "line-art.txt")
    expect(visitor.page.locator("#status")).to_contain_text("Opened")
    opened = visitor.wait().link
    assert "replaces the maze that was opened" in visitor.press("Generate").status
    assert visitor.press("Bring it back").link == opened


def test_a_damaged_link_stays_to_be_mended(visitor):
    before = visitor.image(), visitor.link
    expect(visitor.open("v=1&rows=-4").alert).to_contain_text("link cannot be opened")
    assert (visitor.image(), visitor.link) == (before[0], "v=1&rows=-4")
    assert visitor.press("Dismiss").link == before[1]


def clipboard(visitor):
    expect(visitor.page.locator("#copy-note")).to_have_text("Copied.")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def test_share_copies_the_maze_as_it_looks_or_alone(visitor, newcomer):
    visitor.press("Generate").press("Solve").press("Share")
    friend = newcomer()
    friend.page.goto(clipboard(visitor))
    assert friend.wait().image() == visitor.image()

    visitor.page.get_by_label("The maze alone").check()
    assert clipboard(visitor) == visitor.page.url.removesuffix("&solver=bfs")
    expect(visitor.field("Link")).to_have_value(clipboard(visitor))
    visitor.page.get_by_label("As it looks now").check()
    expect(visitor.page.locator("#status")).to_contain_text("copied")
    assert "copied" not in visitor.press("Generate").status
    expect(visitor.field("Link")).to_be_hidden()


def test_sharing_a_run_pauses_it_at_the_step_in_the_link(visitor):
    visitor.field("Animate").check()
    visitor.press("Generate", then="animating").press("Share")
    assert clipboard(visitor) == visitor.wait().page.url
    assert "step" in visitor.fields


@pytest.mark.parametrize("is_allowed", [True, False])
def test_copying_happens_inside_the_click_and_a_refusal_is_told(visitor, is_allowed):
    asked_at_once = visitor.page.evaluate(
        """(isAllowed) => {
            let asked = false;
            navigator.clipboard.writeText = async () => {
                asked = true;
                if (!isAllowed) throw new Error("Not in this frame");
            };
            document.querySelector("#share").click();
            delete navigator.clipboard.writeText;
            return asked;
        }""",
        is_allowed,
    )
    assert asked_at_once
    expect(visitor.page.locator("#copy-note")).to_contain_text(
        "Copied" if is_allowed else "would not"
    )
    assert ("copied" in visitor.wait().status) == is_allowed
