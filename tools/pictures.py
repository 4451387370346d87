"""Draws the pictures in docs/, from the built page."""

from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tools.browsing import new_page, open_link, served, wait
from tools.chromium import launch
from unionmaze.generators import GENERATORS
from unionmaze.solvers import SOLVERS

FOLDER = Path("docs/pictures")
MAZE = "rows=12&columns=15&seed=5"


def show(page: Page, link: str, share: float) -> None:
    """Open the link, and go this far along its timeline."""
    open_link(page, link)
    slider = page.get_by_label("Step", exact=True)
    slider.fill(str(int(share * int(slider.get_attribute("max") or 0))))
    slider.blur()
    wait(page)


def shrink(path: Path, width: int) -> None:
    image = Image.open(path).convert("RGB")
    image.thumbnail((width, width), Image.Resampling.LANCZOS)
    image.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    with served("dist") as address, sync_playwright() as playwright:
        page = new_page(launch(playwright))
        page.goto(address)
        wait(page)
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
