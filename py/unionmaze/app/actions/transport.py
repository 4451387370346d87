"""The timeline's controls."""

from unionmaze.app import messages
from unionmaze.app.run import Run
from unionmaze.app.state import State
from unionmaze.board import Board
from unionmaze.jobs import Job
from unionmaze.replay.forest import HOP_LIMIT, TooManyHopsError, Variant
from unionmaze.replay.making import record_making
from unionmaze.replay.solving import record_solving

LONGEST_FRAME = 0.1  # Seconds. A tab that was hidden goes on from where it was.


def tick(state: State, seconds: float) -> None:
    if state.run.is_playing:
        state.run.advance(max(0, min(seconds, LONGEST_FRAME)), state.speed)


def set_speed(state: State, speed: float) -> None:
    state.speed = max(0, min(speed, 100))


def set_animate(state: State, on: bool) -> None:
    state.animate = on
    if not on and state.run.is_playing:
        state.run.seek(state.run.length)


def toggle_playing(state: State) -> Job[None]:
    run = yield from recorded_run(state)
    if run.is_playing:
        run.is_playing = False
    elif run.recording:
        run.play()


def step_by(state: State, steps: int) -> Job[None]:
    run = yield from recorded_run(state)
    _pause_at(run, run.step + steps)


def seek(state: State, step: int) -> Job[None]:
    _pause_at((yield from recorded_run(state)), step)


def skip_to_end(state: State) -> Job[None]:
    yield 0  # A job, so that it waits its turn behind a run that is being recorded.
    state.run.seek(state.run.length)


def _pause_at(run: Run, step: int) -> None:
    if run.recording:
        run.is_playing = False
        run.seek(step)


def why_no_timeline(state: State) -> str:
    if state.board.is_blank and not state.solution:
        return "There is nothing to replay until a maze is generated."
    return messages.why_not_animated(state.board, (state.solution or state.board).step_count)


def recorded_run(state: State) -> Job[Run]:
    """The run on screen, recorded now if nobody has watched it before and it is not too long."""
    run, board = state.run, state.board
    if not run.recording and not why_no_timeline(state):
        if state.solution:
            run.use((yield from record_solving(board, state.solution)), run.step)
        else:
            yield from record_again(state)
    return run


def record(run: Run, board: Board, variant: Variant | None) -> Job[None]:
    """Record the making of the board, and keep the run at the same moment."""
    try:
        recording = yield from record_making(board, variant)
    except TooManyHopsError:
        recording = yield from record_making(board)
    old = run.recording
    run.use(recording, recording.same_moment(old, run.step) if old else recording.timeline.length)
    run.variant = variant


def record_again(state: State) -> Job[None]:
    return record(state.making, state.board, state.watched_variant)


def needs_recording(state: State) -> bool:
    """Whether the forest has been opened, closed or varied since the making was recorded."""
    board = state.board
    is_too_long = messages.why_not_animated(board, board.step_count)
    return state.making.variant != state.watched_variant and not is_too_long


def why_no_forest(state: State) -> str:
    run, board = state.making, state.board
    if run.variant and run.recording and not run.recording.forest:
        return (
            f"This variant needs more than {HOP_LIMIT:,} pointer hops on this maze, so it was "
            "stopped. That is the cost of doing without both tricks. Try it on 50×80."
        )
    obstacle = messages.why_not_animated(board, board.step_count)
    return obstacle and f"{obstacle} Choose a smaller maze to see its forest."
