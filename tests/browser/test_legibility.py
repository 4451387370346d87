"""No text is too small, and nothing that a step needs is out of sight."""

import html
import re

import pytest
from playwright.sync_api import expect

SMALL = "rows=4&columns=6&seed=9&panel=inside"
TEN = "view=sandbox&n=10&ops=4-3,3-8,6-5,9-4,2-1,8-9,5-0,7-2,6-1,1-0,6-7"
CHAIN = ",".join(f"{element}-0" for element in range(1, 60))
LINKS = [
    f"{SMALL}&step=85",
    "rows=4&columns=6&seed=1&panel=inside&union=rank&step=90",
    f"{SMALL}&union=none&compress=off&step=100",
    "rows=5&columns=6&seed=9&algorithm=backtracker&panel=inside&union=none&compress=off&step=141",
    "rows=10&columns=10&panel=inside&textbook=weiss&step=500",
    f"{TEN}&versus=none,off&step=36",
    f"view=sandbox&n=300&ops={CHAIN}&union=none&compress=off&step=230",
]

SMALLEST_TEXT = """async () => {
    while (window.forest.ariaBusy === "true") await new Promise(requestAnimationFrame);
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let smallest = [Infinity, ""];
    while (walker.nextNode()) {
        const { parentElement: parent, data } = walker.currentNode;
        if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
        const scale = parent.getScreenCTM?.().a ?? 1;
        const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
        if (size < smallest[0]) smallest = [size, data];
    }
    return smallest;
}"""


def at(visitor, width, height, link):
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.open(link).page.evaluate(
        "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
    )
    return visitor.wait().page


def scroll_size(page):
    return page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )


@pytest.mark.parametrize("height", [720, 600])
def test_on_a_laptop(visitor, height):
    for link in LINKS:
        page = at(visitor, 1280, height, link)
        assert page.evaluate(SMALLEST_TEXT)[0] >= 11.99, link
        assert scroll_size(page) == [1280, height], link
        for needed in (
            "#caption",
            "#forward",
            "#array",
            "#forest .node.a",
            "#code [aria-current=step]",
        ):
            expect(page.locator(needed).first).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("width", [1280, 360])
def test_the_other_tabs_and_a_phone(visitor, width):
    for link in (
        "panel=cost",
        "panel=growth",
        "panel=compare&solver=dfs",
        f"{SMALL}&solver=astar&step=9",
        *LINKS[-2:],
    ):
        page = at(visitor, width, 720, link)
        assert page.evaluate(SMALLEST_TEXT)[0] >= 11.99, link
        assert scroll_size(page)[0] == width, link


@pytest.mark.parametrize(("width", "height", "least"), [(1280, 720, 16), (800, 520, 12)])
def test_presenting(visitor, width, height, least):
    for link in LINKS:
        page = at(visitor, width, height, f"{link}&present=on")
        assert page.evaluate(SMALLEST_TEXT)[0] >= least - 0.01, link
        assert scroll_size(page) == [width, height], link
        for needed in ("#caption", "#forward", "#forest .node.a"):
            expect(page.locator(needed).first).to_be_in_viewport(ratio=0.9)


def test_one_click_presents_and_a_clicker_steps(visitor):
    page = visitor.open(f"{SMALL}&step=5").press("Present").page
    expect(visitor.button("Generate")).to_be_hidden()
    for key in ("PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    assert visitor.wait().link.endswith("step=6&present=on")
    visitor.open("rows=4&columns=6&walls=standing&present=on")
    expect(visitor.press("Stop presenting").button("Generate")).to_be_visible()


def test_share_gives_the_code_of_a_frame_that_presents(visitor, newcomer):
    visitor.open(f"{SMALL}&step=85").press("Share").page.get_by_label("Embed code").check()
    code = visitor.field("Link").input_value()
    visitor.page.get_by_label("As it looks now").check()
    assert html.unescape(re.search('src="(.*?)"', code)[1]) == f"{visitor.page.url}&present=on"
    course = newcomer().page
    course.goto(visitor.page.url.partition("#")[0] + "licences.txt")
    course.evaluate("(code) => { document.body.innerHTML = code }", code)
    frame = course.frame_locator("iframe")
    expect(frame.locator("#caption")).to_contain_text("Path compression")
    assert frame.locator("html").evaluate("(root) => root.scrollHeight") == 520
