"""The timeline's controls."""

from collections.abc import Callable

from unionmaze.app.shown import Shown
from unionmaze.app.state import State
from unionmaze.jobs import Job
from unionmaze.replay.run import why_not_animated
from unionmaze.replay.timeline import Cue, Timeline

LONGEST_FRAME = 0.1  # Seconds. A tab that was hidden goes on from where it was.


def why_no_timeline(shown: Shown) -> str:
    if shown.board.is_blank and not shown.solved:
        return "There is nothing to replay until a maze is generated."
    return why_not_animated(shown.board.grid.cell_count, shown.playhead.step_count)


def tick(state: State, seconds: float) -> None:
    playhead = state.shown.playhead
    if playhead.is_playing:
        playhead.advance(max(0, min(seconds, LONGEST_FRAME)), state.preferences.speed)


def set_speed(state: State, speed: float) -> None:
    state.preferences.speed = max(0, min(speed, 100))


def set_animate(state: State, on: bool) -> Job[None]:
    state.preferences.animate = on
    return _finish_unless_animated(state)


def _finish_unless_animated(state: State) -> Job[None]:
    if not state.preferences.animate and state.shown.playhead.is_playing:
        yield from skip_to_end(state)


def toggle_playing(state: State) -> Job[None]:
    playhead = state.shown.playhead
    if playhead.is_playing:
        playhead.is_playing = False
    elif timeline := (yield from _timeline(state)):
        yield from playhead.play(timeline)


def step_by(state: State, steps: int) -> Job[None]:
    return _pause_at(state, lambda present: present + steps)


def seek(state: State, step: int) -> Job[None]:
    return _pause_at(state, lambda _: step)


def skip_to_end(state: State) -> Job[None]:
    playhead = state.shown.playhead
    playhead.is_playing = False
    if state.shown.solved and playhead.timeline:  # Its last step shows where it has been.
        yield from playhead.go(playhead.timeline, Cue(playhead.timeline.run.length))
    else:
        playhead.go_to_end()


def _pause_at(state: State, choose: Callable[[int], int]) -> Job[None]:
    playhead = state.shown.playhead
    if timeline := (yield from _timeline(state)):
        playhead.is_playing = False
        yield from timeline.record_to(playhead.cue)  # Until then, its number is only a guess.
        cue = yield from timeline.cue(choose(timeline.number(playhead.cue)))
        yield from playhead.go(timeline, cue)


def _timeline(state: State) -> Job[Timeline | None]:
    """That of the run on screen, recorded now if nobody has watched it before."""
    shown = state.shown
    if why_no_timeline(shown) or state.tool.hides_timeline:
        return None
    return (yield from shown.playhead.open(None if shown.solved else state.panel.watched))
