"""The page's one entrance: an event goes in, and what has changed comes out.

The jobs that handlers return wait in line and run a slice at a time, one slice for each event or
tick, so that the page always answers.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from time import perf_counter
from typing import Literal, NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, finish
from unionmaze.core.board import make_board
from unionmaze.core.recipe import Recipe
from unionmaze.page.actions import panels
from unionmaze.page.events import EVENTS, Work
from unionmaze.page.history import new_entry
from unionmaze.page.outbox import Outbox
from unionmaze.page.protocol import Reply
from unionmaze.page.shown import shown_of
from unionmaze.page.state import State
from unionmaze.page.tools.builder import Builder
from unionmaze.page.tools.onlooker import Onlooker
from unionmaze.page.views import picture
from unionmaze.page.views.page import view_of

SLICE_SECONDS = 0.08
# For recording ahead, which nobody is waiting for.
SPARE_SECONDS, SPARE_SECONDS_A_FRAME = 0.03, 0.001
USUAL_TOOLS = {"maze": Builder, "sandbox": Builder, "lab": Onlooker}


class Task(NamedTuple):
    work: Work
    job: Job[None]
    request: object = None  # The event that it is for, with its details.


class App:
    def __init__(self, slice_seconds: float = SLICE_SECONDS) -> None:
        first = finish(shown_of(finish(make_board(Recipe()))))
        self.state = State(replace(first, entry=new_entry()), USUAL_TOOLS)
        self._slice_seconds = slice_seconds
        self._tasks: deque[Task] = deque()
        self._progress = 0.0
        self._outbox = Outbox()

    def handle(self, name: str, details: Mapping[str, object]) -> tuple[Reply, dict[str, bytes]]:
        event = EVENTS[name]
        if not event.is_incidental:
            self.state.problem = None
        try:
            job = event.handler(self.state, **details)
        except MazeError as problem:
            self.state.problem = problem
        else:
            self._tasks = deque(task for task in self._tasks if task.work not in event.drops)
            if job:
                self._line_up(Task(event.work, job, (name, details)))
        self._work()
        return self._reply()

    def _line_up(self, task: Task) -> None:
        """A file that is asked for again, while it is being made, is saved once."""
        if task.work is Work.EXPORT and any(task.request == each.request for each in self._tasks):
            return
        self._tasks.append(task)

    def _work(self) -> None:
        deadline = perf_counter() + self._slice_seconds
        while self._has_task():
            try:
                self._progress = next(self._tasks[0].job)
            except StopIteration:
                self._tasks.popleft()
            except MazeError as problem:
                self._tasks.popleft()
                self.state.problem = problem
            if perf_counter() >= deadline:
                return

        spare = SPARE_SECONDS_A_FRAME if self.state.playhead.is_playing else SPARE_SECONDS
        deadline = min(deadline, perf_counter() + spare)
        while panels.record_ahead(self.state) and perf_counter() < deadline:
            pass

    def _has_task(self) -> bool:
        if not self._tasks and (job := panels.awaited_job(self.state)):
            self._tasks.append(Task(Work.PANEL, job))
        return bool(self._tasks)

    @property
    def _phase(self) -> Literal["ready", "busy", "animating"]:
        if self._has_task():
            return "busy"
        if self.state.playhead.is_playing:
            return "animating"
        return "busy" if panels.unfinished_recordings(self.state) else "ready"

    def _reply(self) -> tuple[Reply, dict[str, bytes]]:
        self.state.fit_the_view()
        state, scene = self.state, picture.scene_now(self.state)
        is_navigating = any(task.work is Work.LINK for task in self._tasks)
        patches, buffers = self._outbox.patches(picture.layers(state, scene))
        effects, state.effects = state.effects, []
        buffers |= {f"effect{number}": content for number, (_, content) in enumerate(effects)}
        reply = Reply(
            phase=self._phase,
            progress=self._progress if self._tasks else None,
            changes=self._outbox.changes(view_of(state, scene, is_navigating)),
            patches=patches,
            effects=[effect for effect, _ in effects],
        )
        return reply, buffers
