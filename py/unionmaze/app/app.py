"""The page's one entrance: an event goes in, and what has changed comes out.

The jobs that handlers return wait in line and run a slice at a time, one slice for each event or
tick, so that the page always answers.
"""

from collections import deque
from time import perf_counter
from typing import Any, NamedTuple

from unionmaze.app import messages
from unionmaze.app.actions import panels
from unionmaze.app.events import HANDLERS, INCIDENTAL, SUPERSEDES
from unionmaze.app.state import State
from unionmaze.app.tools.ends import Ends
from unionmaze.app.views import picture
from unionmaze.app.views.page import View, view_of
from unionmaze.board import Board
from unionmaze.drawing.canvas import Buffers
from unionmaze.errors import MazeError
from unionmaze.jobs import Job, finish
from unionmaze.settings import Settings

SLICE_SECONDS = 0.05
SPARE_SECONDS_A_FRAME = 0.002


class Task(NamedTuple):
    event: str
    job: Job[None]


class Reply(NamedTuple):
    view: View
    buffers: Buffers


class App:
    def __init__(self, slice_seconds: float = SLICE_SECONDS) -> None:
        self.state = state = State(finish(Board(Settings()).carve()), Ends)
        state.show_solution(None)
        state.message = messages.made(state.board, state.scene)
        self._slice_seconds = slice_seconds
        self._tasks: deque[Task] = deque()
        self._progress = 0.0
        self._sent: dict[str, object] = {}

    def handle(self, event: str, **details: Any) -> Reply:
        if event not in INCIDENTAL:
            self.state.problem = None
        try:
            job = HANDLERS[event](self.state, **details)
        except MazeError as problem:
            self.state.problem = problem
        else:
            if event == "cancel" and any(task.event == "chore" for task in self._tasks):
                self.state.panel = ""  # Or the panel would ask for the same work again.
            if job or event != "point":  # A move that drags nothing replaces nothing.
                outdated = SUPERSEDES.get(event, ())
                self._tasks = deque(task for task in self._tasks if task.event not in outdated)
            if job:
                self._tasks.append(Task(event, job))
        self._work()
        return self._reply()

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

        if self.state.run.is_playing:
            deadline = min(deadline, perf_counter() + SPARE_SECONDS_A_FRAME)
        while race := panels.unfinished_race(self.state):
            race.advance()
            if perf_counter() >= deadline:
                return

    def _has_task(self) -> bool:
        if not self._tasks and (job := panels.chore(self.state)):
            self._tasks.append(Task("chore", job))
        return bool(self._tasks)

    @property
    def _phase(self) -> str:
        if self._has_task():
            return "busy"
        if self.state.run.is_playing:
            return "animating"
        return "busy" if panels.unfinished_race(self.state) else "ready"

    def _reply(self) -> Reply:
        state = self.state
        scene = picture.scene_now(state)
        view = self._unsent(view_of(state, scene))
        view["phase"] = self._phase
        view["progress"] = self._progress if self._tasks else None

        layers = {name: getattr(scene, name) for name in ("floors", "trails", "dots", "walls")}
        buffers: Buffers = self._unsent(layers)
        if self._sent.get("geometry") is not state.geometry:
            self._sent["geometry"] = state.geometry
            buffers |= state.geometry
        if state.effects:
            view["effects"], state.effects = state.effects, []
            for number, effect in enumerate(view["effects"]):
                buffers[f"content{number}"] = effect.pop("content", b"")
        return Reply(view, buffers)

    def _unsent(self, parts: dict[str, Any]) -> dict[str, Any]:
        """The parts that differ from what the page already has."""
        changed = {name: part for name, part in parts.items() if self._sent.get(name, ...) != part}
        self._sent |= changed
        return changed
