"""A maze as a file of any kind."""

import os
from contextlib import suppress
from pathlib import Path

from unionmaze.board import Board
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.png import png_of
from unionmaze.drawing.scene import scene_of
from unionmaze.drawing.svg import svg_of
from unionmaze.errors import MazeError, one_of, quoted
from unionmaze.formats.maze_json import write_json
from unionmaze.formats.options import Options, Tell
from unionmaze.formats.text import write_text
from unionmaze.jobs import Job
from unionmaze.recipe import Recipe
from unionmaze.solvers.way import Way

MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "txt": "text/plain",
    "json": "application/json",
}
NO_WAY = "There is no way from the start to the end, so none is drawn."


def export(
    board: Board, kind: str, options: Options, tell: Tell, way: Way | None = None
) -> Job[bytes]:
    """With `options.solution`, the way is drawn: this one if given, else a shortest.

    `kind` is a format; or "sheet", for the PDF's page as SVG.
    """
    one_of("format", kind, (*MEDIA_TYPES, "sheet"))
    way = (way or (yield from board.solve()).way) if options.solution else None
    if options.solution and not way:
        tell(NO_WAY)
    if kind == "json":
        return write_json(board, way).encode()
    if kind == "txt":
        return (yield from write_text(board, way)).encode()
    scene = yield from (yield from scene_of(board)).with_way(way)
    if kind in ("pdf", "sheet"):
        # The page fetches these only when needed.
        from unionmaze.drawing.pdf import Document
        from unionmaze.formats.books.book import lone_sheet

        page = yield from lone_sheet(board, scene, options, tell)
        if kind == "sheet":
            return (yield from svg_of(page, unit=1)).encode()
        document = Document(options.title)
        yield from document.add_page(page)
        return (yield from document.finished())
    figure = yield from figure_of(scene, options.look)
    return (yield from png_of(figure)) if kind == "png" else (yield from svg_of(figure)).encode()


def file_name(recipe: Recipe, ending: str) -> str:
    """
    >>> file_name(Recipe(seed=7), ".svg")
    'maze-16x20-seed-7.svg'
    """
    shape = recipe.layout.shape
    kind = "" if shape.is_rectilinear else f"{shape.name}-"
    size = f"x{shape.columns}" if shape.uses_columns else "-rings"
    return f"maze-{kind}{shape.rows}{size}-seed-{recipe.seed}{ending}"


def kind_of(path: str | os.PathLike[str]) -> str:
    kind = Path(path).suffix[1:].lower() if isinstance(path, str | os.PathLike) else ""
    if kind not in MEDIA_TYPES:
        endings = ", ".join(f".{each}" for each in MEDIA_TYPES)
        raise MazeError(f"The file’s name must end in one of {endings}; not {quoted(str(path))}.")
    return kind


def save(path: str | os.PathLike[str], content: bytes) -> None:
    """Write the whole file, or leave what was there."""
    draft = ""
    try:
        target = Path(os.path.realpath(path))
        draft = str(target.with_name(f".unionmaze-{os.urandom(6).hex()}.part"))
        Path(draft).write_bytes(content)
        os.replace(draft, target)
    except (OSError, ValueError) as error:
        raise MazeError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from None
    finally:
        with suppress(OSError):
            os.remove(draft)
