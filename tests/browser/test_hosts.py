"""The page in other people's frames, on hosts that meddle, and in browsers that are old or odd."""

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server, send_page
from tests.golden import maze_of

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)
NO_ICON = '<link rel="icon" href="data:,">'
STORED = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""


@pytest.fixture
def host():
    server = Server()
    yield server
    server.close()


def test_in_a_sandboxed_frame_the_maze_and_the_lab_work_and_no_save_is_claimed(newcomer, host):
    course = '<iframe sandbox="allow-scripts" width="1200" height="680" src="./#seed=4"></iframe>'
    host.faults["course"] = lambda handler, _: send_page(handler, NO_ICON + course)
    student = newcomer(service_workers="allow")
    student.page.goto(host.url + "course")
    frame = student.page.frame_locator("iframe")

    def press(name):
        frame.get_by_role("button", name=name, exact=True).click()

    press("Solve")
    moves = len(maze_of("seed=4").solve()) - 1
    expect(frame.locator("#status")).to_contain_text(f"{moves} moves", timeout=60_000)
    press("Your name as a maze")
    student.page.keyboard.type("Ava\n")
    expect(frame.locator("#word")).to_have_value("Ava")
    expect(frame.locator("#status")).to_contain_text("walls fell", timeout=60_000)
    press("Export")
    press("SVG")
    expect(frame.locator("#status")).to_contain_text("If no file came")
    press("Lab")
    press("Show an answer")
    press("Check")
    expect(frame.locator("#verdict")).to_have_attribute("data-passed", "true", timeout=60_000)
    assert [error for error in student.errors if "allow-downloads" not in error] == []


def test_offline_use_outlasts_a_meddling_host_and_a_sibling_that_clears_the_caches(newcomer, host):
    def with_a_comment(handler, path):
        send_page(handler, path.read_text(encoding="utf-8") + "<!-- Served by a host -->")

    host.faults["index.html"] = with_a_comment
    visitor = newcomer(service_workers="allow")
    page = visitor.page
    page.goto(host.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    whole = page.evaluate(STORED)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.reload()
    visitor.wait()
    page.evaluate(
        f"""async () => {{
            while (await ({STORED})() < {whole}) await new Promise(requestAnimationFrame);
        }}"""
    )

    host.faults = {"": lambda handler, _: handler.connection.close()}
    page.reload()
    assert "moves" in visitor.wait().press("Solve").status
    visitor.press("Help").page.get_by_role("link", name="Download it as one file").click()
    expect(page.locator("#help-note")).to_contain_text("needs a network")


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_an_old_browser_is_told_which_will_do(newcomer, site, lack):
    visitor = newcomer()
    visitor.page.add_init_script(lack)
    visitor.page.goto(site.url)
    expect(visitor.wait("failed").alert).to_contain_text("Safari 16.4")


def test_ios_18_does_without_what_would_crash_it(newcomer, site, visitor):
    owner = newcomer(user_agent=IPHONE)
    owner.page.goto(site.url)
    assert "moves" in owner.wait().press("Solve").status
    marks = [each.page.workers[0].evaluate("self.avoidsWasmGc") for each in (owner, visitor)]
    assert marks == [True, None]
