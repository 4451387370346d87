"""Union Maze's own file, which holds any maze whole. docs/files.md describes it."""

import json
import re
from itertools import pairwise
from typing import Any

from unionmaze.board import Board, make_board
from unionmaze.errors import MazeError, quoted
from unionmaze.jobs import Job
from unionmaze.recipe import Layout, Recipe, Saved, as_digits, checked_shape, from_digits
from unionmaze.solvers.way import Way

FORMAT = "unionmaze"
VERSION = 1


def write_json(board: Board, way: Way | None) -> str:
    recipe, grid, shape = board.recipe, board.grid, board.grid.shape
    fields: dict[str, object] = {"format": FORMAT, "version": VERSION}
    fields |= {"shape": shape.name, "rows": shape.rows, "columns": shape.columns}
    fields |= {"seed": recipe.seed, "start": recipe.start, "end": recipe.end}
    if grid.mask:
        fields["mask"] = [as_digits(grid.mask[a:b]) for a, b in pairwise(grid.shape.row_starts)]
    fields["walls"] = as_digits(board.walls.is_open)
    if way:
        fields["solution"] = list(map(grid.position, way))
    lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_json(text: str, limit: int) -> Job[Board]:
    fields = _parse(text)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise MazeError(f'This JSON is no Union Maze file: it lacks "format": "{FORMAT}".')
    version = fields.get("version")
    if version != VERSION:
        is_later = isinstance(version, int) and version > VERSION
        raise MazeError(
            f"The file is of version {quoted(version)}"
            f"{', from a later Union Maze' if is_later else ''}. This one reads version {VERSION}."
        )
    for name in ("shape", "rows", "columns", "start", "end", "walls"):
        if fields.get(name) is None:
            raise MazeError(f'The file lacks "{name}".')

    shape = checked_shape(fields["shape"], fields["rows"], fields["columns"], limit)
    mask = fields.get("mask")
    if isinstance(mask, list) and all(isinstance(row, str) for row in mask):
        mask = "".join(mask)
    recipe = Recipe(
        Layout(shape, None if mask is None else _flags("mask", mask)),
        Saved(_flags("walls", fields["walls"])),
        seed=fields.get("seed", 0),
        start=fields["start"],
        end=fields["end"],
    )
    return (yield from make_board(recipe))


def _parse(text: str) -> Any:
    # The parser recurses, and running out of stack can kill Pyodide for good.
    depth = 0
    for token in re.finditer(r'([][{}])|"[^"\\]*(?:\\.[^"\\]*)*"?', text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[1], 0)
        if depth > 20:
            raise MazeError("This JSON is no Union Maze file: it is nested too deeply.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged or cut short ({error.msg.removesuffix(' at').lower()})"
        raise MazeError(f"Line {error.lineno:,}, column {error.colno:,}: {cause}.") from None
    except (ValueError, RecursionError):
        raise MazeError("The JSON is damaged.") from None


def _flags(name: str, digits: object) -> bytes:
    if not isinstance(digits, str) or digits.strip("01"):
        raise MazeError(f'"{name}" must be made of the digits 0 and 1.')
    return from_digits(digits)
