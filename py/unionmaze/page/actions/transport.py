"""The timeline's controls."""

from collections.abc import Callable

from unionmaze.common.jobs import Job
from unionmaze.page.actions.practice import next_change
from unionmaze.page.shown import Shown
from unionmaze.page.state import State
from unionmaze.replay.playhead import Timeline
from unionmaze.replay.run import why_not_animated

LONGEST_FRAME = 0.1  # Seconds. A tab that was hidden goes on from where it was.


def why_no_timeline(shown: Shown) -> str:
    if shown.board.is_blank and not shown.solved:
        return "There is nothing to replay until a maze is generated."
    return why_not_animated(shown.board.grid.cell_count, shown.playhead.step_count)


def tick(state: State, seconds: float) -> None:
    playhead = state.playhead
    if playhead.is_playing:
        asked = state.practice and state.forest_timeline
        stops = (lambda cue: bool(next_change(asked, cue))) if asked else None
        playhead.advance(max(0, min(seconds, LONGEST_FRAME)), state.preferences.speed, stops)


def set_speed(state: State, speed: float) -> None:
    state.preferences.speed = max(0, min(speed, 100))


def set_animate(state: State, on: bool) -> Job[None]:
    state.preferences.animate = on
    return _finish_unless_animated(state)


def _finish_unless_animated(state: State) -> Job[None]:
    if not state.preferences.animate and state.playhead.is_playing:
        yield from skip_to_end(state)


def toggle_playing(state: State) -> Job[None]:
    playhead = state.playhead
    if playhead.is_playing:
        playhead.pause()
    elif timeline := (yield from _timeline(state)):
        yield from playhead.play(timeline)


def step_by(state: State, steps: int) -> Job[None]:
    return _pause_at(state, lambda present: present + steps)


def seek(state: State, step: int) -> Job[None]:
    return _pause_at(state, lambda _: step)


def skip_to_end(state: State) -> Job[None]:
    playhead = state.playhead
    playhead.pause()
    if playhead.timeline and playhead is not state.shown.making:
        yield from playhead.go(playhead.timeline, playhead.end)
    else:  # The finished maze is at hand, with no need to paint all the steps that lead to it.
        playhead.go_to_end()


def _pause_at(state: State, choose: Callable[[int], int]) -> Job[None]:
    playhead = state.playhead
    if timeline := (yield from _timeline(state)):
        playhead.pause()
        yield from timeline.record_to(playhead.cue)  # Until then, its number is only a guess.
        cue = yield from timeline.cue(choose(timeline.number(playhead.cue)))
        yield from playhead.go(timeline, cue)


def _timeline(state: State) -> Job[Timeline | None]:
    """That of the run on screen, recorded now if nobody has watched it before."""
    shown, state.picked = state.shown, None
    if state.open_sandbox:
        return state.open_sandbox.timeline
    if state.open_lab:
        return state.open_lab.replay
    if why_no_timeline(shown) or state.tool.hides_timeline:
        return None
    return (yield from shown.playhead.open(None if shown.solved else state.panel.watched))
