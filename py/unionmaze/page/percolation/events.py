"""Percolation's events. Their handlers take its PercolationWorkspace."""

from unionmaze.page.event import Event, Work

EVENTS = {
    "open-at-random": Event(
        "workspace:PercolationWorkspace.open_at_random", drops=Work.ON_THE_TIMELINE
    ),
    "backwash": Event("workspace:PercolationWorkspace.show_backwash"),
    "show-experiment": Event("workspace:PercolationWorkspace.show_experiment"),
    "experiment": Event(
        "workspace:PercolationWorkspace.run_experiment", Work.EXPERIMENT, drops=Work.EXPERIMENT
    ),
}
