"""The command `solve`."""

import json
import re
from argparse import Namespace
from dataclasses import replace
from math import dist

from unionmaze.cli.console import DONE, NO_SOLUTION, read, run, show, tell, write
from unionmaze.cli.settings import board_of, options_of
from unionmaze.common.errors import MazeError, quoted
from unionmaze.common.wording import counted
from unionmaze.core.board import Board, checked_cell
from unionmaze.core.link import read_position
from unionmaze.core.recipe import MOST_CELLS, checked_position
from unionmaze.core.solvers.paths import CellPath
from unionmaze.exporting.export import MEDIA_TYPES, export
from unionmaze.exporting.saving import kind_of
from unionmaze.reading.any_file import open_maze
from unionmaze.reading.overruling import checked_overrule
from unionmaze.reading.pictures.decoding import full_width
from unionmaze.reading.pictures.tracing import drawn_on
from unionmaze.reading.sketch import EndsNote, Opened

SET_THE_ENDS = "Set them with --start and --end: each a pixel such as 120x45, or ROW,COLUMN."
SEE_THE_ORIGINAL = "To see the solution on the picture, add --on-original -o FILE.png."


def solve(flags: Namespace) -> int:
    options, kind = options_of(flags), kind_of(flags.output or "maze.txt", MEDIA_TYPES)
    if flags.on_original and kind != "png":
        raise MazeError("--on-original draws a PNG, so it needs -o FILE.png.")
    opened = _opened(flags)
    board, original = opened.board, opened.original
    if flags.on_original and not original:
        raise MazeError("--on-original needs a picture, and this maze was not read from one.")
    tell(opened.note)
    tell(
        opened.doubt and f"Warning: {opened.doubt} {SET_THE_ENDS * opened.has_guessed_ends}".strip()
    )
    is_skeleton = bool(original and original.is_fine)
    if board.set_count > 1 and not is_skeleton:
        tell(f"The maze is in {board.set_count:,} pieces, so some cells are cut off.")
    path = run("Solving", board.solve(flags.solver)).path

    if original and (flags.on_original or (is_skeleton and kind == "png")):
        write(flags.output, run("Drawing", drawn_on(original, board, path or [])))
    elif flags.output or not (flags.json or is_skeleton or board.grid.why_not_text):
        exporting = export(board, kind, replace(options, solution=bool(path)), tell, path)
        write(flags.output, run("Drawing", exporting).content)
    if (
        (is_skeleton or opened.suspects)
        and not flags.on_original
        and not (is_skeleton and kind == "png")
    ):
        tell(SEE_THE_ORIGINAL)
    if flags.json:
        show(json.dumps(_report(board, path)) + "\n")
    elif path:
        tell(f"The path is {counted(len(path) - 1, 'move')} long.")
    else:
        tell(f"The {flags.solver} solver finds no path from the start to the end.")
    return DONE if path else NO_SOLUTION


def _opened(flags: Namespace) -> Opened:
    overrule = checked_overrule(flags.wall_chars, flags.size)
    texts, flags.start, flags.end = {"start": flags.start, "end": flags.end}, None, None
    if flags.link is not None:
        if overrule.wall_chars or overrule.size:
            tell("--wall-chars and --size have no effect on a link.")
        data, opened = b"", Opened(board_of(flags))
    else:
        opened = run("Reading", open_maze(data := read(flags.file), MOST_CELLS, overrule))
    given = {role: _cell(role, text, opened, data) for role, text in texts.items() if text}
    if not given:
        return opened
    board = opened.board.with_ends(
        given.get("start", opened.board.start), given.get("end", opened.board.end)
    )
    changed = run("Checking", opened.changed_to(board, has_own_ends=len(given) == 2))
    return changed._replace(notes=[each for each in opened.notes if not isinstance(each, EndsNote)])


def _cell(role: str, text: str, opened: Opened, data: bytes) -> int:
    """The cell at a row and a column, or the nearest to a pixel."""
    grid, original = opened.board.grid, opened.original
    if not (pixel := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", text)):
        return checked_cell(grid, role, checked_position(role, read_position(text)))
    if not original:
        raise MazeError(f"Only a picture has pixels. Give the {role} as ROW,COLUMN.")
    shrink = original.pixels.width / full_width(data)
    x, y = (int(each) * shrink for each in pixel.groups())
    if x >= original.pixels.width or y >= original.pixels.height:
        raise MazeError(f"The {role}, {quoted(text)}, is outside the picture.")
    return min(range(grid.cell_count), key=lambda cell: dist((x, y), original.place_of(grid, cell)))


def _report(board: Board, path: CellPath | None) -> dict[str, object]:
    return {
        "rows": board.grid.shape.rows,
        "columns": board.grid.shape.columns,
        "start": board.recipe.start,
        "end": board.recipe.end,
        "steps": len(path) - 1 if path else None,
        "path": list(map(board.grid.position, path)) if path else None,
    }
