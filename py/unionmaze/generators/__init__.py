"""The ways to knock walls down. This table feeds the menus, the flags and the tests."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.chance import Chance
from unionmaze.errors import SettingError
from unionmaze.generators import growers, rows, walks
from unionmaze.generators.boruvka import boruvka
from unionmaze.generators.kruskal import kruskal
from unionmaze.grids import Grid
from unionmaze.steps import Steps
from unionmaze.walls import Walls


class Generator(NamedTuple):
    run: Callable[[Walls, Chance], Steps]
    label: str
    description: str
    needs_rectangle: bool = False  # Squares, with no mask.
    walk_steps: Callable[[Grid], float] | None = None
    builds_walls: bool = False  # Its idea shows best if walls not yet decided are drawn faintly.


GENERATORS = {
    "kruskal": Generator(
        kruskal, "Kruskal", "Tries walls in random order; one falls if it joins two sets."
    ),
    "boruvka": Generator(boruvka, "Borůvka", "Every set picks a wall, and they all fall together."),
    "backtracker": Generator(
        growers.backtracker, "Backtracker", "Tunnels until stuck, then backs up: long corridors."
    ),
    "prim": Generator(growers.prim, "Prim", "Spreads from one cell: many short dead ends."),
    "wilson": Generator(
        walks.wilson,
        "Wilson",
        "Carves random walks with their loops erased. Every maze is equally likely.",
        walk_steps=walks.wilson_steps,
    ),
    "aldous-broder": Generator(
        walks.aldous_broder,
        "Aldous-Broder",
        "Wanders until it has been everywhere. Every maze is equally likely.",
        walk_steps=walks.aldous_broder_steps,
    ),
    "hunt-and-kill": Generator(
        growers.hunt_and_kill, "Hunt and kill", "Tunnels until stuck, then hunts for a new start."
    ),
    "growing-tree": Generator(
        growers.growing_tree, "Growing tree", "Half backtracker, half Prim, as a coin decides."
    ),
    "eller": Generator(
        rows.eller, "Eller", "Finishes one row at a time, keeping its sets.", needs_rectangle=True
    ),
    "sidewinder": Generator(
        rows.sidewinder,
        "Sidewinder",
        "Cuts each row into runs, and opens each run upwards.",
        needs_rectangle=True,
    ),
    "binary-tree": Generator(
        rows.binary_tree,
        "Binary tree",
        "Every cell opens up or to the right: a strong slant.",
        needs_rectangle=True,
    ),
    "division": Generator(
        rows.division,
        "Recursive division",
        "Cuts each chamber in two and leaves one door.",
        needs_rectangle=True,
        builds_walls=True,
    ),
}


def why_unfit(name: str, grid: Grid) -> str:
    """In a few words, why the generator cannot run on this grid; empty if it can."""
    generator = GENERATORS[name]
    if generator.needs_rectangle and not (grid.shape.is_rectilinear and grid.mask is None):
        return "needs squares with no mask"
    if generator.walk_steps and generator.walk_steps(grid) > max(10_000_000, 40 * grid.cell_count):
        return "would walk too long at this size"
    return ""


def check_fit(name: str, grid: Grid) -> None:
    if reason := why_unfit(name, grid):
        is_walk = GENERATORS[name].walk_steps and not why_unfit("wilson", grid)
        other = "Wilson, which makes the same kind of maze" if is_walk else "Kruskal"
        raise SettingError(f"{GENERATORS[name].label} {reason}. Try {other}.", "algorithm")
