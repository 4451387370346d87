"""Events that open a maze file or export one."""

import re
from typing import Any

from unionmaze.app.actions import links
from unionmaze.app.actions.making import adopt
from unionmaze.app.state import State
from unionmaze.errors import MazeError
from unionmaze.formats import writing
from unionmaze.formats.options import Options
from unionmaze.formats.readers.picture import Greys, check_png
from unionmaze.formats.readers.sketch import Opened
from unionmaze.formats.reading import BYTE_LIMIT, is_png, open_maze, read_picture
from unionmaze.jobs import Job
from unionmaze.link import read_number
from unionmaze.settings import PAGE_CELL_LIMIT

TOO_BIG_FOR_A_LINK = "This maze is too big for a link"

_LINK = re.compile(rb"\s*(https?://\S*|file:\S*)?#\w+=\S*\s*")
# An address that another person's phone could not open.
_PRIVATE_HOST = re.compile(
    r"[^.]*|.*\.(local|localhost|internal|lan)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+"
)


def open_file(state: State, name: str, payload: bytes) -> Job[None]:
    if len(payload) < 200_000 and _LINK.fullmatch(payload):
        yield from links.open_link(state, payload.decode(errors="replace"))
    else:
        yield from _open(state, name, _read(state, name, payload))


def _read(state: State, name: str, payload: bytes) -> Job[Opened | None]:
    if is_png(payload) and len(payload) <= BYTE_LIMIT:
        # The browser unpacks it, and answers with `open_pixels`.
        check_png(payload)
        state.effects.append({"do": "decode", "name": name, "content": payload})
        return None
    return (yield from open_maze(payload, PAGE_CELL_LIMIT))


def open_pixels(state: State, name: str, payload: bytes, width: int) -> Job[None]:
    return _open(state, name, read_picture(Greys(payload, width), PAGE_CELL_LIMIT))


def _open(state: State, name: str, reading: Job[Opened | None]) -> Job[None]:
    name = name if len(name) <= 60 else f"{name[:59]}…"
    try:
        opened = yield from reading
    except MazeError as problem:
        raise MazeError(f"Cannot open {name}. {problem}") from None
    if opened:
        yield from adopt(state, opened.board)
        size = f"{opened.board.settings.rows}×{opened.board.settings.columns}"
        notes = [f"Opened {name} ({size}).", opened.note]
        notes += [] if state.link else [f"{TOO_BIG_FOR_A_LINK}; Share gives you a file instead."]
        state.message = " ".join(filter(None, notes))


def share(state: State) -> Job[None]:
    if state.link:
        state.effects.append({"do": "copy", "link": state.link})
    else:
        yield from export(state, "json", {})
        state.message = f"{TOO_BIG_FOR_A_LINK}, so here is a file to send. {state.message}"


def export(state: State, kind: str, choices: dict[str, Any], address: str = "") -> Job[None]:
    """`choices` are the dialog's fields, named as in Options. `kind` is a format, or "book"."""
    board, settings = state.board, state.board.settings
    for name in choices.keys() & {"count", "per_page"}:
        choices[name] = read_number(choices[name].strip())
    options = Options(**choices, site=public_site(address))
    if kind == "book":
        from unionmaze.formats.book import write_book  # The page fetches this only when needed.

        kind, ending = "pdf", f"-book-of-{options.count}.pdf"
        content = yield from write_book(board, options)
    else:
        ending = f"-solved.{kind}" if options.solution else f".{kind}"
        content = yield from writing.export(
            board, kind, options, state.solution and state.solution.way
        )
    name = writing.file_name(settings, ending)
    state.effects.append(
        {"do": "save", "name": name, "type": writing.MEDIA_TYPES[kind], "content": content}
    )
    state.message = f"Saved {name}."


def public_site(address: str) -> str:
    """The page's address if a QR code could lead to it, else nothing.

    >>> public_site("https://example.org/maze/?from=mail#v=1"), public_site("http://127.0.0.1:80/")
    ('https://example.org/maze/', '')
    """
    parts = re.match(r"https?://([^/:?#@]+)(:\d+)?/[^?#]*", address)
    return (
        parts[0] if parts and len(parts[0]) < 200 and not _PRIVATE_HOST.fullmatch(parts[1]) else ""
    )
