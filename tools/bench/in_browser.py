"""Benchmarks of the page, beside stock Pyodide in the same browser."""

import gzip
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.report import at_most, ms, row
from tools.browsing import new_page, open_link, wait

HERE = Path(__file__).parent
STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
RUN_IN_STOCK = """code => new Promise(resolve => {
    window.stock ??= new Worker("/tools/bench/stock.js", { type: "module" });
    stock.onmessage = ({ data }) => resolve([data, performance.now() / 1000]);
    stock.postMessage(code);
})"""


class Bench:
    """`address` serves the whole project, so that the site and stock Pyodide come the same way."""

    def __init__(self, browser: Browser, address: str) -> None:
        self._browser, self._address = browser, address

    def _ours(self, page: Page | None = None) -> Page:
        page = page or new_page(self._browser)
        page.add_init_script(path=HERE / "probes.js")
        page.goto(self._address + "dist/")
        wait(page)
        return page

    def _stock(self) -> Page:
        page = new_page(self._browser)
        page.goto(self._address + "tools/bench/")
        return page

    def start(self) -> None:
        ours, stock = [], []
        for _ in range(5):
            with self._ours() as page:
                ours.append(page.evaluate("probes.usable") / 1000)
            with self._stock() as page:
                began = page.evaluate("performance.now() / 1000")
                stock.append(page.evaluate(RUN_IN_STOCK, "0")[1] - began)
        at_most("Cold start to a usable page", median(ours), median(stock), "stock Pyodide", 0.5)

        urls: set[str] = set()
        with new_page(self._browser) as page:
            page.on("request", lambda request: urls.add(request.url))
            self._ours(page)
        names = [url.removeprefix(self._address) for url in urls if url.startswith("http")]
        size = _gzipped([Path(name, "index.html" if name.endswith("/") else "") for name in names])
        stock_size = _gzipped([Path("node_modules/pyodide", name) for name in STOCK_FILES])
        baseline, share = f"{stock_size:.2f} MB stock Pyodide", f"{size / stock_size:.2f}×"
        row("First visit, gzipped", f"{size:.2f} MB", baseline, share, "≤ 5.3 MB", size <= 5.3)

    def page(self) -> None:
        with self._ours() as page, self._stock() as stock:
            stock.evaluate(RUN_IN_STOCK, (HERE / "bare_kruskal.py").read_text())
            for rows, columns, runs, limit in (50, 80, 21, 4), (200, 200, 9, 4), (500, 500, 3, 6):
                page.evaluate("probes.longestTask()")
                began = page.evaluate("performance.now()")
                open_link(page, f"rows={rows}&columns={columns}")
                first = (page.evaluate("performance.now()") - began) / 1000
                ours, bare = [], []
                for _ in range(runs):
                    ours.append(page.evaluate("probes.generate()"))
                    bare.append(
                        stock.evaluate(
                            RUN_IN_STOCK, f"seconds_for_bare_kruskal({rows}, {columns})"
                        )[0]
                    )
                size = f"{rows}×{columns}"
                at_most(
                    f"Generate to painted, {size}", median(ours), median(bare), "bare loop", limit
                )
                at_most(
                    f"Change to {size}, new grid included", first, median(bare), "bare loop", None
                )
            longest = page.evaluate("probes.longestTask()")
            shown = ms(longest) if longest else "under 50 ms"
            row("Longest main-thread task, 500×500", shown, "", "", "≤ 100 ms", longest <= 0.1)

    def frames(self) -> None:
        with self._ours() as page:
            display = page.evaluate("probes.displayRate()")
            page.get_by_label("Animate").check()
            for rows, columns, share in (50, 80, 0.95), (200, 200, 0.5):
                open_link(page, f"rows={rows}&columns={columns}&panel=inside")
                runs = []
                for _ in range(3):
                    runs.append(page.evaluate("probes.animate()"))
                    wait(page)
                rate, delay = map(median, zip(*runs, strict=True))
                what, baseline = (
                    f"Animation with the forest, {rows}×{columns}",
                    f"{display:.0f} fps display",
                )
                row(
                    what,
                    f"{rate:.0f} fps",
                    baseline,
                    f"{rate / display:.2f}×",
                    f"≥ {share}×",
                    rate >= share * display,
                )
                row("Recording before that animation starts", ms(delay), "", "")

    def heap(self) -> None:
        with self._ours() as page:
            open_link(page, "rows=50&columns=80")
            session = page.context.new_cdp_session(page)

            def megabytes_after(mazes: int) -> tuple[float, float]:
                page.evaluate("async n => { while (n--) await probes.generate(); }", mazes)
                session.send("HeapProfiler.collectGarbage")
                usage = session.send("Runtime.getHeapUsage")
                script = usage["usedSize"] + usage.get("backingStorageSize", 0)
                return page.workers[0].evaluate("heapBytes()") / 1e6, script / 1e6

            before, after = megabytes_after(50), megabytes_after(500)
            for name, old, new in zip(("Python's", "The page's"), before, after, strict=True):
                what, growth = f"{name} heap after 500 more mazes of 50×80", f"{new - old:+.1f} MB"
                row(what, f"{new:.1f} MB", f"{old:.1f} MB after 50", growth, "flat", new - old < 1)


def _gzipped(paths: list[Path]) -> float:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6
