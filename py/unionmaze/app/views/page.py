"""The state as plain data for the page to mirror."""

from unionmaze.app.actions.transport import why_no_timeline
from unionmaze.app.address import LinkError, write_look
from unionmaze.app.form import LABELS
from unionmaze.app.protocol import (
    Address,
    Exports,
    Form,
    MenuItem,
    Problem,
    ToolBar,
    Transport,
    VariantChoice,
    View,
)
from unionmaze.app.state import State
from unionmaze.app.views import canvas, cost, inside, picture, tables
from unionmaze.app.views.status import status_of
from unionmaze.drawing.scene import Scene
from unionmaze.errors import SettingError
from unionmaze.generators import GENERATORS, why_unfit
from unionmaze.grids import SHAPES
from unionmaze.solvers import SOLVERS


def view_of(state: State, scene: Scene, is_navigating: bool) -> View:
    shape, tool, variant = state.board.grid.shape, state.tool, state.panel.variant
    return View(
        palette=canvas.PALETTE,
        pattern=canvas.pattern_of(shape),
        doorways=scene.doorways,
        framing=canvas.framing_of(state.viewport),
        overlay=picture.overlay(state, scene),
        sheet=picture.sheet(state),
        input=canvas.input_of(state),
        zoom=canvas.zoom_of(state),
        legend=picture.legend(scene),
        form=_form(state),
        status=status_of(state),
        problem=_problem(state),
        transport=_transport(state),
        tool=ToolBar(
            name=tool.name, hidesTimeline=tool.hides_timeline, canUndo=state.history.can_undo
        ),
        exports=Exports(
            whyNoText="" if shape.is_rectilinear else "Only a maze of squares can be text."
        ),
        address=None if is_navigating else _address(state),
        mazeLink=state.shown.link or "",
        lookLink=write_look(state, with_moving_step=True),
        panel=state.panel.tab,
        variant=VariantChoice(union=variant.union, compress=variant.compress),
        forest=inside.forest_of(state),
        forestNote=inside.why_no_forest(state),
        code=inside.code_of(state),
        chart=cost.chart_of(state),
        standings=cost.standings_of(state),
        comparison=tables.comparison_of(state.shown) if state.panel.tab == "compare" else [],
        figures=tables.figures_of(state.shown) if state.panel.tab == "stats" else [],
    )


def _address(state: State) -> Address | None:
    shown = state.shown
    if isinstance(state.problem, LinkError):
        return None
    return Address(link=shown.link + write_look(state) if shown.link else "", entry=shown.entry)


def _problem(state: State) -> Problem | None:
    problem = state.problem or state.form.problem
    if not isinstance(problem, SettingError):
        return Problem(text=str(problem), setting="") if problem else None
    label = LABELS.get(problem.setting, problem.setting.capitalize())
    return Problem(text=problem.labelled(label), setting=problem.setting)


def _transport(state: State) -> Transport:
    playhead = state.shown.playhead
    return Transport(
        step=playhead.number,
        length=playhead.length,
        isPlaying=playhead.is_playing,
        whyNot=why_no_timeline(state.shown),
        caption=playhead.frame.caption if playhead.frame else "",
    )


def _form(state: State) -> Form:
    recipe, outline = state.board.recipe, state.shown.outline
    carver = GENERATORS[recipe.method.algorithm]
    only_squares = f"not with {carver.label}" if carver.needs_rectangle else ""
    return Form(
        texts={**state.form.texts, "solver": state.preferences.solver},
        menus=_menus(state, only_squares),
        seed=recipe.seed,
        usesColumns=recipe.layout.shape.uses_columns,
        mask=outline.name if outline else "",
        whyNoMask=only_squares,
    )


def _menus(state: State, only_squares: str) -> dict[str, list[MenuItem]]:
    def item(name: str, label: str, note: str = "", why_not: str = "") -> MenuItem:
        return MenuItem(name=name, label=label, note=note, whyNot=why_not)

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
            item(name, carver.label, carver.description, why_unfit(name, state.board.grid))
            for name, carver in GENERATORS.items()
        ],
        "solver": [
            item(name, solver.label, solver.description) for name, solver in SOLVERS.items()
        ],
    }
