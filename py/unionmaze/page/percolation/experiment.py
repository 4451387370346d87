"""The experiment's form, and its chart."""

import re

from unionmaze.applications.percolation.experiment import (
    MOST_TRIALS,
    PLOTTED,
    THRESHOLD,
    Estimate,
    estimates,
)
from unionmaze.common.chance import fresh_seed
from unionmaze.common.errors import SettingError, whole_number
from unionmaze.common.jobs import Job
from unionmaze.page.protocol import Chart, ChartLine, Standing, Standings, View
from unionmaze.page.typed_numbers import typed_number

LARGEST = 1000  # Sites a side.
STYLES = "a", "b dashed", "new", "pointed dashed", "b", "a dashed"
TICKS = 0, 0.25, 0.5, 0.75, 1


def run(sizes: str, trials: str) -> Job[list[Estimate]]:
    words = re.findall(r"[^\s,;]+", sizes) or [""]
    sides = sorted({whole_number("sizes", typed_number(each), 1, LARGEST) for each in words})
    if len(sides) > len(STYLES):
        raise SettingError(f"There can be at most {len(STYLES)} sizes.", "sizes")
    return estimates(
        sides, whole_number("trials", typed_number(trials), 1, MOST_TRIALS), fresh_seed()
    )


def view_of(results: list[Estimate]) -> View:
    if not results:
        return View()
    (low, high), styled = PLOTTED, list(zip(results, STYLES, strict=False))
    chart = Chart(
        title="The share of trials that percolate",
        across="share of sites open",
        note=f"Each figure is the mean of {len(results[0].shares):,}, with its 95% interval. "
        f"As the grid grows, the curve becomes a step at {THRESHOLD}.",
        lines=[ChartLine(points=each.curve(), style=style) for each, style in styled],
        ticksUp=[(each, f"{each:.0%}") for each in TICKS],
        ticksAcross=[(each, f"{low + each * (high - low):.0%}") for each in TICKS],
    )
    rows = [
        Standing(name=f"{each.n}×{each.n}", figure=each.in_words, style=style)
        for each, style in styled
    ]
    return View(chart=chart, standings=Standings(rows=rows, progress=1))
