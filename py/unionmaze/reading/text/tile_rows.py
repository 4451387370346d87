"""Rows of characters become a maze of tiles, whether they were lines, a table or lists."""

import re
from collections import Counter
from functools import partial

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import Position
from unionmaze.reading.sketch import Overrule, Sketch
from unionmaze.reading.text.alphabet import alphabet_of, commonest_two, flags_of, named
from unionmaze.reading.text.lines import mapped
from unionmaze.reading.text.marks import MarkedCell, Marks
from unionmaze.reading.text.outline import check_border, check_lengths, without_blanks
from unionmaze.reading.text.rows import NO_TILE, Row
from unionmaze.reading.text.stated_ends import read_stated_ends
from unionmaze.reading.text.tiles import Tiles, has_thin_walls, read_tiles

MOST_CHARACTERS_IN_CELL = 14  # Four tiles, each three characters wide, and a share of the border.
MOST_KINDS_IN_MAZE = 40
FEWEST_TO_BE_SURE = 5  # Fewer tiles than this, each way, may come in pairs by chance.


def read_rows(
    rows: list[Row], limit: int, overrule: Overrule, beside: str, is_unended: bool = False
) -> Job[Sketch | None]:
    """Read rows of characters as a maze of tiles, or give None if they are not one.

    `beside` is the text round the rows. `is_unended` says that the file stops in the last.
    """
    if len(rows) < 2:
        return None
    rows = yield from _without_spacing(rows)
    width = max(len(row.tiles) for row in rows)
    if width * len(rows) > MOST_CHARACTERS_IN_CELL * limit:
        raise MazeError(f"The maze is {len(rows):,}×{width:,} tiles: over {limit:,} cells.")
    counts: Counter[str] = Counter()
    yield from mapped(lambda row: counts.update(row.tiles), rows)
    if len(counts) > MOST_KINDS_IN_MAZE:
        cause = f"{len(counts)} kinds of tile are too many: keys and doors are not understood"
        raise rows[0].error(0, cause)
    if NO_TILE in counts:
        raise next(row for row in rows if NO_TILE in row.tiles).blame_field()

    grid = [row.tiles.ljust(width) for row in rows if row.tiles]
    alphabet = alphabet_of(grid, counts, overrule)
    rows, doubts = without_blanks(rows, grid, alphabet)
    tiles = yield from mapped(lambda row: flags_of(row.tiles.ljust(width), alphabet.walls), rows)
    tiles, stretch = _narrowed(tiles, overrule.size)
    are_cells = overrule.size == (len(tiles), len(tiles[0]))
    sketch, cell_of = read_tiles(tiles, limit, are_cells=are_cells)
    sketch.notes += filter(None, [alphabet.note])
    sketch.doubts += filter(None, [alphabet.doubt, *doubts])
    if stretch > 1:
        sketch.notes.append(f"Each tile is {stretch} characters wide.")

    def open_cell_at(row: int, column: int) -> Position | None:
        is_open = row < len(tiles) and column < len(tiles[0]) and tiles[row][column]
        return cell_of(row, column) if is_open else None

    odd, marks = re.compile(f"[^ {re.escape(alphabet.walls + alphabet.floor)}]"), Marks(sketch)
    found = (
        MarkedCell(mark[0], cell_of(at, mark.start() // stretch), partial(row.error, mark.start()))
        for at, row in enumerate(rows)
        for mark in odd.finditer(row.tiles)
    )
    yield from for_each(found, sketch.rows * sketch.columns, marks.add)
    if (unknown := marks.settle()) and not overrule.wall_chars:
        _report_unknown(unknown, sketch, counts)
    read_stated_ends(sketch, beside, open_cell_at)
    check_lengths(sketch, rows, tiles, alphabet, is_unended)
    check_border(sketch, rows, tiles)
    return sketch


def _without_spacing(rows: list[Row]) -> Job[list[Row]]:
    """Take away the indent, and the space that follows every tile in some files."""
    indent = min(len(row.tiles) - len(row.tiles.lstrip()) for row in rows if row.tiles)
    is_spaced = not any(row.field or row.tiles[indent + 1 :: 2].strip() for row in rows)
    if is_spaced and len(rows) < FEWEST_TO_BE_SURE:
        ink = Counter("".join(row.tiles for row in rows).replace(" ", ""))
        is_spaced = len(commonest_two(ink)) > 1
    return (yield from mapped(lambda row: row.cut(indent, 2 if is_spaced else 1), rows))


def _narrowed(tiles: Tiles, size: tuple[int, int] | None) -> tuple[Tiles, int]:
    """Undo the printing of each tile two or three times, by which programs make it look square."""
    for stretch in (3, 2) if size != (len(tiles), len(tiles[0])) else ():
        if all(row[::stretch] == row[at::stretch] for row in tiles for at in range(1, stretch)):
            narrow = [row[::stretch] for row in tiles]
            is_large = min(len(narrow), len(narrow[0])) >= FEWEST_TO_BE_SURE
            if size or is_large or has_thin_walls(narrow):
                return narrow, stretch
    return tiles, 1


def _report_unknown(unknown: list[MarkedCell], sketch: Sketch, counts: Counter[str]) -> None:
    """Refuse a single unknown character as a slip. Doubt many, which may be coins or a path."""
    mark, *others = unknown
    if counts[mark.character] == 1 and not others and mark.character != "0":
        raise mark.error(f"{mark.character!r} is not a wall, an open tile or a mark")
    shown = " and ".join(named(mark.character) for mark in unknown[:4])
    more = ", among others," if len(unknown) > 4 else ""
    sketch.doubts.append(f"The tiles {shown}{more} are taken for floor.")
