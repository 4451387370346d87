"""Events that export the maze. The formats are fetched when first needed."""

import re
from typing import NotRequired, TypedDict

from unionmaze.app.form import as_a_link_has_it
from unionmaze.app.packs import require
from unionmaze.app.protocol import Effect
from unionmaze.app.state import News, State
from unionmaze.errors import MazeError
from unionmaze.jobs import Job
from unionmaze.link import read_number

LONGEST_SITE = 200

# An address that another person's phone could not open.
_PRIVATE_HOST = re.compile(
    r"[^.]*|.*\.(local|localhost|internal|lan)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+"
)


class ExportChoices(TypedDict):
    """The dialog's fields, named as in Options."""

    solution: NotRequired[bool]
    black_only: NotRequired[bool]
    thickness: NotRequired[float]
    paper: NotRequired[str]
    title: NotRequired[str]
    count: NotRequired[str]
    per_page: NotRequired[int]
    grow: NotRequired[bool]
    answers: NotRequired[bool]


def export(state: State, kind: str, choices: ExportChoices, address: str = "") -> Job[None]:
    """`kind` is a format, or "book"."""
    require("files", *(["pdf"] if kind in ("pdf", "book") else []))
    return _export(state, kind, choices, public_site(address))


def _export(state: State, kind: str, choices: ExportChoices, site: str) -> Job[None]:
    from unionmaze.formats import writing
    from unionmaze.formats.options import Options

    board, solved = state.board_in_view, None if state.open_lab else state.shown.solved
    count = read_number(as_a_link_has_it("count", choices.get("count", "1")))
    options = Options(**{**choices, "count": count, "site": site})  # type: ignore[arg-type]
    if kind == "book":
        from unionmaze.formats.book import write_book

        kind, ending = "pdf", f"-book-of-{options.count}.pdf"
        content = yield from write_book(board, options)
    else:
        ending = f"-solved.{kind}" if options.solution else f".{kind}"
        way = solved.solution.way if solved else None
        content = yield from writing.export(board, kind, options, way)
    name = writing.file_name(board.recipe, ending)
    state.effects.append((Effect(do="save", name=name, type=writing.MEDIA_TYPES[kind]), content))
    state.news = News(f"Saved {name}.")


def export_on_the_original(state: State) -> Job[None]:
    reading, board, solved = state.reading_in_view, state.board, state.shown.solved
    if not reading or not reading.original:
        raise MazeError("This maze was not read from a picture.")
    way = (solved and solved.solution.way) or (yield from board.solve()).way
    if not way:
        raise MazeError("There is no way from the start to the end to draw.")
    content = yield from reading.original.with_way(board, way)
    name = f"{reading.name.rpartition('.')[0] or 'maze'}-solved.png"
    state.effects.append((Effect(do="save", name=name, type="image/png"), content))
    state.news = News(f"Saved {name}.")


def public_site(address: str) -> str:
    """The page's address if a QR code could lead to it, else nothing.

    >>> public_site("https://example.org/maze/?from=mail#v=1"), public_site("http://127.0.0.1:80/")
    ('https://example.org/maze/', '')
    """
    parts = re.match(r"https?://([^/:?#@]+)(:\d+)?/[^?#]*", address)
    is_public = parts and len(parts[0]) < LONGEST_SITE and not _PRIVATE_HOST.fullmatch(parts[1])
    return parts[0] if parts and is_public else ""
