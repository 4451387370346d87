"""A row for each exercise. The page, the worker and the command know them only from here."""

import pkgutil
import re
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple

from unionmaze.common.jobs import Job
from unionmaze.core.board import Board
from unionmaze.marking.cases import Case, RunInput, input_of
from unionmaze.marking.checks.definitions import Definition
from unionmaze.marking.checks.generator import check_generator
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.script import check_script
from unionmaze.marking.checks.sets import check_sets
from unionmaze.marking.checks.solver import check_solver
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.log import Log
from unionmaze.marking.replays.carving import GeneratorReplay
from unionmaze.marking.replays.drawings import ScriptReplay
from unionmaze.marking.replays.replay import Replay
from unionmaze.marking.replays.sets import SetsReplay
from unionmaze.marking.replays.solving import SolverReplay
from unionmaze.marking.runs import LogWriter, run_generator, run_script, run_sets, run_solver


class Exercise(NamedTuple):
    """One task for a learner: what their code defines, and how to run, check and replay that."""

    folder: str
    label: str
    task: str
    defines: Definition | None  # None for a script, which is run from its top.
    inputs: tuple[Literal["maze", "operations"], ...]  # What a case can be.
    tabs: tuple[str, ...]  # Of the page's side panel. The first is open at first.
    run: Callable[[LogWriter, Any, RunInput], None]  # It is handed what their code defines.
    check: Callable[[TrialRunner], Verdict]
    replay_of: Callable[[Log, RunInput], Replay]

    @property
    def starter(self) -> str:
        return _source(f"{self.folder}/starter.py")

    @property
    def answer(self) -> str:
        return _source(f"{self.folder}/answer.py")

    def replay(self, log: Log, case: Case, board: Board | None) -> Job[Replay]:
        """The log of a run as a replay, not yet prepared. `board` is the case's, if at hand."""
        return self.replay_of(log, (yield from input_of(case, "operations" in self.inputs, board)))


@cache
def _source(path: str) -> str:
    return (pkgutil.get_data("unionmaze.marking.exercises", path) or b"").decode()


EXERCISES = {
    "sets": Exercise(
        "sets",
        "Sets",
        "Your class builds the maze: a wall falls when its two cells have different finds. "
        "The starter is right, but slow. Keep its trees low, and make find shorten the path that "
        "it climbs.",
        Definition("class", "DisjointSet", "n"),
        inputs=("maze", "operations"),
        tabs=("forest", "cost", "maze", "verdict"),
        run=run_sets,
        check=check_sets,
        replay_of=SetsReplay,
    ),
    "generator": Exercise(
        "generator",
        "Generator",
        "Remove walls until every cell can be reached, and make no loop. The starter walks until "
        "it is stuck. Make it go back and carry on, or write another generator of your own.",
        Definition("function", "generate", "grid"),
        inputs=("maze",),
        tabs=("maze", "verdict"),
        run=run_generator,
        check=check_generator,
        replay_of=GeneratorReplay,
    ),
    "solver": Exercise(
        "solver",
        "Solver",
        "Return the cells from start to end, or None if there is no path. The starter finds a "
        "path, but not always the shortest once the maze has loops. Make it find the shortest.",
        Definition("function", "solve", "maze, start, end"),
        inputs=("maze",),
        tabs=("maze", "compare", "verdict"),
        run=run_solver,
        check=check_solver,
        replay_of=SolverReplay,
    ),
    "script": Exercise(
        "script",
        "Script",
        "The classic assignment. Make a maze 80 wide and 50 high, knock walls down until its ends "
        "meet and 100 more after that, and draw it. Each drawing is a step of the timeline.",
        defines=None,
        inputs=(),
        tabs=("verdict",),
        run=run_script,
        check=check_script,
        replay_of=ScriptReplay,
    ),
}
MAKES_A_MAZE = r"\bMaze\("


def exercises_in(code: str) -> list[str]:
    """The exercises that a file seems to be for, judged by its text alone."""
    return [
        name
        for name, row in EXERCISES.items()
        if (row.defines.is_written_in(code) if row.defines else re.search(MAKES_A_MAZE, code))
    ]
