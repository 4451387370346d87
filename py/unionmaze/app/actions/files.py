"""Events that open a maze file or export one. The formats are fetched when first needed."""

import re
from typing import TYPE_CHECKING, NotRequired, TypedDict

from unionmaze.app.actions import lab, links, sandbox
from unionmaze.app.form import as_a_link_has_it
from unionmaze.app.packs import require
from unionmaze.app.protocol import Effect
from unionmaze.app.shown import shown_of
from unionmaze.app.state import News, State
from unionmaze.errors import MazeError
from unionmaze.jobs import Job
from unionmaze.link import LONGEST_READ, read_number
from unionmaze.recipe import MOST_CELLS_IN_PAGE
from unionmaze.wording import sentences

if TYPE_CHECKING:
    from unionmaze.formats.readers.sketch import Opened

LONGEST_NAME = 60
LONGEST_SITE = 200

_LINK = re.compile(rb"\s*((https?://|file:)[^\s#]*)?#\w+=\S*\s*")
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


def open_file(state: State, name: str, payload: bytes) -> Job[None] | None:
    if len(payload) < 2 * LONGEST_READ and _LINK.fullmatch(payload):
        return links.open_link(state, payload.decode(errors="replace"))
    require("files")
    from unionmaze.formats.reading import plain_text

    if name.lower().endswith(".py"):
        code = plain_text(payload) + "\n"
        if state.open_lab or lab.exercises_in(code):
            lab.open_code(state, _shortened(name), code)
            return None
    if state.open_sandbox:
        return sandbox.open_operations(state, _shortened(name), plain_text(payload))
    return _open(state, name, _read(state, name, payload))


def _read(state: State, name: str, payload: bytes) -> Job["Opened | None"]:
    from unionmaze.formats.readers.picture import check_png
    from unionmaze.formats.reading import BYTE_LIMIT, is_png, open_maze

    if is_png(payload) and len(payload) <= BYTE_LIMIT:
        # The browser unpacks it, and answers with `open_pixels`.
        check_png(payload)
        state.effects.append((Effect(do="decode", name=name, type="image/png"), payload))
        return None
    return (yield from open_maze(payload, MOST_CELLS_IN_PAGE))


def open_pixels(state: State, name: str, payload: bytes, width: int) -> Job[None]:
    require("files")
    from unionmaze.formats.readers.picture import Greys
    from unionmaze.formats.reading import read_picture

    return _open(state, name, read_picture(Greys(payload, width), MOST_CELLS_IN_PAGE))


def _open(state: State, name: str, reading: Job["Opened | None"]) -> Job[None]:
    name = _shortened(name)
    try:
        opened = yield from reading
    except MazeError as problem:
        raise MazeError(f"Cannot open {name}. {problem}") from None
    if opened:
        shape = opened.board.grid.shape
        news = sentences(f"Opened {name} ({shape.rows}×{shape.columns}).", opened.note)
        links.adopt(state, (yield from shown_of(opened.board)), news)


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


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


def public_site(address: str) -> str:
    """The page's address if a QR code could lead to it, else nothing.

    >>> public_site("https://example.org/maze/?from=mail#v=1"), public_site("http://127.0.0.1:80/")
    ('https://example.org/maze/', '')
    """
    parts = re.match(r"https?://([^/:?#@]+)(:\d+)?/[^?#]*", address)
    is_public = parts and len(parts[0]) < LONGEST_SITE and not _PRIVATE_HOST.fullmatch(parts[1])
    return parts[0] if parts and is_public else ""
