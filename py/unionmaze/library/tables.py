"""Masks and tiles as programs give them: rows of numbers, truths or digits, in lists or arrays."""

from collections.abc import Iterable
from typing import Any

from unionmaze.errors import MazeError, quoted
from unionmaze.formats.readers.sketch import Sketch
from unionmaze.formats.readers.tiles import read_masked_lattice, read_tiles
from unionmaze.grids import Shape
from unionmaze.jobs import finish
from unionmaze.link import read_mask
from unionmaze.recipe import MOST_CELLS

Table = Iterable[Iterable[object]]

_DIGITS: dict[object, bool] = {"0": False, "1": True, b"0": False, b"1": True}


def checked_mask(mask: str | Table, shape: Shape) -> bytes:
    if isinstance(mask, str):
        return finish(read_mask(mask, shape))
    rows = _values_of(mask)
    try:
        flags = [bytes(map(bool, row)) for row in rows]
    except ValueError:  # NumPy, if a value is itself an array.
        flags = []
    if list(map(len, flags)) != [shape.row_length(row) for row in range(shape.rows)]:
        raise MazeError(
            f"A mask must be {shape.rows:,} rows of true or false, with one value for each cell."
        )
    texts = {each for row in rows for each in row if isinstance(each, str | bytes)}
    if len(texts) > 1 and all(texts):
        first, second, *_ = sorted(map(quoted, texts))
        raise MazeError(
            f"A mask's {first} and {second} would both be true. Give true and false, or 1 and 0."
        )
    return b"".join(flags)


def sketch_of_tiles(table: Table) -> Sketch:
    rows = _values_of(table)
    if not rows or not rows[0]:
        raise MazeError("Tiles must be rows of 1 for wall and 0 for floor, in lists or an array.")
    tiles = [_open_tiles(row, number, len(rows[0])) for number, row in enumerate(rows)]
    return read_masked_lattice(tiles, MOST_CELLS) or read_tiles(tiles, MOST_CELLS)[0]


def _open_tiles(row: list[Any], number: int, width: int) -> bytes:
    if len(row) != width:
        raise MazeError(f"Row {number:,} has {len(row):,} tiles, and row 0 has {width:,}.")
    for column, tile in enumerate(row):
        if tile not in (0, 1):
            raise MazeError(
                f"The tile at row {number:,}, column {column:,} is {quoted(tile)}. "
                "A tile is 1 for wall or 0 for floor."
            )
    return bytes(not tile for tile in row)


def _values_of(table: Any) -> list[list[Any]]:
    """With the digits 0 and 1 read as false and true. It is empty if this is no table."""
    try:
        rows = table.tolist() if hasattr(table, "tolist") else table
        return [
            [_DIGITS.get(each, each) if isinstance(each, str | bytes) else each for each in row]
            for row in map(_as_text_if_it_is, rows)
        ]
    except TypeError:
        return []


def _as_text_if_it_is(row: Any) -> Any:
    is_text = isinstance(row, bytes | bytearray) and row.isascii() and row.decode().isprintable()
    return row.decode() if is_text else row
