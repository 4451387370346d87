"""The state as plain data for the page to mirror."""

from unionmaze.common.errors import SettingError
from unionmaze.core.generators import GENERATORS, why_unfit
from unionmaze.core.grids import SHAPES
from unionmaze.core.grids.stencils import READY_MADE
from unionmaze.core.solvers import SOLVERS
from unionmaze.drawing.scene import Scene
from unionmaze.page.actions.panels import racers
from unionmaze.page.actions.transport import why_no_timeline
from unionmaze.page.address import LinkError, plain_link, write_look
from unionmaze.page.form import LABELS
from unionmaze.page.protocol import (
    Address,
    Exports,
    Form,
    MenuItem,
    Mode,
    Problem,
    ToolBar,
    Transport,
    View,
)
from unionmaze.page.state import State
from unionmaze.page.views import canvas, cost, inside, picture, sandbox, tables
from unionmaze.page.views.reading import reading_of
from unionmaze.page.views.status import status_of

SLIDES_OFFERED = 120


def view_of(state: State, scene: Scene, is_navigating: bool) -> View:
    view = _usual_view(state, scene, is_navigating)
    if not state.open_lab:
        return view
    from unionmaze.page.views.lab import in_lab

    return in_lab(view, state, state.open_lab, scene)


def _usual_view(state: State, scene: Scene, is_navigating: bool) -> View:
    shape, tool, box = scene.grid.shape, state.tool, state.open_sandbox
    tab = state.open_tab
    return View(
        palette=canvas.PALETTE,
        pattern=canvas.pattern_of(shape),
        doorways=scene.doorways,
        framing=canvas.framing_of(state.viewport, has_walls=not state.shows_fine_tiles),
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
            whyNoText="" if shape.is_rectilinear else "Only a maze of squares can be text or CSV.",
            hasSteps=bool(box) or not why_no_timeline(state.shown),
            isAtAStep=bool(box) or not state.playhead.is_over,
            slides=_slides_offered(state),
        ),
        reading=reading_of(state),
        address=None if is_navigating else _address(state),
        plainLink=plain_link(state),
        lookLink=write_look(state, with_moving_step=True),
        mode=Mode(
            view=state.view,
            layout=state.view,
            isPresenting=state.is_presenting,
            isPractising=bool(state.practice),
        ),
        sandbox=sandbox.text_of(box) if box else None,
        runningLine=sandbox.running_line(box) if box else None,
        lab=None,
        verdict=None,
        output="",
        panel=tab,
        variants=inside.variants_of(state),
        panes=inside.panes_of(state),
        holders=inside.holders_of(state),
        forestNote=inside.why_no_forest(state),
        listing=inside.listing_shown(state),
        code=inside.code_shown(state),
        chart=cost.chart_of([*racers(state).values()]) if tab == "cost" else None,
        standings=cost.standings_of(state) if tab == "cost" else None,
        comparison=tables.comparison_of(state) if tab == "compare" else [],
        figures=tables.figures_of(state.shown) if tab == "stats" else [],
    )


def _slides_offered(state: State) -> tuple[int, int]:
    """All of a short run; else from where the playhead is."""
    playhead = state.playhead
    is_short = playhead.length <= SLIDES_OFFERED or playhead.is_over or playhead.is_playing
    first = 0 if is_short else playhead.number
    return first, min(playhead.length, first + SLIDES_OFFERED)


def _address(state: State) -> Address:
    entry = (state.open_sandbox or state.open_lab or state.shown).entry
    # The browser keeps a draft, so the address need not change with every keystroke.
    link = state.open_lab.link(with_draft=False) if state.open_lab else plain_link(state)
    if isinstance(state.problem, LinkError):
        return Address(link=None, entry=entry)
    return Address(link=link and link + write_look(state), entry=entry)


def _problem(state: State) -> Problem | None:
    if state.open_sandbox and not state.problem:
        return sandbox.problem_in(state.open_sandbox)
    problem = state.problem or state.form.problem
    if not isinstance(problem, SettingError):
        return Problem(text=str(problem), setting="") if problem else None
    label = LABELS.get(problem.setting, problem.setting.capitalize())
    return Problem(text=problem.labelled(label), setting=problem.setting)


def _transport(state: State) -> Transport:
    playhead = state.playhead
    return Transport(
        step=playhead.number,
        length=playhead.length,
        isPlaying=playhead.is_playing,
        whyNot="" if state.open_sandbox else why_no_timeline(state.shown),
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
        outlines=list(READY_MADE),
        level=state.shown.level,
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
