"""A maze as a file of any kind."""

import os
from contextlib import suppress
from pathlib import Path

from unionmaze.board import Board
from unionmaze.drawing.figure import figure_of
from unionmaze.drawing.png import png_of
from unionmaze.drawing.scene import scene_of
from unionmaze.drawing.svg import svg_of
from unionmaze.errors import MazeError, one_of, quoted
from unionmaze.formats.maze_json import write_json
from unionmaze.formats.options import Options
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


def export(board: Board, kind: str, options: Options, way: Way | None = None) -> Job[bytes]:
    """With `options.solution`, the way is drawn: this one if given, else a shortest."""
    one_of("format", kind, MEDIA_TYPES)
    way = (way or (yield from board.solve()).way) if options.solution else None
    if kind == "json":
        return write_json(board, way).encode()
    if kind == "txt":
        return (yield from write_text(board, way)).encode()
    scene = yield from (yield from scene_of(board)).with_way(way)
    if kind == "pdf":
        from unionmaze.formats.book import write_sheet  # The page fetches this only when needed.

        return (yield from write_sheet(board, scene, options))
    figure = yield from figure_of(scene, options.style)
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
