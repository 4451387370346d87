"""Opens the built site in Chromium, for the benchmarks and the docs' pictures."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer

from playwright.sync_api import Browser, Page

from tools.serve import Handler


@contextmanager
def served(folder: str) -> Iterator[str]:
    """The address of the folder, for as long as the block lasts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def new_page(browser: Browser) -> Page:
    """A first-time visitor's window, with Animate off."""
    page = browser.new_page(
        viewport={"width": 1280, "height": 720}, reduced_motion="reduce", service_workers="block"
    )
    page.set_default_timeout(300_000)
    return page


def wait(page: Page, state: str = "ready") -> None:
    page.wait_for_selector(f"[data-state={state}]")


def open_link(page: Page, link: str) -> None:
    page.evaluate(
        """link => new Promise(done => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = link;
        })""",
        link,
    )
    wait(page)
