"""Draws the pictures in docs/, from the built page."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tools.chromium import launch
from tools.serve import Handler
from unionmaze.generators import GENERATORS
from unionmaze.solvers import SOLVERS

FOLDER = Path("docs/pictures")
MAZE = "rows=12&columns=15&seed=5"


def show(page: Page, link: str, share: float) -> None:
    """Open the link, and go this far along its timeline."""
    page.evaluate(
        """link => new Promise(done => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = link;
        })""",
        link,
    )
    page.wait_for_selector("[data-state=ready]")
    slider = page.get_by_label("Step", exact=True)
    slider.fill(str(int(share * int(slider.get_attribute("max") or 0))))
    slider.blur()
    page.wait_for_selector("[data-state=ready]")


def shrink(path: Path, width: int) -> None:
    image = Image.open(path).convert("RGB")
    image.thumbnail((width, width), Image.Resampling.LANCZOS)
    image.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory="dist"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(
            viewport={"width": 1280, "height": 720}, reduced_motion="reduce"
        )
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.wait_for_selector("[data-state=ready]")
        runs = {name: f"algorithm={name}" for name in GENERATORS}
        runs |= {name: f"solver={name}&policy=cycles&loops=4" for name in SOLVERS}
        for name, run in runs.items():
            show(page, f"{MAZE}&{run}", 0.2 if name in ("aldous-broder", "wilson") else 0.55)
            page.locator("#maze").screenshot(path=FOLDER / f"{name}.png")
            shrink(FOLDER / f"{name}.png", 300)
        show(page, "rows=4&columns=6&seed=9&panel=inside", 84.5 / 110)
        page.screenshot(path=FOLDER / "page.png")


if __name__ == "__main__":
    main()
