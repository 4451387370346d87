"""The ways through a maze. This table feeds the menus, the flags and the tests."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.solvers.filling import dead_end_filling
from unionmaze.solvers.searches import astar, bfs, bidirectional
from unionmaze.solvers.walkers import dfs, tremaux, wall_follower
from unionmaze.solvers.way import Search
from unionmaze.walls import Walls


class Solver(NamedTuple):
    run: Callable[[Walls, int, int], Search]
    label: str
    description: str
    always_shortest: bool = False


SOLVERS = {
    "bfs": Solver(
        bfs,
        "Breadth-first",
        "Spreads out evenly, so it finds a shortest way.",
        always_shortest=True,
    ),
    "astar": Solver(
        astar, "A*", "Leans towards the end, and still finds a shortest way.", always_shortest=True
    ),
    "bidirectional": Solver(
        bidirectional,
        "From both ends",
        "Two breadth-first searches that meet on a shortest way.",
        always_shortest=True,
    ),
    "dfs": Solver(dfs, "Depth-first", "Walks on until it is stuck, then backtracks."),
    "tremaux": Solver(tremaux, "Trémaux", "Chalks each passage, and never walks one three times."),
    "wall-follower": Solver(
        wall_follower, "Wall follower", "Keeps its left hand on a wall. Loops can defeat it."
    ),
    "dead-end-filling": Solver(
        dead_end_filling, "Dead-end filling", "Fills in dead ends until the way is what is left."
    ),
}
