"""Writes Union Maze's own JSON, which holds any maze whole. docs/files.md describes it."""

import json
from itertools import pairwise

from unionmaze.core.board import Board
from unionmaze.core.recipe import as_digits
from unionmaze.core.solvers.paths import CellPath
from unionmaze.reading.maze_json import FORMAT, VERSION


def write_json(board: Board, path: CellPath | None) -> str:
    recipe, grid, shape = board.recipe, board.grid, board.grid.shape
    fields: dict[str, object] = {"format": FORMAT, "version": VERSION}
    fields |= {"shape": shape.name, "rows": shape.rows, "columns": shape.columns}
    fields |= {"seed": recipe.seed, "start": recipe.start, "end": recipe.end}
    if grid.mask:
        fields["mask"] = [as_digits(grid.mask[a:b]) for a, b in pairwise(grid.shape.row_starts)]
    if (unbridged := board.saved_layout.unbridged) and unbridged != grid.mask:
        fields["unbridged"] = as_digits(unbridged)
    fields["walls"] = as_digits(board.walls.is_open)
    if path:
        fields["solution"] = list(map(grid.position, path))
    lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
