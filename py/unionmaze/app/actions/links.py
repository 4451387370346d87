"""Opens the maze of a link, and shows it as the link asks."""

from dataclasses import replace

from unionmaze.app.actions.transport import why_no_timeline
from unionmaze.app.address import LinkError, Look, read_look
from unionmaze.app.form import Form
from unionmaze.app.shown import Shown, shown_of, with_solution
from unionmaze.app.state import State
from unionmaze.board import grid_for, make_board
from unionmaze.errors import MazeError
from unionmaze.jobs import Job
from unionmaze.link import read_fields, split_link
from unionmaze.recipe import MOST_CELLS_IN_PAGE


def open_link(state: State, link: str, entry: str = "") -> Job[None]:
    """`entry` is given when the browser has gone back or forward to one."""
    state.form.pending.clear()
    state.form.follow(state.board.recipe)
    return _open(state, link, entry)


def note_copy(state: State, link: str) -> None:
    state.copied_link = link


def _open(state: State, link: str, entry: str) -> Job[None]:
    shown = state.shown.unwatched() if entry and entry == state.shown.entry else None
    shown = shown or state.history.find(entry)
    try:
        fields = split_link(link)
        look = read_look(fields)
        if not shown:
            recipe = yield from read_fields(fields, MOST_CELLS_IN_PAGE)
            grid = yield from grid_for(recipe, like=state.board)
            shown = yield from shown_of((yield from make_board(recipe, grid)))
    except MazeError as problem:
        raise LinkError(f"This link cannot be opened. {problem}") from None
    # A maze that is too big for a link has no look written down, and keeps the one that it had.
    if link.strip("#") or shown.link:
        shown = yield from _as_asked(shown, look, animate=state.preferences.animate and not entry)

    adopt(state, shown, entry=entry)
    state.panel = look.panel
    if shown.solved:
        state.preferences.solver = shown.solved.solution.solver


def _as_asked(shown: Shown, look: Look, animate: bool) -> Job[Shown]:
    if not look.solver:
        shown = replace(shown, solved=None)
    elif not shown.solved or shown.solved.solution.solver != look.solver:
        shown = yield from with_solution(shown, look.solver)

    playhead, variant = shown.playhead, None if shown.solved else look.panel.watched
    if why_no_timeline(shown):
        return shown
    if look.step is not None:
        timeline = yield from playhead.open(variant)
        if timeline.recording:  # To its end: one that is given up is numbered in another way.
            yield from timeline.recording.record()
        yield from playhead.go(timeline, (yield from timeline.cue(look.step)))
    elif shown.solved and animate:
        yield from playhead.play((yield from playhead.open(variant)))
    return shown


def adopt(state: State, shown: Shown, news: str = "", entry: str = "") -> None:
    """Show a maze from elsewhere, and forget what belonged to the one before."""
    if entry:
        state.show(replace(shown, entry=entry))
    else:
        state.show_another(shown, news)
    state.put_tool_down()
    pending, state.form = state.form.pending, Form(shown.board.recipe)
    state.form.type_in(pending)
