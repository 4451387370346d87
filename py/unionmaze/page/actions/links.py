"""Opens the maze of a link, and shows it as the link asks."""

from contextlib import suppress
from dataclasses import replace

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.core.board import grid_for, make_board
from unionmaze.core.link import FIELDS, read_fields, split_link
from unionmaze.core.recipe import MOST_CELLS_IN_PAGE
from unionmaze.page.actions.lab import the_lab
from unionmaze.page.actions.sandbox import replace_all
from unionmaze.page.actions.transport import why_no_timeline
from unionmaze.page.address import LinkError, Look, read_look, read_setup
from unionmaze.page.form import Form
from unionmaze.page.history import new_entry
from unionmaze.page.sandbox import Setup, sandbox_of
from unionmaze.page.shown import Shown, shown_of, with_solution
from unionmaze.page.state import News, State
from unionmaze.unionfind.variants import Variant


def open_link(state: State, link: str, entry: str = "") -> Job[None]:
    """`entry` is given when the browser has gone back or forward to one."""
    with suppress(MazeError):
        if split_link(link).get("view") == "lab":
            the_lab(state)
    state.awaited_picture = 0
    state.form.pending.clear()
    state.form.follow(state.board.recipe)
    return _open(state, link, entry)


def note_copy(state: State, link: str) -> None:
    state.news = News("The link is copied.", of_link=link)


def _open(state: State, link: str, entry: str) -> Job[None]:
    try:
        fields = split_link(link)
        look = read_look(fields)
        if look.view == "sandbox":
            yield from _open_sandbox(state, read_setup(fields), look, entry)
        elif look.view == "lab":
            yield from _open_lab(state, fields, entry)
        else:
            yield from _open_maze(state, fields, look, entry)
    except MazeError as problem:
        raise LinkError(f"This link cannot be opened. {problem}") from None
    state.is_presenting = look.is_presenting and look.view != "lab"


def _open_sandbox(state: State, setup: Setup, look: Look, entry: str) -> Job[None]:
    n, text, is_own = state.history.sandboxes.get(entry, (setup.n, setup.text, False))
    new = replace((yield from sandbox_of(setup._replace(n=n, text=text))), is_own=is_own)
    if look.step is not None:
        yield from new.playhead.go(new.timeline, (yield from new.timeline.cue(look.step)))
    if entry:
        state.show_sandbox(replace(new, entry=entry))
        state.earlier_setups = []
        state.turn_to("sandbox")
    else:
        replace_all(state, new)
    variant = state.panel.variant._replace(textbook=setup.variant.textbook)
    state.panel = state.panel._replace(variant=variant)


def _open_lab(state: State, fields: dict[str, str], entry: str) -> Job[None]:
    from unionmaze.page.lab import read_work

    lab, (exercise, guest) = the_lab(state), read_work(fields)
    maze = {name: text for name, text in fields.items() if name in FIELDS}
    is_another = maze and maze != split_link(state.shown.link or "")
    shown = (yield from _maze_of(state, maze)) if is_another else None
    lab.choose(exercise)
    lab.show(guest)
    lab.entry = entry or new_entry()
    state.turn_to("lab")
    if shown:
        adopt(state, shown)


def _maze_of(state: State, fields: dict[str, str]) -> Job[Shown]:
    recipe = yield from read_fields(fields, MOST_CELLS_IN_PAGE)
    grid = yield from grid_for(recipe, like=state.board)
    return (yield from shown_of((yield from make_board(recipe, grid))))


def _open_maze(state: State, fields: dict[str, str], look: Look, entry: str) -> Job[None]:
    shown = state.shown.unwatched() if entry and entry == state.shown.entry else None
    shown = shown or state.history.find(entry)
    # Turning to the sandbox and back makes two entries of one name, which may since differ.
    if not shown or (shown.link and not split_link(shown.link).items() <= fields.items()):
        shown = yield from _maze_of(state, fields)
    # A maze that is too big for a link has no look written down, and keeps the one that it had.
    if fields or shown.link:
        shown = yield from _as_asked(shown, look, animate=state.preferences.animate and not entry)

    state.turn_to("maze")
    adopt(state, shown, entry=entry)
    if not state.news.offers_undo:  # From a link, the way back is Back.
        state.history.forget_undo()
    # A link that has the forest closed seldom says anything of the variant.
    has_variant = look.panel.watched or look.panel.variant != Variant()
    state.panel = look.panel if has_variant else state.panel._replace(tab=look.panel.tab)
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
    if state.open_sandbox:
        state.turn_to("maze")
    if entry:
        state.show(replace(shown, entry=entry))
    else:
        state.show_another(shown, news)
    state.put_tool_down()
    pending, state.form = state.form.pending, Form(shown.board.recipe)
    state.form.type_in(pending)
