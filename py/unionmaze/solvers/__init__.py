"""The ways through a maze. This table feeds the menus, the flags and the tests."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.solvers.searches import bfs
from unionmaze.solvers.walkers import dfs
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
    "dfs": Solver(dfs, "Depth-first", "Walks on until it is stuck, then backtracks."),
}
