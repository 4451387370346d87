"""Practice: the run stops before each step that moves a pointer, and asks which."""

from dataclasses import replace

from unionmaze.common.jobs import Job, finish
from unionmaze.page.state import News, Score, State
from unionmaze.replay.playhead import Cue, Timeline
from unionmaze.unionfind.practice import Question
from unionmaze.unionfind.recording import Moment


def set_practice(state: State, on: bool) -> Job[None]:
    """It begins at the next question; or at the first, from the end."""
    state.practice, state.picked, state.news = Score() if on else None, None, News()
    if on and not state.open_sandbox:  # The questions are about the making.
        state.show(replace(state.shown, solved=None))
    playhead, timeline = state.playhead, state.forest_timeline
    if not state.practice or not timeline:
        return
    number = 0 if playhead.is_over else playhead.number
    while (cue := (yield from timeline.cue(number))) != playhead.end:
        if next_change(timeline, cue):
            playhead.pause()
            yield from playhead.go(timeline, cue)
            return
        number += 1
        yield number / timeline.length


def next_change(timeline: Timeline, cue: Cue) -> Moment | None:
    """The step after the cue, if it moves a pointer."""
    following = finish(timeline.cue(timeline.number(cue) + 1))
    finish(timeline.record_to(following))
    recording, moment = timeline.recording, timeline.moment(following)
    is_recorded = recording and moment.part and recording.reaches(moment)
    return moment if recording and is_recorded and recording.moved_pointers(moment) else None


def question(state: State) -> Question | None:
    playhead, timeline = state.playhead, state.forest_timeline
    if not state.practice or not timeline or playhead.is_playing or playhead.is_over:
        return None
    moment = timeline.is_at(playhead.cue) and next_change(timeline, playhead.cue)
    if not moment or not timeline.recording or not timeline.variant:
        return None
    return Question(timeline.recording, timeline.variant, moment)


def answer(state: State, element: int) -> Job[None]:
    asked, score, timeline = question(state), state.practice, state.forest_timeline
    if not asked or not score or not timeline:
        return
    playhead, step = state.playhead, state.playhead.number
    is_right = element in asked.answers
    score.first_answers.setdefault(step, is_right)
    if is_right:
        yield from playhead.go(timeline, (yield from timeline.cue(step + 1)))
        score.verdict = playhead.cue, f"Right: {score.in_words}."
    else:
        score.verdict = playhead.cue, f"Not {element}. {asked.why_not(element)}"
