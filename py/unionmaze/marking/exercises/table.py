"""A row for each exercise. The page, the worker and the command know them only from here."""

import re

from unionmaze.marking.checks.definitions import Definition
from unionmaze.marking.checks.generator import check_generator
from unionmaze.marking.checks.script import check_script
from unionmaze.marking.checks.sets import check_sets
from unionmaze.marking.checks.solver import check_solver
from unionmaze.marking.exercises.exercise import Exercise
from unionmaze.marking.replays.carving import GeneratorReplay
from unionmaze.marking.replays.drawings import ScriptReplay
from unionmaze.marking.replays.sets import SetsReplay
from unionmaze.marking.replays.solving import SolverReplay
from unionmaze.marking.runs import run_generator, run_script, run_sets, run_solver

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
