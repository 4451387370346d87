"""Opens the maze of a link, and shows it as the link asks."""

from collections.abc import Collection

from unionmaze.app.actions import panels, transport
from unionmaze.app.actions.making import adopt, reset_form
from unionmaze.app.actions.solving import show_solved
from unionmaze.app.state import State
from unionmaze.board import Board, grid_for
from unionmaze.disjoint_set import UNION_RULES
from unionmaze.errors import MazeError, one_of, whole_number
from unionmaze.jobs import Job
from unionmaze.link import VIEW_FIELDS, read_fields, read_number, split_link
from unionmaze.settings import PAGE_CELL_LIMIT
from unionmaze.solvers import SOLVERS


def open_link(state: State, link: str) -> Job[None]:
    try:
        fields = split_link(link)
        view = {name: fields[name] for name in VIEW_FIELDS if name in fields}
        step = _read_view(view)
        settings = read_fields(fields, PAGE_CELL_LIMIT)
        board = Board(settings, (yield from grid_for(settings)))
    except MazeError as problem:
        reset_form(state)
        raise MazeError(f"This link cannot be opened. {problem}") from None
    yield from adopt(state, (yield from board.carve()))

    if view:
        panels.open_panel(state, view.get("panel", ""))
        panels.choose_variant(state, view.get("union", "size"), view.get("compress") != "off")
    if "solver" in view:
        state.solver = view["solver"]
        yield from show_solved(state, animate=state.animate and step is None)
    if step is not None:
        yield from transport.seek(state, step)
    # The view stays in the address until the maze changes, so that Reload and Back return to it.
    state.link = state.link and "&".join([state.link, *map("=".join, view.items())])


def _read_view(view: dict[str, str]) -> int | None:
    """Check every field of the view, and give its step."""
    choices: dict[str, Collection[str]] = {
        "panel": panels.PANELS,
        "union": UNION_RULES,
        "compress": ("on", "off"),
        "solver": SOLVERS,
    }
    for name in choices.keys() & view.keys():
        one_of(name, view[name], choices[name])
    return whole_number("step", read_number(view["step"]), 0, 10**9) if "step" in view else None
