"""What the canvas shows for a state: the Scene, the marks on top of it, and the legend."""

from collections.abc import Sequence
from itertools import pairwise

from unionmaze.app.state import State
from unionmaze.app.views.inside import pointed_path
from unionmaze.drawing.canvas import Mark, arrow_mark, block_mark, pin_mark, place_mark, wall_mark
from unionmaze.drawing.inks import DISTANCE_INKS, SET_INKS, Ink
from unionmaze.drawing.scene import Scene
from unionmaze.steps import BLOCK_ACTS, UNION_PARTS, WALL_ACTS, Act

LONGEST_LIT_PATH = 100

# A layer, the inks to look for in it, and their name.
LEGEND: tuple[tuple[str, Sequence[int], str], ...] = (
    ("floors", [Ink.OUT_OF_REACH], "Out of reach"),
    ("floors", SET_INKS, "A colour for each set"),
    ("floors", DISTANCE_INKS[:1], "Near"),
    ("floors", DISTANCE_INKS[-1:], "Far"),
    ("dots", [Ink.AT_WORK], "Where it can grow"),
    ("trails", [Ink.AT_WORK], "The walk so far"),
    ("walls", [Ink.FALLING_WALL], "Picked"),
    ("walls", [Ink.UNDECIDED_WALL], "Not decided yet"),
    ("trails", [Ink.TRAIL], "Your trail"),
    ("trails", [Ink.HINT], "Hint"),
    ("walls", [Ink.KEPT_WALL], "Picked and kept"),
    ("dots", [Ink.FRONTIER], "Frontier"),
    ("trails", [Ink.EXPLORED], "Explored"),
    ("trails", [Ink.FROM_END], "From the end"),
    ("dots", [Ink.CHALK], "Chalk"),
    ("floors", [Ink.FILLED], "Filled in"),
    ("trails", [Ink.ABANDONED], "Abandoned"),
    ("trails", [Ink.WAY], "The way"),
)


def scene_now(state: State) -> Scene:
    run = state.run
    if run.recording and (run.keeps_traces or not run.is_over):
        scene = run.recording.scene(state.scene)
    else:
        scene = state.tool.decorate(state, state.solved_scene)
    if scene.grid.mask is None:
        return scene
    # A tint tells the maze from the holes in it.
    return scene._replace(floors=scene.floors.replace(bytes([Ink.NONE]), bytes([Ink.IN_MASK])))


def marks(state: State, scene: Scene) -> list[Mark]:
    grid = scene.grid
    cursor = [place_mark(grid.shape, state.cursor, Ink.POINTER)] if state.cursor else []
    # With the forest open, the cells on the way to the root light up too, and the pointers.
    path = pointed_path(state)[:LONGEST_LIT_PATH]
    cursor += [place_mark(grid.shape, grid.position(cell), Ink.POINTER) for cell in path[1:]]
    cursor += [arrow_mark(grid, cell, parent, Ink.POINTER) for cell, parent in pairwise(path)]
    return [
        *_step_marks(state),
        *state.tool.marks(state),
        *cursor,
        *(pin_mark(grid, pin) for pin in scene.pins),
    ]


def _step_marks(state: State) -> list[Mark]:
    """Point out the cells that the present step is about."""
    run, grid = state.run, state.board.grid
    if not run.recording:
        return []
    act, cell, other = run.recording.step(run.step)
    if act in (Act.BEGIN, Act.FINISH):
        return []
    if act in BLOCK_ACTS:
        return [block_mark(grid, cell, other, Ink.FALLING_WALL)]
    if act in WALL_ACTS or act in UNION_PARTS:
        ink = Ink.KEPT_WALL if act == Act.KEEP else Ink.FALLING_WALL
        return [
            place_mark(grid.shape, grid.position(cell), Ink.FALLING_WALL),
            place_mark(grid.shape, grid.position(other), Ink.SECOND_CELL),
            wall_mark(grid, cell, other, ink, dashed=act in (Act.FALL, Act.LOOP)),
        ]
    return [place_mark(grid.shape, grid.position(cell), Ink.FALLING_WALL)]


def legend(scene: Scene) -> list[dict[str, object]]:
    shown: list[tuple[str, int, str]] = [("start", Ink.START, "Start"), ("end", Ink.END, "End")]
    for layer, inks, name in LEGEND:
        present = (ink for ink in inks if ink in getattr(scene, layer))
        if ink := next(present, None):
            shown.append((layer, ink, name))
    return [{"kind": kind, "ink": ink, "name": name} for kind, ink, name in shown]
