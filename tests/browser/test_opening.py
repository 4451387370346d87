"""How the page starts."""

import pytest
from playwright.sync_api import expect

from tests.browser.server import ROOT


@pytest.mark.parametrize("page", ["index.html", "dist/index.html"])
def test_from_a_file_it_says_what_to_run(newcomer, page):
    visitor = newcomer()
    visitor.page.goto((ROOT / page).as_uri())
    expect(visitor.page.get_by_text("./build.sh serve")).to_be_visible()


@pytest.mark.parametrize(("link", "posters"), [("", 1), ("#seed=5", 0)])
def test_the_default_maze_shows_before_python_arrives(newcomer, site, link, posters):
    visitor = newcomer()
    visitor.page.route("**/*pyodide.bin", lambda route: None)
    visitor.page.goto(site.url + link)
    expect(visitor.wait("loading").page.get_by_role("progressbar")).to_be_visible()
    expect(visitor.page.locator("#poster svg:visible")).to_have_count(posters)


def test_a_first_visit(newcomer, site):
    visitor, requests = newcomer(reduced_motion="reduce"), []
    visitor.page.context.on("request", lambda request: requests.append(request.url))
    visitor.page.goto(site.url)
    visitor.button("4×6").click()  # Most likely before Python is there, and it must not be lost.
    assert visitor.wait().fields["rows"] == "4"
    expect(visitor.field("Animate")).not_to_be_checked()
    assert [url for url in requests if not url.startswith((site.url, "blob:"))] == []
    assert visitor.errors == []
