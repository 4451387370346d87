"""Checks the classic assignment: a script that draws a maze with a path through."""

from collections import deque

from unionmaze.common.wording import counted
from unionmaze.core.walls import Walls
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.marking.checks.findings import fault, note, verdict
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.flaws import search, shortest_path
from unionmaze.marking.given import load_script
from unionmaze.marking.program import SCRIPT_BUDGET

SUMMARY = "Ran the script once, and looked at its last drawing."


def check_script(runner: TrialRunner) -> Verdict:
    latest: deque[Scene] = deque(maxlen=1)
    with runner.program.running(SCRIPT_BUDGET):
        load_script(runner.program, latest.append)
    if not latest:
        return verdict(SUMMARY, fault("The script never draws. Call drawWalls() on the maze."))

    scene = latest[0]
    walls = Walls(scene.grid, bytes(ink == Ink.NONE for ink in scene.walls))
    start, end = (pin.cell for pin in scene.pins)
    if path := shortest_path(walls, start, end):
        words = (
            f"The last drawing has a path of {counted(len(path) - 1, 'move')} from start to end."
        )
        return verdict(SUMMARY, note(words))
    words = (
        "The last drawing has no path from the start to the end: the start reaches "
        f"{len(search(walls, start)):,} of its {scene.grid.cell_count:,} cells. "
        "Call drawWalls() after decimateWalls()."
    )
    return verdict(SUMMARY, fault(words))
