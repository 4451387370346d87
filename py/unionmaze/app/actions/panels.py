"""The side panel: which tab is open, and the work that it needs done before it can show."""

from unionmaze.app.actions import compare, stats
from unionmaze.app.address import COMPRESSIONS, UNIONS, read_variant
from unionmaze.app.state import PANELS, Cursor, State
from unionmaze.errors import one_of
from unionmaze.jobs import Job
from unionmaze.replay.making import Making
from unionmaze.replay.run import why_not_animated
from unionmaze.unionfind import race
from unionmaze.unionfind.recording import Recording
from unionmaze.unionfind.variants import Variant


def open_panel(state: State, name: str) -> None:
    """No name folds the panel away."""
    state.panel = state.panel._replace(tab=name and one_of("panel", name, PANELS))


def choose_variant(state: State, union: str, compress: str) -> None:
    variant = read_variant({"union": union, "compress": compress})
    state.panel = state.panel._replace(variant=variant)


def point_at_node(state: State, cell: int | None) -> None:
    grid, state.cursor = state.board.grid, None
    if cell is not None and 0 <= cell < grid.cell_count:
        state.cursor = Cursor(grid.position(cell), "forest")


def awaited_job(state: State) -> Job[None] | None:
    """The next job that the open panel is waiting for."""
    if not is_forest_settled(state):
        return _settle_forest(state)
    if state.panel.tab == "compare" and state.shown.trials is None:
        return compare.compare_solvers(state)
    if state.panel.tab == "stats" and state.shown.measures is None:
        return stats.take_measures(state)
    return None


def is_forest_settled(state: State) -> bool:
    """Whether the making is numbered for the forest that is asked for, and that is in step."""
    board, making, wanted = state.board, state.shown.making, state.panel.watched
    if why_not_animated(board.grid.cell_count, board.step_count):
        return True
    if not making.timeline:
        return not wanted
    return making.timeline.variant == wanted and (not wanted or making.timeline.is_at(making.cue))


def _settle_forest(state: State) -> Job[None]:
    making = state.shown.making
    timeline = yield from making.open(state.panel.watched)
    if making.is_over and not timeline.variant:
        making.timeline = timeline  # The result is on show, so there is nothing to paint.
        return
    while not timeline.is_at(making.cue):  # It may be playing, and so move meanwhile.
        yield from timeline.seek(making.cue)
    yield from making.go(timeline, making.cue)


def rivals(state: State) -> dict[Variant, Recording]:
    """The variants in the Cost tab's race, if that is on show."""
    timeline = state.shown.making.timeline
    if state.panel.tab != "cost" or not timeline or not isinstance(timeline.run, Making):
        return {}
    variants = (Variant(union, compress) for compress in COMPRESSIONS for union in UNIONS)
    return {variant: timeline.run.recording(variant) for variant in variants}


def unfinished_recordings(state: State) -> list[Recording]:
    """The race, and the forest's own recording, without which the run's length is a guess."""
    timeline = state.shown.making.timeline
    recordings = [*rivals(state).values(), timeline and timeline.recording]
    return [each for each in recordings if each and not each.is_complete]


def record_ahead(state: State) -> bool:
    """Use a spare moment. False if there is nothing to do in one."""
    return race.advance(unfinished_recordings(state))
