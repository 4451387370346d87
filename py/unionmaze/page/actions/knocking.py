"""Tries the union of a wall that someone has clicked."""

from dataclasses import replace

from unionmaze.common.jobs import Job
from unionmaze.core.recipe import Blank, ByHand
from unionmaze.page.shown import shown_of
from unionmaze.page.state import State
from unionmaze.replay.making import record_making
from unionmaze.replay.playhead import Cue


def knock(state: State, cell: int, neighbour: int) -> Job[None]:
    """The maze goes on from the step in view: what would have come after that is dropped."""
    old, recipe = state.shown, state.board.recipe
    cue = old.making.until or old.making.cue
    done = min(cue.steps_done + bool(cue.part), old.board.step_count)
    unknocked = old.board.step_count - old.board.knock_count
    earlier = (recipe.by_hand or ByHand()).knocks[: max(0, done - unknocked)]
    by_hand = ByHand(
        None if isinstance(recipe.source, Blank) else min(done, unknocked),
        (*earlier, (min(cell, neighbour), max(cell, neighbour))),
    )
    board, run = yield from record_making(replace(recipe, by_hand=by_hand), old.board.grid)
    if not run:
        return
    shown = replace((yield from shown_of(board, old.outline)), spots=old.spots, is_built_here=True)
    making, last = shown.making, Cue(board.step_count)
    timeline = yield from making.open(state.panel.watched, run)
    if state.preferences.animate or state.practice:
        yield from timeline.record_to(last)
        picked = yield from timeline.cue(timeline.number(Cue(board.step_count - 1)) + 1)
        yield from making.go(timeline, picked)
        yield from making.play(timeline, until=last)
    else:
        yield from making.go(timeline, last)
    # One building is one entry in the history, unless it takes another turn.
    goes_on = old.board.knock_count and done == old.board.step_count
    state.show_another(shown, entry=old.entry if goes_on else "")
