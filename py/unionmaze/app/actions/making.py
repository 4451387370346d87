"""Events that put another maze on screen.

Each prepares the new maze in slices and changes the state only at the very end, so that a refusal
or a cancellation leaves the old maze as it was.
"""

from dataclasses import replace

from unionmaze.app import messages
from unionmaze.app.actions.transport import record
from unionmaze.app.form import Form
from unionmaze.app.run import Run
from unionmaze.app.state import State
from unionmaze.board import Board, grid_for
from unionmaze.chance import fresh_seed
from unionmaze.errors import SettingError
from unionmaze.generators.policies import unused_numbers
from unionmaze.grids.stencils import Stencil, from_mask
from unionmaze.jobs import Job
from unionmaze.settings import ALL_STANDING, Settings


def set_fields(state: State, texts: dict[str, str]) -> Job[None]:
    """Show the effect of a changed setting at once, on the same seed."""
    state.form.texts.update(texts)
    return _follow_form(state, texts)


def _follow_form(state: State, texts: dict[str, str]) -> Job[None]:
    state.form.texts.update(texts)  # Again: a job ahead in the line may have reset the form.
    old = state.board
    board, stencil = yield from _board_from_form(state, old.settings.seed, blank=old.is_blank)
    if replace(board.settings, walls=old.settings.walls) != old.settings:
        yield from present(state, board)
        state.stencil = stencil


def generate(state: State) -> Job[None]:
    board, stencil = yield from _board_from_form(state, fresh_seed(), blank=False)
    yield from present(state, board, animate=state.animate)
    state.stencil = stencil


def restart(state: State) -> Job[None]:
    old = state.board
    board = yield from board_like(old, replace(old.settings, mask=_outline(old)), blank=True)
    state.put_tool_down()
    yield from present(state, board)
    reset_form(state)


def reset_form(state: State) -> None:
    """Take back what is typed in the form but is not true of the maze."""
    typed, settings = state.form.texts, state.board.settings
    state.form = Form(settings)
    if typed["seed"].strip() == str(settings.seed):
        state.form.texts["seed"] = typed["seed"]
    for name in unused_numbers(settings.policy):
        state.form.texts[name] = typed[name]


def present(state: State, board: Board, animate: bool = False) -> Job[None]:
    """Carve the board, and make it the maze on screen."""
    yield from _show(state, (yield from board.carve()), animate)


def _show(state: State, board: Board, animate: bool) -> Job[None]:
    geometry = yield from state.geometry_for(board.grid)
    run = Run(board.step_count + 1)
    obstacle = messages.why_not_animated(board, board.step_count) if animate else ""
    if animate and not obstacle:
        yield from record(run, board, state.watched_variant)
        run.play()

    if not _same_layout(board.settings, state.board.settings):
        state.viewport.fit(board.grid.shape)
        state.cursor = state.gesture = None
    state.geometry = geometry
    state.replace_walls(board, run)
    state.show_solution(None)
    state.message = f"{messages.made(board, state.scene)} {obstacle}".strip()


def _board_from_form(state: State, seed: int, blank: bool) -> Job[tuple[Board, Stencil | None]]:
    """The board that the form asks for, with the present mask fitted to it; and that stencil."""
    old, form, stencil = state.board, state.form, state.stencil
    form.problem = None
    try:
        settings, mask = form.settings(seed), _outline(old)
        if mask and not _same_layout(settings, old.settings):
            stencil = stencil or from_mask(old.grid.shape, mask)
            mask = yield from stencil.mask(settings.layout)
        return (yield from board_like(old, replace(settings, mask=mask), blank)), stencil
    except SettingError as problem:
        form.problem = problem
        raise


def board_like(old: Board, settings: Settings, blank: bool, carry_ends: bool = True) -> Job[Board]:
    """An uncarved board for the settings, which keeps what it can of the old one."""
    settings = replace(settings, walls=ALL_STANDING if blank else None)
    grid = yield from grid_for(settings, like=old)
    if carry_ends:
        start, end = old.ends_on(grid)
        settings = replace(settings, start=start, end=end)
    return Board(settings, grid)


def _outline(board: Board) -> bytes | None:
    """The mask that the next maze keeps. That of a file of free tiles is only its corridors."""
    walls = board.settings.saved_walls
    return None if walls and 0 not in walls else board.settings.mask


def _same_layout(a: Settings, b: Settings) -> bool:
    return (a.shape, a.rows, a.columns) == (b.shape, b.rows, b.columns)


def adopt(state: State, board: Board) -> Job[None]:
    """Show a finished maze from elsewhere, and forget what belonged to the one before."""
    yield from _show(state, board, animate=False)
    state.put_tool_down()
    state.form = Form(board.settings)
    state.stencil, state.earlier_masks = None, []
