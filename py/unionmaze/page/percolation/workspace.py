"""Percolation's answers to the shell. Random sites open first, and then those of the text."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from unionmaze.applications.percolation.experiment import Estimate
from unionmaze.applications.percolation.picture import MOST_RULED, board_of_sites
from unionmaze.applications.percolation.sites import read_sites, row_and_column, until_it_percolates
from unionmaze.applications.percolation.timeline import LARGEST, PercolationTimeline
from unionmaze.common.chance import LARGEST_SEED, Chance, fresh_seed
from unionmaze.common.errors import whole_number
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.board import Board
from unionmaze.core.grids import Point, Position
from unionmaze.core.link import LAST_STEP, read_number
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.marks import Mark, cell_mark
from unionmaze.drawing.scene import Scene
from unionmaze.page.links import is_on
from unionmaze.page.percolation import experiment
from unionmaze.page.protocol import PercolationView, View
from unionmaze.page.sandbox.sandbox import Setup
from unionmaze.page.sandbox.subject import Subject
from unionmaze.page.shell import News, Shell
from unionmaze.page.tool import Tool
from unionmaze.page.workspace import CanvasPicture
from unionmaze.unionfind.operations import lines_of
from unionmaze.unionfind.variants import Variant, read_variant

USUAL_SIZE = 20
# For each: its label, its point and its link's fields.
EXAMPLES = {
    "random": ("At random", "", {"n": "20", "seed": "7"}),
    "backwash": (
        "Backwash",
        "The sites on the right touch only the bottom. Untick Show backwash for the cure.",
        {"n": "5", "sites": "5-4,4-4,4-5,3-5,1-2,2-2,2-1,3-1,4-1,5-1", "backwash": "on"},
    ),
    "empty": ("All blocked", "", {"n": "8"}),
}


class PercolationWorkspace(Subject[PercolationTimeline]):
    """Opens the sites of one grid, and keeps the results of the latest experiment."""

    name, contents, size_label = "percolation", "sites", "Size"
    examples = {name: label for name, (label, _, _) in EXAMPLES.items()}  # noqa: RUF012

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shows_experiment = False
        self.estimates: list[Estimate] = []

    def read_setup(self, fields: Mapping[str, str]) -> Setup:
        n = whole_number("n", read_number(fields.get("n", str(USUAL_SIZE))), 1, LARGEST)
        options = {"backwash": "on"} if is_on(fields, "backwash") else {}
        for name, most in ("seed", LARGEST_SEED), ("after", LAST_STEP):
            if name in fields:
                options[name] = str(whole_number(name, read_number(fields[name]), 0, most))
        sites = filter(None, fields.get("sites", "").split(","))
        text = "".join(f"{each.replace('-', ' ')}\n" for each in sites)
        return Setup(n, text, read_variant(fields), options=options)

    def fields_of(self, setup: Setup, timeline: PercolationTimeline) -> Mapping[str, object]:
        sites = (
            "{}-{}".format(*row_and_column(each, timeline.side)) for each in timeline.typed.sites
        )
        names = ["seed", "after"] * (timeline.typed.count_line is None) + ["backwash"]
        options = {name: setup.options.get(name, "") for name in names}
        return {"n": timeline.side, **options, "sites": ",".join(sites)}

    def timeline_of(self, setup: Setup) -> Job[PercolationTimeline]:
        typed = yield from read_sites(lines_of(setup.text), setup.n, LARGEST)
        options, count, sites = setup.options, typed.n**2, list[int]()
        if "seed" in options and typed.count_line is None:  # A text with its own n is a whole file.
            order = until_it_percolates(
                typed.n, Chance(int(options["seed"])).shuffled(range(count))
            )
            yield from for_each(
                islice(order, int(options.get("after", count))), count, sites.append
            )
        return PercolationTimeline(sites, typed, setup.variant, "backwash" in options)

    def example(self, name: str, variant: Variant) -> tuple[Setup, str]:
        _, point, fields = EXAMPLES[name]
        return self.read_setup(fields)._replace(variant=variant), point

    def resize(self, text: str) -> Job[None]:
        return self.resize_to(text, LARGEST)

    def as_file(self) -> str:
        n, sites = self.size, self.sandbox.timeline.sites
        return f"{n}\n" + "".join("{} {}\n".format(*row_and_column(each, n)) for each in sites)

    # Events.

    def open_at_random(self) -> Job[None]:
        options = {**self._backwash_option, "seed": str(fresh_seed())}
        new = yield from self.build(Setup(self.size, "", self.variant, options=options))
        if self.shell.preferences.animate:
            yield from new.playhead.play(new.timeline)
        self.replace_all(new)

    @property
    def _backwash_option(self) -> dict[str, str]:
        return {"backwash": "on"} if self.sandbox.timeline.shows_backwash else {}

    def show_backwash(self, on: bool) -> Job[None]:
        setup = self.sandbox.setup
        options = {name: text for name, text in setup.options.items() if name != "backwash"}
        yield from self.change(setup._replace(options=options | ({"backwash": "on"} if on else {})))

    def run_experiment(self, sizes: str, trials: str) -> Job[None]:
        self.estimates = yield from experiment.run(sizes, trials)

    def show_experiment(self, on: bool) -> None:
        self.shows_experiment = on

    def click_element(self, element: int) -> Job[None]:
        """Open a site next. Any that would have opened after the step in view are dropped."""
        old, timeline = self.sandbox.setup, self.sandbox.timeline
        if element >= timeline.top or element in timeline.sites[: (opened := timeline.opened)]:
            return
        options, lines = (
            dict(old.options),
            old.text.rstrip().split("\n") if old.text.strip() else [],
        )
        if opened < timeline.random_count:
            options["after"] = str(opened)
        if dropped := timeline.typed.lines[max(0, opened - timeline.random_count) :]:
            lines = lines[: dropped[0]]
        lines.append("{} {}\n".format(*row_and_column(element, timeline.side)))
        new = yield from self.build(
            old._replace(text="\n".join(lines), is_own=True, options=options)
        )
        yield from new.playhead.go(new.timeline, new.timeline.steps[-1])
        self.show(new)
        if opened < len(timeline.sites):
            self.shell.news = News("The later sites are dropped.", offers_undo=True)

    # What it shows.

    @property
    def size(self) -> int:
        return self.sandbox.timeline.side

    @property
    def layout(self) -> str:
        return "experiment" if self.shows_experiment and not self.shell.is_presenting else self.name

    @property
    def shows_chart(self) -> bool:
        return self.layout == "experiment" and bool(self.estimates)

    @property
    def board(self) -> Board:
        return board_of_sites(self.size)

    @property
    def has_canvas(self) -> bool:
        return True

    def usual_tool(self) -> Tool:
        return SiteOpener(self.shell)

    def prompt(self) -> str:
        return "" if self.sandbox.timeline.opened else "Click a site to open it."

    def picture(self) -> CanvasPicture:
        timeline, marks = self.sandbox.timeline, list[Mark]()
        scene, opened = _scene(timeline, timeline.opened), timeline.opened
        if opened and not self.playhead.is_over:
            marks.append(cell_mark(scene.grid, timeline.sites[opened - 1], Ink.SECOND_CELL))
        if self.practice and self.practice.asked(self.playhead, self.forests()):
            marks = [cell_mark(scene.grid, timeline.sites[opened], Ink.HINT)]
        return CanvasPicture(
            scene, scene, marks, wants_numbers=True, has_walls=timeline.side <= MOST_RULED
        )

    def view(self) -> View:
        shown = PercolationView(
            showsBackwash=self.sandbox.timeline.shows_backwash,
            showsExperiment=self.shows_experiment,
        )
        return super().view() | View(percolation=shown) | experiment.view_of(self.estimates)


@lru_cache(maxsize=1)
def _scene(timeline: PercolationTimeline, opened: int) -> Scene:
    return timeline.scene()


class SiteOpener(Tool):
    """A tap on the canvas is a click on that site's element."""

    def name_of(self, position: Position) -> str:
        return f"Row {position[0] + 1}, column {position[1] + 1}"

    def target(self, point: Point, nearby: list[Position]) -> Position | None:
        return nearby[0] if nearby and not self.shell.current.practice else None

    def tap(self, position: Position, point: Point) -> Job[None]:
        workspace = self.shell.current
        return workspace.click_element(
            position[0] * workspace.board.grid.shape.columns + position[1]
        )
