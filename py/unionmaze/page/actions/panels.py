"""The forest's controls and the side panel, and the work that they need done before they show."""

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.page.actions import compare, practice, sandbox, stats
from unionmaze.page.state import PANELS, Cursor, State
from unionmaze.replay.making import Making
from unionmaze.replay.run import why_not_animated
from unionmaze.unionfind import race
from unionmaze.unionfind.diagram import Box
from unionmaze.unionfind.recording import Recording
from unionmaze.unionfind.variants import Variant, read_variant

SMALLEST_BOX = 120

RACERS = {
    ("size", "on"): "By size, with compression",
    ("rank", "on"): "By rank, with compression",
    ("none", "on"): "Compression alone",
    ("size", "off"): "By size alone",
    ("rank", "off"): "By rank alone",
    ("none", "off"): "Neither",
}


def open_panel(state: State, name: str) -> None:
    """No name folds the panel away."""
    state.panel = state.panel._replace(tab=name and one_of("panel", name, PANELS))
    state.is_presenting &= name == "inside" or bool(state.open_sandbox)
    state.picked = None


def present(state: State, on: bool) -> None:
    if on and state.view == "maze":
        open_panel(state, "inside")
        state.put_tool_down()
    state.is_presenting = on and not state.open_lab


def choose_variant(
    state: State, union: str, compress: str, textbook: str = "", is_rival: bool = False
) -> Job[None] | None:
    """Each view has its own variant, and all have the same textbook."""
    variant = read_variant({"union": union, "compress": compress, "textbook": textbook})
    if not state.open_sandbox:
        state.panel = state.panel._replace(variant=variant)
        return None
    state.panel = state.panel._replace(variant=state.panel.variant._replace(textbook=textbook))
    return sandbox.choose_variant(state, variant, is_rival)


def measure_forest(state: State, width: float, height: float, text: float) -> None:
    """The room that a forest has, and the smallest text that it may use, in the page's pixels."""
    state.forest_box = Box(max(width, SMALLEST_BOX), max(height, SMALLEST_BOX), text)


def point_at_node(state: State, element: int | None) -> None:
    state.is_pointed_by_keys = False
    is_real = element is not None and 0 <= element < state.element_count
    state.pointed, state.cursor = element if is_real else None, None
    if state.pointed is not None and state.is_canvas_shown:
        state.cursor = Cursor(state.board_in_view.grid.position(state.pointed), "forest")


def key_in_forest(state: State, name: str) -> Job[None] | None:
    """Left and right go through the elements in order, and up and down ten at a time."""
    if name == "Enter" and state.pointed is not None:
        return _click_and_stay(state, state.pointed)
    stride = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -10, "ArrowDown": 10}.get(name, 0)
    element = 0 if state.pointed is None else state.pointed + stride
    point_at_node(state, max(0, min(element, state.element_count - 1)))
    state.is_pointed_by_keys = True
    return None


def _click_and_stay(state: State, element: int) -> Job[None]:
    yield from click_node(state, element)
    point_at_node(state, element)


def click_node(state: State, element: int) -> Job[None]:
    if not 0 <= element < state.element_count:
        return
    if state.practice:  # Between two questions, a click is not a valid operation.
        yield from practice.answer(state, element)
    elif state.open_sandbox:
        yield from sandbox.click_element(state, element)
    elif state.forest_timeline:
        state.playhead.pause()
        state.picked = None if state.picked == element else element


def awaited_job(state: State) -> Job[None] | None:
    """The next job that the view is waiting for."""
    if box := state.open_sandbox:
        is_settled = box.timeline.is_at(box.playhead.cue)
        return None if is_settled else box.timeline.seek(box.playhead.cue)
    if lab := state.open_lab:
        if lab.replay and not lab.replay.is_at(lab.playhead.cue):
            return lab.replay.seek(lab.playhead.cue)
        is_wanted = lab.desk.tab == "compare" and not compare.trials_in_view(state)
        return compare.compare_solvers(state) if is_wanted else None
    if not is_forest_settled(state):
        return _settle_forest(state)
    if state.panel.tab == "compare" and not compare.trials_in_view(state):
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


def racers(state: State) -> dict[Variant, Recording]:
    """The variants in the Cost tab's race, if that is on show."""
    if state.open_lab:
        return state.open_lab.racers([Variant(*rules) for rules in RACERS])
    timeline, chosen = state.shown.making.timeline, state.panel.variant
    if state.panel.tab != "cost" or not timeline or not isinstance(timeline.run, Making):
        return {}
    variants = [Variant(union, compress, chosen.textbook) for union, compress in RACERS]
    if not chosen.is_quick_find:  # Its cost is not in hops.
        variants.append(chosen)
    return {variant: timeline.run.recording(variant) for variant in variants}


def unfinished_recordings(state: State) -> list[Recording]:
    """The race, and the forest's own recording, without which the run's length is a guess."""
    timeline = state.open_lab.replay if state.open_lab else state.shown.making.timeline
    recordings = [*racers(state).values(), timeline and timeline.recording]
    return [each for each in recordings if each and not each.is_complete]


def record_ahead(state: State) -> bool:
    """Use a spare moment. False if there is nothing to do in one."""
    return race.advance(unfinished_recordings(state))
