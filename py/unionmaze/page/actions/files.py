"""Events that export the maze. The formats are fetched when first needed."""

import re
from typing import TYPE_CHECKING, NotRequired, TypedDict

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.common.wording import sentences
from unionmaze.page.form import typed_number
from unionmaze.page.packs import require
from unionmaze.page.protocol import Effect, Previewed
from unionmaze.page.state import News, State

if TYPE_CHECKING:
    from unionmaze.printing.books.book import Book
    from unionmaze.printing.options import Options

PRINTED_IN_A_FRAME = "If nothing could be printed, the site round this page forbids that."
SVG = "image/svg+xml"
MOST_CELLS_PREVIEWED = 10_000
LONGEST_SITE = 200

# An address that another person's phone could not open.
_PRIVATE_HOST = re.compile(
    r"[^.]*|.*\.(local|localhost|internal|lan)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+"
)


class ExportChoices(TypedDict):
    """The dialog's fields, named as in Options."""

    solution: NotRequired[bool]
    black_only: NotRequired[bool]
    rounded: NotRequired[bool]
    thickness: NotRequired[float]
    ends: NotRequired[str]
    paper: NotRequired[str]
    title: NotRequired[str]
    count: NotRequired[str]
    grow: NotRequired[bool]
    sections: NotRequired[list[str]]
    names: NotRequired[str]
    level: NotRequired[str]
    seed: NotRequired[str]
    style: NotRequired[str]
    per_page: NotRequired[int]
    answers: NotRequired[bool]
    copyright: NotRequired[str]


def export(state: State, kind: str, choices: ExportChoices, address: str = "") -> Job[None]:
    """`kind` is a format; or "book", or "zip" for a book's pictures; or "print"."""
    require("files")
    if kind in ("pdf", "print", "book", "zip"):
        require("pdf")
    return _export(state, kind, _options(choices, address))


def _options(choices: ExportChoices, address: str) -> "Options":
    from unionmaze.printing.options import Options

    count, seed = typed_number(choices.get("count", "1")), typed_number(choices.get("seed", "0"))
    return Options(**{**choices, "count": count, "seed": seed, "site": public_site(address)})  # type: ignore[arg-type]


def _export(state: State, kind: str, options: "Options") -> Job[None]:
    from unionmaze.exporting import export as writing

    board, notes = state.board_in_view, dict[str, None]()
    if kind in ("book", "zip"):
        book = yield from _book(state, options)
        content = yield from book.as_zip() if kind == "zip" else book.as_pdf(notes.setdefault)
        notes[book.note] = None
        kind = "zip" if kind == "zip" else "pdf"
        name = writing.file_name(board.recipe, f"-book-of-{len(book.puzzles)}.{kind}")
        if options.sections or options.names is not None:
            name = f"mazes-{len(book.puzzles)}-seed-{options.seed}.{kind}"
    else:
        written = "sheet" if kind == "print" else kind
        content, is_solved = yield from writing.export(
            board, written, options, notes.setdefault, _way(state)
        )
        name = writing.file_name(board.recipe, f"-solved.{kind}" if is_solved else f".{kind}")
    if kind == "print":
        state.effects.append((Effect(do="print", name="", type=SVG), content))
        state.news = News(sentences(PRINTED_IN_A_FRAME if state.is_in_a_frame else "", *notes))
    else:
        media_type = writing.MEDIA_TYPES.get(kind, "application/zip")
        state.save(Effect(do="save", name=name, type=media_type), content, *notes)


def _way(state: State) -> list[int] | None:
    solved = None if state.open_lab else state.shown.solved
    return solved.solution.path if solved else None


def _book(state: State, options: "Options") -> Job["Book"]:
    """Its mazes are kept, so that the book that is made is the one that was previewed."""
    from unionmaze.printing.books.book import Book, plan, planning_key

    board = state.board_in_view
    key = board, planning_key(options)
    if not state.planned or state.planned[0] != key:
        state.planned = key, (yield from plan(board, options))
    return Book(state.planned[1], options)


def preview(
    state: State, page: int, is_book: bool, choices: ExportChoices, address: str = ""
) -> Job[None]:
    """One page, drawn as the PDF will draw it."""
    require("files", "pdf")
    return _preview(state, page, is_book, choices, address)


def _preview(
    state: State, page: int, is_book: bool, choices: ExportChoices, address: str
) -> Job[None]:
    from unionmaze.drawing.svg import svg_of
    from unionmaze.exporting import export as writing

    board, notes, count, content = state.board_in_view, dict[str, None](), 0, b""
    try:
        options = _options(choices, address)
        if is_book:
            book = yield from _book(state, options)
            count = book.page_count
            figure = yield from book.page((page - 1) % count, notes.setdefault)
            content = yield from svg_of(figure, unit=1)
        elif board.grid.cell_count <= MOST_CELLS_PREVIEWED:
            count = 1
            content, _ = yield from writing.export(
                board, "sheet", options, notes.setdefault, _way(state)
            )
        else:
            notes[f"A maze of over {MOST_CELLS_PREVIEWED:,} cells has no preview."] = None
    except MazeError as problem:  # Half-typed choices are no mistake yet.
        notes[str(problem)] = None
    facts = Previewed(page=(page - 1) % max(1, count) + 1, pageCount=count, note=sentences(*notes))
    state.effects.append((Effect(do="preview", name="", type=SVG, previewed=facts), content))


def export_on_the_original(state: State) -> Job[None]:
    reading, board, solved = state.reading_in_view, state.board, state.shown.solved
    if not reading or not reading.original:
        raise MazeError("This maze was not read from a picture.")
    way = (solved and solved.solution.path) or (yield from board.solve()).path
    if not way:
        raise MazeError("There is no path from the start to the end to draw.")
    content = yield from reading.original.with_path(board, way)
    name = f"{reading.name.rpartition('.')[0] or 'maze'}-solved.png"
    state.save(Effect(do="save", name=name, type="image/png"), content)


def public_site(address: str) -> str:
    """The page's address if a QR code could lead to it, else nothing.

    >>> public_site("https://example.org/maze/?from=mail#v=1"), public_site("http://127.0.0.1:80/")
    ('https://example.org/maze/', '')
    """
    parts = re.match(r"https?://([^/:?#@]+)(:\d+)?/[^?#]*", address)
    is_public = parts and len(parts[0]) < LONGEST_SITE and not _PRIVATE_HOST.fullmatch(parts[1])
    return parts[0] if parts and is_public else ""
