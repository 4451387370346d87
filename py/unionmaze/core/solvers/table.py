"""A row for each solver, with all that is said about it. Menus, flags and tests read this."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from unionmaze.core.solvers.filling import dead_end_filling
from unionmaze.core.solvers.paths import SolverSteps
from unionmaze.core.solvers.searches import astar, bfs, bidirectional
from unionmaze.core.solvers.walkers import dfs, tremaux, wall_follower
from unionmaze.core.steps import Act, CodeLine
from unionmaze.core.walls import Walls


class Solver(NamedTuple):
    """A solver, with its name, its pseudocode and what it keeps to work on next."""

    run: Callable[[Walls, int, int], SolverSteps]
    label: str
    description: str
    listing: list[CodeLine]
    keeps: Literal["queue", "two queues", "heap", "stack", "dead ends"] = "stack"
    always_shortest: bool = False
    at_a_junction: str = ""  # A caption, for a solver that chalks each junction that it enters.
    why_lost: str = ""  # For a solver that can miss a path that is there.


# Captions.
_EXPLORED = "Cell {a} leaves the frontier and is explored."
_REACHED = "Cell {a} is reached from cell {b}, and joins the frontier."
_WALKED = "Walk on to cell {a}."
_GIVEN_UP = "Cell {b} is given up: go back to cell {a}."
_MET = "The two searches meet between cells {b} and {a}."
_CHALKED = "Cell {b} has chalk marks already: mark the passage twice, back to cell {a}."
_LOOPED = "The wall leads back to cell {a}: the loop just walked is of no use."
_LOST = "Back at cell {a}, facing as before: this wall never leads to the end."
_FILLED = "Cell {a} is a dead end: fill it in."

SOLVERS = {
    "bfs": Solver(
        bfs,
        "Breadth-first",
        "Spreads out evenly, so it finds a shortest path.",
        [
            CodeLine("until the end is explored:"),
            CodeLine("  explore the oldest frontier cell", Act.EXPLORE, _EXPLORED),
            CodeLine("  add its new neighbours to the frontier", Act.REACH, _REACHED),
        ],
        keeps="queue",
        always_shortest=True,
    ),
    "astar": Solver(
        astar,
        "A*",
        "Leans towards the end, and still finds a shortest path.",
        [
            CodeLine("until the end is explored:"),
            CodeLine("  explore the least moves + estimate", Act.EXPLORE, _EXPLORED),
            CodeLine("  add neighbours that it reaches sooner", Act.REACH, _REACHED),
        ],
        keeps="heap",
        always_shortest=True,
    ),
    "bidirectional": Solver(
        bidirectional,
        "From both ends",
        "Two breadth-first searches that meet on a shortest path.",
        [
            CodeLine("from each end in turn, a ring at a time:"),
            CodeLine("  explore the ring’s next cell", Act.EXPLORE, _EXPLORED),
            CodeLine("  add its new neighbours to the next ring", Act.REACH, _REACHED),
            CodeLine("  stop when the two touch", Act.MEET, _MET),
        ],
        keeps="two queues",
        always_shortest=True,
    ),
    "dfs": Solver(
        dfs,
        "Depth-first",
        "Walks on until it is stuck, then backtracks.",
        [
            CodeLine("until you stand on the end:"),
            CodeLine("  if a neighbour is new, walk there", Act.ADVANCE, _WALKED),
            CodeLine("  else go back", Act.RETREAT, _GIVEN_UP),
        ],
    ),
    "tremaux": Solver(
        tremaux,
        "Trémaux",
        "Chalks each passage, and never walks one three times.",
        [
            CodeLine("until you stand on the end:"),
            CodeLine("  walk an unmarked passage, and mark it", Act.ADVANCE, _WALKED),
            CodeLine("  if it leads to old marks, turn back", Act.TURN_BACK, _CHALKED),
            CodeLine("  if none is unmarked, go back", Act.RETREAT, _GIVEN_UP),
        ],
        at_a_junction="Cell {a} is a new junction: chalk the passage that led here.",
    ),
    "wall-follower": Solver(
        wall_follower,
        "Wall follower",
        "Keeps its left hand on a wall. Loops can defeat it.",
        [
            CodeLine("until you stand on the end:"),
            CodeLine("  take the leftmost opening", Act.ADVANCE, _WALKED),
            CodeLine("  if you were here before,", Act.TURN_BACK, _LOOPED),
            CodeLine("    drop the detour", Act.RETREAT, _GIVEN_UP),
            CodeLine("  if your first move comes again, give up", Act.VISIT, _LOST),
        ],
        why_lost="The wall follower came back to where it began: with loops, the wall under its "
        "hand need not touch the end.",
    ),
    "dead-end-filling": Solver(
        dead_end_filling,
        "Dead-end filling",
        "Fills in dead ends until the path is what is left.",
        [
            CodeLine("while a cell has one opening left:"),
            CodeLine("  fill it, unless it is an end", Act.SETTLE, _FILLED),
            CodeLine("walk through what is left,", Act.ADVANCE, _WALKED),
            CodeLine("  going back when stuck", Act.RETREAT, _GIVEN_UP),
        ],
        keeps="dead ends",
    ),
}
