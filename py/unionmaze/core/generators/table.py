"""A row for each generator, with all that is said about it. Menus, flags and tests read this."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.common.chance import Chance
from unionmaze.common.errors import SettingError
from unionmaze.core.generators import growers, rows, walks
from unionmaze.core.generators.boruvka import boruvka
from unionmaze.core.generators.kruskal import kruskal
from unionmaze.core.grids import Grid
from unionmaze.core.steps import FALL, KEEP, Act, CodeLine, Steps
from unionmaze.core.walls import Carving


class Carver(NamedTuple):
    """A generator, with its name, its pseudocode and what it needs of a grid."""

    run: Callable[[Carving, Chance], Steps]
    label: str
    description: str
    listing: list[CodeLine]
    needs_rectangle: bool = False  # Squares, with no mask and no weave.
    needs_sides: bool = False  # It asks a cell for its neighbours.
    walk_steps: Callable[[Grid], float] | None = None
    builds_walls: bool = False  # Its idea shows best if walls not yet decided are drawn faintly.


# Captions.
_LISTED = "Cell {a} joins the list of places where the maze can grow."
_PICKED = "A set picks its first-ranked wall: the one between cells {a} and {b}."
_STUCK = "Cell {b} has no fresh neighbour: back up to cell {a}."
_TAKEN = "Cell {a} is picked, and leaves the list."
_WALKED = "Walk on at random to cell {a}."
_RUBBED_OUT = "The walk has run into itself: cell {b} is rubbed out of it."
_HIT = "The walk has hit the maze, so cell {a} becomes part of it."
_WANDERED = "Wander on to cell {a}, which is part of the maze already."
_HUNTED = "Stuck. The hunt finds cell {a}, the first fresh cell that touches the maze."
_UNLISTED = "Cell {a} has no fresh neighbour, and leaves the list."
_RUN_ENDED = "The run from cell {a} to cell {b} ends. One of its cells will open upwards."
_CHAMBER = "The chamber from cell {a} to cell {b} is cut in two."
_CUT = "The cut runs between cells {a} and {b}: that wall is there for good."

GENERATORS = {
    "kruskal": Carver(
        kruskal,
        "Kruskal",
        "Tries walls in random order; one falls if it joins two sets.",
        [
            CodeLine("for each wall (a, b), in random order:"),
            CodeLine("  if find(a) ≠ find(b): union; it falls", FALL),
            CodeLine("  else: it stays", KEEP),
        ],
    ),
    "boruvka": Carver(
        boruvka,
        "Borůvka",
        "Every set picks a wall, and they all fall together.",
        [
            CodeLine("rank the walls at random; then in rounds:"),
            CodeLine("  each set picks its first wall to another", Act.CHOOSE, _PICKED),
            CodeLine("  all the picked walls fall", FALL),
        ],
    ),
    "backtracker": Carver(
        growers.backtracker,
        "Backtracker",
        "Tunnels until stuck, then backs up: long corridors.",
        [
            CodeLine("look at the top cell of the stack:"),
            CodeLine("  knock through to a fresh neighbour", FALL),
            CodeLine("  and push that", Act.ADVANCE, "Tunnel on to cell {a}."),
            CodeLine("  if there is none, pop", Act.RETREAT, _STUCK),
        ],
        needs_sides=True,
    ),
    "prim": Carver(
        growers.prim,
        "Prim",
        "Spreads from one cell: many short dead ends.",
        [
            CodeLine("list the cells that touch the maze", Act.REACH, _LISTED),
            CodeLine("take one from the list at random", Act.EXPLORE, _TAKEN),
            CodeLine("knock through to the maze; repeat", FALL),
        ],
        needs_sides=True,
    ),
    "wilson": Carver(
        walks.wilson,
        "Wilson",
        "Carves random walks with their loops erased. Every maze is equally likely.",
        [
            CodeLine("put one cell in the maze", Act.REACH, "Cell {a} is the whole maze so far."),
            CodeLine("from each cell that is not in it:"),
            CodeLine("  walk at random until the maze is hit", Act.ADVANCE, _WALKED),
            CodeLine("  rub out any loop that it makes", Act.RETREAT, _RUBBED_OUT),
            CodeLine("  add each cell of the walk to the maze", Act.SETTLE, _HIT),
            CodeLine("  and knock through to the next", FALL),
        ],
        needs_sides=True,
        walk_steps=walks.wilson_steps,
    ),
    "aldous-broder": Carver(
        walks.aldous_broder,
        "Aldous-Broder",
        "Wanders until it has been everywhere. Every maze is equally likely.",
        [
            CodeLine("until every cell has been visited:"),
            CodeLine("  go to a random neighbour", Act.VISIT, _WANDERED),
            CodeLine("  if it is fresh, knock through to it", FALL),
        ],
        needs_sides=True,
        walk_steps=walks.aldous_broder_steps,
    ),
    "hunt-and-kill": Carver(
        growers.hunt_and_kill,
        "Hunt and kill",
        "Tunnels until stuck, then hunts for a new start.",
        [
            CodeLine("until no cell is fresh:"),
            CodeLine("  knock through to a fresh neighbour", FALL),
            CodeLine("  if there is none, hunt for a fresh cell", Act.VISIT, _HUNTED),
        ],
        needs_sides=True,
    ),
    "growing-tree": Carver(
        growers.growing_tree,
        "Growing tree",
        "Half backtracker, half Prim, as a coin decides.",
        [
            CodeLine("pick the newest or a random listed cell:"),
            CodeLine("  knock through to a fresh neighbour", FALL),
            CodeLine("  and list that", Act.REACH, _LISTED),
            CodeLine("  if there is none, unlist the cell", Act.EXPLORE, _UNLISTED),
        ],
        needs_sides=True,
    ),
    "eller": Carver(
        rows.eller,
        "Eller",
        "Finishes one row at a time, keeping its sets.",
        [
            CodeLine("for each row:", Act.FOCUS, "On to the row from cell {a} to cell {b}."),
            CodeLine("  join some neighbours; open each set down", FALL),
            CodeLine("  but keep a wall inside one set", KEEP),
        ],
        needs_rectangle=True,
    ),
    "sidewinder": Carver(
        rows.sidewinder,
        "Sidewinder",
        "Cuts each row into runs, and opens each run upwards.",
        [
            CodeLine("for each cell, toss a coin:"),
            CodeLine("  end the run here", Act.FOCUS, _RUN_ENDED),
            CodeLine("  open the run upwards, or else extend it", FALL),
        ],
        needs_rectangle=True,
    ),
    "binary-tree": Carver(
        rows.binary_tree,
        "Binary tree",
        "Every cell opens up or to the right: a strong slant.",
        [
            CodeLine("for each cell, toss a coin:"),
            CodeLine("  open it upwards or to the right", FALL),
        ],
        needs_rectangle=True,
    ),
    "division": Carver(
        rows.division,
        "Recursive division",
        "Cuts each chamber in two and leaves one door.",
        [
            CodeLine("for each chamber of two cells or more:", Act.FOCUS, _CHAMBER),
            CodeLine("  cut it into two chambers", Act.CUT, _CUT),
            CodeLine("  leave one door in the cut", FALL),
        ],
        needs_rectangle=True,
        builds_walls=True,
    ),
}


def steps_of(name: str, maze: Carving, chance: Chance) -> Steps:
    carver = GENERATORS[name]
    steps = carver.run(maze, chance)
    if not carver.walk_steps:
        return steps
    refusal = f"{carver.label} would walk too long in this maze. Try Kruskal."
    return walks.bounded(steps, maze, SettingError(refusal, "algorithm"))


def why_unfit(name: str, grid: Grid) -> str:
    """In a few words, why the generator cannot run on this grid; empty if it can."""
    carver = GENERATORS[name]
    if carver.needs_rectangle and not (grid.shape.is_rectilinear and grid.mask is None):
        return "needs squares with no mask"
    if carver.needs_rectangle and grid.crossings is not None:
        return "cannot weave"
    if carver.walk_steps and carver.walk_steps(grid) > walks.longest_walk(grid):
        return "would walk too long at this size"
    return ""


def check_fit(name: str, grid: Grid) -> None:
    if reason := why_unfit(name, grid):
        is_walk = GENERATORS[name].walk_steps and not why_unfit("wilson", grid)
        other = "Wilson, which makes the same kind of maze" if is_walk else "Kruskal"
        raise SettingError(f"{GENERATORS[name].label} {reason}. Try {other}.", "algorithm")
