"""What an exercise must say about itself, for the page and the command to offer it."""

import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple

from unionmaze.common.jobs import Job
from unionmaze.core.board import Board
from unionmaze.marking.cases import Case, Setup, set_up
from unionmaze.marking.checks.definitions import Definition
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.log import Log
from unionmaze.marking.replays.replay import Replay
from unionmaze.marking.runs import LogWriter


class Exercise(NamedTuple):
    """One task for a learner: what their code defines, and how to run, check and replay that."""

    folder: str
    label: str
    task: str
    defines: Definition | None  # None for a script, which is run from its top.
    inputs: tuple[Literal["maze", "operations"], ...]  # What a case can be.
    tabs: tuple[str, ...]  # Of the page's side panel. The first is open at first.
    run: Callable[[LogWriter, Any, Setup], None]  # It is handed what their code defines.
    check: Callable[[TrialRunner], Verdict]
    replay_of: Callable[[Log, Setup], Replay]

    @property
    def starter(self) -> str:
        return _source(f"{self.folder}/starter.py")

    @property
    def answer(self) -> str:
        return _source(f"{self.folder}/answer.py")

    def replay(self, log: Log, case: Case, board: Board | None) -> Job[Replay]:
        """The log of a run as a replay, not yet prepared. `board` is the case's, if at hand."""
        return self.replay_of(log, (yield from set_up(case, "operations" in self.inputs, board)))


@cache
def _source(path: str) -> str:
    return (pkgutil.get_data("unionmaze.marking.exercises", path) or b"").decode()
