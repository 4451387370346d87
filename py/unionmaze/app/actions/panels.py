"""The side panel: which tab is open, and the work that it needs done before it can show."""

from unionmaze.app.actions import compare, stats
from unionmaze.app.actions.transport import needs_recording, record_again
from unionmaze.app.state import State
from unionmaze.disjoint_set import UNION_RULES
from unionmaze.errors import one_of
from unionmaze.jobs import Job
from unionmaze.replay.forest import Variant
from unionmaze.replay.race import Race

PANELS = ("inside", "cost", "compare", "stats")


def open_panel(state: State, name: str) -> None:
    """No name folds the panel away."""
    state.panel = name and one_of("panel", name, PANELS)


def choose_variant(state: State, union: str, compress: bool) -> None:
    state.variant = Variant(one_of("union", union, UNION_RULES), compress)


def point_at_node(state: State, cell: int | None) -> None:
    grid = state.board.grid
    state.cursor = grid.position(cell) if cell is not None and 0 <= cell < grid.cell_count else None
    state.is_cursor_on_node = True


def chore(state: State) -> Job[None] | None:
    """The next job that the open panel is waiting for."""
    if needs_recording(state):
        return record_again(state)
    if state.panel == "compare" and state.comparison is None:
        return compare.compare_solvers(state)
    if state.panel == "stats" and state.figures is None:
        return stats.take_figures(state)
    return None


def unfinished_race(state: State) -> Race | None:
    """The chart's race, if it is on show and has further to go. It runs in spare moments."""
    run = state.making
    if state.panel != "cost" or not run.recording:
        return None
    run.race = run.race or Race(run.recording)
    return None if run.race.is_over else run.race
