"""Checks the classic assignment: a script that draws a maze with a way through."""

from collections import deque

from unionmaze.disjoint_set import DisjointSet
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.drawing.surface import drawing_on
from unionmaze.lab.checks.findings import fault, note, verdict
from unionmaze.lab.checks.verdict import Verdict
from unionmaze.lab.flaws import search, shortest_way
from unionmaze.lab.program import SCRIPT_BUDGET, Program
from unionmaze.library.maze import Maze
from unionmaze.walls import Walls
from unionmaze.wording import counted

SUMMARY = "Ran the script once, and looked at its last drawing."


def check_script(program: Program) -> Verdict:
    latest: deque[Scene] = deque(maxlen=1)
    with drawing_on(latest.append), program.running(SCRIPT_BUDGET):
        program.load("__main__", {"Maze": Maze, "DisjointSet": DisjointSet})
    if not latest:
        return verdict(SUMMARY, fault("The script never draws. Call drawWalls() on the maze."))

    scene = latest[0]
    walls = Walls(scene.grid, bytes(ink == Ink.NONE for ink in scene.walls))
    start, end = (pin.cell for pin in scene.pins)
    if way := shortest_way(walls, start, end):
        words = f"The last drawing has a way of {counted(len(way) - 1, 'move')} from start to end."
        return verdict(SUMMARY, note(words))
    words = (
        "The last drawing has no way from the start to the end: the start reaches "
        f"{len(search(walls, start)):,} of its {scene.grid.cell_count:,} cells. "
        "Call drawWalls() after decimateWalls()."
    )
    return verdict(SUMMARY, fault(words))
