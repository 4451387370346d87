"""What the canvas shows for a state: the Scene, the marks on top of it, and the legend."""

from unionmaze.app.state import State
from unionmaze.drawing.canvas import Mark, pin_mark, place_mark, wall_mark
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.steps import Act

# The layer that an ink is looked for in, the ink, and its name.
LEGEND = (
    ("floors", Ink.OUT_OF_REACH, "Out of reach"),
    ("walls", Ink.KEPT_WALL, "Picked and kept"),
    ("dots", Ink.FRONTIER, "Frontier"),
    ("trails", Ink.EXPLORED, "Explored"),
    ("trails", Ink.ABANDONED, "Abandoned"),
    ("trails", Ink.WAY, "The way"),
)


def scene_now(state: State) -> Scene:
    run = state.run
    if run.recording and (run.keeps_traces or not run.is_over):
        return run.recording.scene(state.scene)
    return state.tool.decorate(state, state.solved_scene)


def marks(state: State, scene: Scene) -> list[Mark]:
    grid = scene.grid
    cursor = [place_mark(grid.shape, state.cursor, Ink.POINTER)] if state.cursor else []
    return [*_step_marks(state), *cursor, *(pin_mark(grid, pin) for pin in scene.pins)]


def _step_marks(state: State) -> list[Mark]:
    """Point out the cells that the present step is about."""
    run, grid = state.run, state.board.grid
    if not run.recording:
        return []
    act, cell, other = run.recording.step(run.step)
    if act in (Act.BEGIN, Act.FINISH):
        return []
    if act in (Act.FALL, Act.LOOP, Act.KEEP):
        ink = Ink.KEPT_WALL if act == Act.KEEP else Ink.FALLING_WALL
        cells = [place_mark(grid.shape, grid.position(each), ink) for each in (cell, other)]
        return [*cells, wall_mark(grid, cell, other, ink, dashed=act != Act.KEEP)]
    return [place_mark(grid.shape, grid.position(cell), Ink.FALLING_WALL)]


def legend(scene: Scene) -> list[dict[str, object]]:
    shown = [("start", Ink.START, "Start"), ("end", Ink.END, "End")]
    shown += [(layer, ink, name) for layer, ink, name in LEGEND if ink in getattr(scene, layer)]
    return [{"kind": kind, "ink": ink, "name": name} for kind, ink, name in shown]
