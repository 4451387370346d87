"""Union Maze's own file, which holds any maze whole. docs/files.md describes it."""

import re

from unionmaze.common.errors import MazeError, quoted
from unionmaze.common.jobs import Job
from unionmaze.common.wording import counted
from unionmaze.core.board import Board, make_board
from unionmaze.core.grids import Shape
from unionmaze.core.recipe import Layout, Recipe, Saved, checked_shape, from_digits
from unionmaze.reading.text.json_text import parse_json

FORMAT = "unionmaze"
VERSION = 1

# It is for other programs, and would take more memory than all the rest.
_SOLUTION = re.compile(r'"solution":\s*+\[(?:[\s,]*+\[[\d\s,]*+\])*+\s*+\](?=\s*+\}\s*+\Z)')


def claims_to_be_ours(text: str) -> bool:
    return bool(re.match(r"\s*+\{", text) and re.search(rf'"format"\s*+:\s*+"{FORMAT}"', text))


def read_json(text: str, limit: int) -> Job[Board]:
    fields = yield from parse_json(_SOLUTION.sub('"solution": []', text), limit)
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
        _check_mask_rows(mask, shape)
        mask = "".join(mask)
    recipe = Recipe(
        Layout(shape, None if mask is None else _flags("mask", mask)),
        Saved(_flags("walls", fields["walls"])),
        seed=fields.get("seed", 0),
        start=fields["start"],
        end=fields["end"],
    )
    return (yield from make_board(recipe))


def _check_mask_rows(mask: list[str], shape: Shape) -> None:
    if len(mask) != shape.rows:
        raise MazeError(f'"mask" has {counted(len(mask), "row")}, and needs {shape.rows:,}.')
    for row, digits in enumerate(mask):
        if len(digits) != shape.row_length(row):
            found = counted(len(digits), "digit")
            raise MazeError(
                f'Row {row:,} of "mask" has {found}, and needs {shape.row_length(row):,}.'
            )


def _flags(name: str, digits: object) -> bytes:
    if not isinstance(digits, str) or digits.strip("01"):
        raise MazeError(f'"{name}" must be made of the digits 0 and 1.')
    return from_digits(digits)
