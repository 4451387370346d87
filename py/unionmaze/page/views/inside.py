"""The forest with its array and counts, a solver's frontier, and the code, in either view."""

from unionmaze.page.actions.panels import is_forest_settled
from unionmaze.page.protocol import Code, VariantChoice
from unionmaze.page.state import State
from unionmaze.replay.frontier import Holder
from unionmaze.replay.making import making_listing
from unionmaze.replay.run import why_not_animated
from unionmaze.replay.solving import Solving, solving_listing
from unionmaze.replay.timeline import MOST_CELLS_FOR_QUICK_FIND
from unionmaze.unionfind.listing import listing_of
from unionmaze.unionfind.pane import Interest, Pane, pane_of
from unionmaze.unionfind.recording import MOST_HOPS, Recording
from unionmaze.unionfind.variants import Variant

MOST_READ_IN_MOTION = 200  # Elements. A larger forest shows only its paths while it plays.

RANK_NOTE = (
    "A rank is only an upper bound on a tree’s height. Compression flattens trees but never "
    "lowers a rank, so the two can differ. That is no bug."
)
QUICK_FIND_NOTE = (
    "Quick-find has nothing to compress. Its cost is in each link, which reads every entry."
)


def _recording(state: State) -> Recording | None:
    """The forest's, if that is on show and in step with all else."""
    if sandbox := state.open_sandbox:
        return sandbox.timeline.recording if sandbox.timeline.is_at(sandbox.playhead.cue) else None
    timeline = state.shown.making.timeline
    is_ready = state.open_tab and state.panel.watched and is_forest_settled(state)
    return timeline.recording if timeline and is_ready else None


def variants_of(state: State) -> list[VariantChoice]:
    sandbox = state.open_sandbox
    variants = sandbox.timeline.variants if sandbox else [state.panel.variant]
    return [
        VariantChoice(
            union=variant.union,
            compress=variant.compress,
            textbook=variant.textbook,
            canCompress=not variant.is_quick_find,
            note=_note_on(variant),
        )
        for variant in variants
    ]


def _note_on(variant: Variant) -> str:
    if variant.is_quick_find:
        return QUICK_FIND_NOTE
    return RANK_NOTE if variant.union == "rank" and variant.compresses else ""


def why_no_forest(state: State) -> str:
    timeline, board = state.shown.making.timeline, state.board
    if state.open_sandbox or holders_of(state):
        return ""
    if timeline and timeline.variant and not timeline.recording:
        if timeline.variant.is_quick_find:
            return f"Quick-find is shown on mazes of up to {MOST_CELLS_FOR_QUICK_FIND:,} cells."
        return (
            f"This variant needs more than {MOST_HOPS:,} pointer hops on this maze, so it was "
            "stopped. That is the cost of doing without both tricks. Try it on 50×80."
        )
    obstacle = why_not_animated(board.grid.cell_count, board.step_count)
    return obstacle and f"{obstacle} Choose a smaller maze to see its forest."


def pointed_path(state: State) -> list[int]:
    """The path from the cell under the pointer to its root, if the forest is on show."""
    if state.open_tab != "inside" or not state.cursor or not (recording := _recording(state)):
        return []
    cell = state.board.grid.cell(state.cursor.position)
    return [] if cell is None or holders_of(state) else recording.forest.path(cell)


def panes_of(state: State) -> list[Pane] | None:
    if not (recording := _recording(state)):
        return None
    picked = [] if state.picked is None else [state.picked]
    is_brief = state.playhead.is_playing and state.element_count > MOST_READ_IN_MOTION
    if sandbox := state.open_sandbox:
        by_keys = [state.pointed] if state.is_pointed_by_keys and state.pointed is not None else []
        pointed = next(iter(by_keys + picked), state.pointed)
        interest = Interest(pointed, picked + by_keys, is_brief=is_brief)
        sides = range(len(sandbox.timeline.variants))
        return [sandbox.timeline.pane(side, state.forest_box, interest) for side in sides]

    timeline, board = state.shown.making.timeline, state.board
    if not timeline or holders_of(state):
        return []
    under_cursor = pointed_path(state)[:1]
    # A node that is pointed at in the forest is on show already, and must not move away.
    is_on_node = state.cursor and state.cursor.moved_by == "forest" and not state.is_pointed_by_keys
    kept = picked + ([] if is_on_node else under_cursor)
    pointed = next(iter(under_cursor + picked), None)
    frame = state.shown.making.frame
    usual = frame.step[1:3] if frame and frame.step else (board.start, board.end)
    interest = Interest(pointed, kept, usual, is_brief)
    return [pane_of(recording, state.panel.variant, state.forest_box, timeline.run.floor, interest)]


def holders_of(state: State) -> list[Holder]:
    """While a solver runs, what it keeps takes the forest's place."""
    playhead = state.shown.playhead
    run = playhead.timeline and playhead.timeline.run
    is_on_show = state.open_tab == "inside" and not playhead.is_over
    if is_on_show and isinstance(run, Solving):
        return run.frontier.after(playhead.cue.steps_done)
    return []


def listing_shown(state: State) -> Code | None:
    """The generator or solver, in a few lines."""
    shown, frame = state.shown, state.shown.playhead.frame
    if state.open_tab != "inside":
        return None
    solver = shown.solved.solution.solver if shown.solved else None
    listing = solving_listing(solver) if solver else making_listing(shown.board)
    return Code(lines=[line.text for line in listing], current=frame.line if frame else None)


def code_shown(state: State) -> Code | None:
    """The `union` and `find` that are running."""
    sandbox, recording = state.open_sandbox, _recording(state)
    if not sandbox and (state.open_tab != "inside" or holders_of(state)):
        return None
    listing = listing_of(sandbox.setup.variant if sandbox else state.panel.variant)
    return Code(lines=listing.lines, current=listing.running(recording) if recording else None)
