"""The state as plain data for the page to mirror. static/types.d.ts describes the same shapes."""

from unionmaze.app.actions.transport import why_no_timeline
from unionmaze.app.state import State
from unionmaze.app.tools.play import Play
from unionmaze.app.views import picture
from unionmaze.app.views.inside import inside_view
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import Scene
from unionmaze.drawing.viewport import Viewport
from unionmaze.generators import GENERATORS, why_unfit
from unionmaze.grids import SHAPES
from unionmaze.grids.stencils import READY_MADE
from unionmaze.replay.captions import caption
from unionmaze.solvers import SOLVERS

View = dict[str, object]

PRINT_PIXELS = (2400, 2040)

PALETTE = {
    "colours": {int(ink): colour._asdict() for ink, colour in COLOURS.items()},
    "paper": Ink.PAPER,
    "wall": Ink.WALL,
    "way": Ink.WAY,
}


def view_of(state: State, scene: Scene) -> View:
    run = state.run
    problem = state.problem or state.form.problem
    is_numbered = state.panel == "inside" or (not run.is_over and scene.grid.cell_count <= 150)
    solver = state.solution.solver if state.solution else ""
    return {
        "palette": PALETTE,
        "menus": _menus(state),
        "form": _form(state),
        "link": state.link or "",
        "status": _status(state),
        "problem": problem and {"text": str(problem), "setting": getattr(problem, "setting", "")},
        "transport": {
            "step": run.step,
            "length": run.length,
            "playing": run.is_playing,
            "whyNot": why_no_timeline(state),
            "caption": caption(run.recording, run.step) if run.recording else "",
        },
        "solved": state.solution is not None,
        "legend": picture.legend(scene),
        "viewport": _viewport(state.viewport),
        "printport": _viewport(Viewport(scene.grid.shape, PRINT_PIXELS)),
        "overlay": {"marks": picture.marks(state, scene), "numbered": is_numbered},
        "zoom": {"now": state.viewport.zoom, "closest": state.viewport.closest},
        "tool": {"name": state.tool.name, "canUndo": bool(state.earlier_masks)},
        "panel": state.panel,
        "figures": state.figures or [],
        "comparison": {"rows": state.comparison or [], "chosen": solver},
        **inside_view(state),
    }


def _viewport(viewport: Viewport) -> View:
    return {
        **viewport.transform._asdict(),
        "pixels": viewport.pixels,
        "room": viewport.shape.room,
        "rectilinear": viewport.shape.is_rectilinear,
    }


def _menus(state: State) -> View:
    def item(name: str, label: str, note: str = "", why_not: str = "") -> View:
        return {"name": name, "label": label, "note": note, "whyNot": why_not}

    grid, only_squares = state.board.grid, _why_only_squares(state)
    no_columns = "Rows are rings here, and Columns is not used."
    return {
        "shape": [
            item(
                name,
                shape.label,
                "" if shape.uses_columns else no_columns,
                "" if shape.is_rectilinear else only_squares,
            )
            for name, shape in SHAPES.items()
        ],
        "algorithm": [
            item(name, generator.label, generator.description, why_unfit(name, grid))
            for name, generator in GENERATORS.items()
        ],
        "solver": [
            item(name, solver.label, solver.description) for name, solver in SOLVERS.items()
        ],
    }


def _why_only_squares(state: State) -> str:
    generator = GENERATORS[state.board.settings.algorithm]
    return f"not with {generator.label}" if generator.needs_rectangle else ""


def _form(state: State) -> View:
    shape = state.board.grid.shape
    ready_made = (name for name, stencil in READY_MADE.items() if stencil is state.stencil)
    return {
        "texts": {**state.form.texts, "solver": state.solver},
        "seed": state.board.settings.seed,
        "usesColumns": shape.uses_columns,
        "mask": next(ready_made, "" if state.board.settings.mask is None else "own"),
        "whyNoMask": _why_only_squares(state),
    }


def _status(state: State) -> View:
    message, run = state.message, state.run
    is_won = isinstance(state.tool, Play) and state.tool.game.is_won
    if not run.is_over:
        # The result would give the ending away.
        doing = "Solving" if state.solution else "Knocking walls down"
        message = f"{doing}…" if run.is_playing else "Paused."
    return {"message": message, "prompt": state.tool.prompt(state), "isTriumph": is_won}
