"""The state as plain data for the page to mirror. static/types.d.ts describes the same shapes."""

from unionmaze.app import picture
from unionmaze.app.inside import inside_view
from unionmaze.app.state import State
from unionmaze.app.transport import why_no_timeline
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import Scene
from unionmaze.replay.captions import caption
from unionmaze.solvers import SOLVERS

View = dict[str, object]

PALETTE = {
    "colours": {int(ink): colour._asdict() for ink, colour in COLOURS.items()},
    "paper": Ink.PAPER,
    "wall": Ink.WALL,
}


def view_of(state: State, scene: Scene) -> View:
    run = state.run
    problem = state.problem or state.form.problem
    is_numbered = state.panel == "inside" or not run.is_over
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
        "legend": picture.legend(scene),
        "viewport": {
            **state.viewport.transform._asdict(),
            "pixels": state.viewport.pixels,
            "room": scene.grid.shape.room,
            "rectilinear": scene.grid.shape.is_rectilinear,
        },
        "overlay": {"marks": picture.marks(state, scene), "numbered": is_numbered},
        "panel": state.panel,
        "comparison": {"rows": state.comparison or [], "chosen": solver},
        **inside_view(state),
    }


def _menus(state: State) -> View:
    return {
        "solver": [
            {"name": name, "label": solver.label, "note": solver.description, "whyNot": ""}
            for name, solver in SOLVERS.items()
        ],
    }


def _form(state: State) -> View:
    return {
        "texts": {**state.form.texts, "solver": state.solver},
        "seed": state.board.settings.seed,
        "tool": state.tool.name,
    }


def _status(state: State) -> View:
    message, run = state.message, state.run
    if not run.is_over:
        # The result would give the ending away.
        doing = "Solving" if state.solution else "Knocking walls down"
        message = f"{doing}…" if run.is_playing else "Paused."
    return {"message": message, "prompt": state.tool.prompt(state)}
