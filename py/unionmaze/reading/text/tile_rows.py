"""Rows of characters become a maze of tiles, whether they were lines, a table or lists."""

import re
from collections import Counter
from functools import partial

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import Position
from unionmaze.reading.sketch import Overrule, Sketch
from unionmaze.reading.text.alphabet import Alphabet, alphabet_of, commonest_two, flags_of, named
from unionmaze.reading.text.lines import mapped, sample_of
from unionmaze.reading.text.marks import MarkedCell, Marks
from unionmaze.reading.text.outline import check_border, check_lengths, without_blanks
from unionmaze.reading.text.rows import NO_TILE, Row
from unionmaze.reading.text.stated_ends import read_stated_ends
from unionmaze.reading.text.tiles import CellOf, Tiles, has_thin_walls, read_tiles

MOST_CHARACTERS_IN_CELL = 14  # Four tiles, each three characters wide, and a share of the border.
MOST_KINDS_IN_MAZE = 40
FEWEST_TO_BE_SURE = 5  # Fewer tiles than this, each way, may come in pairs by chance.


def read_rows(
    rows: list[Row], limit: int, overrule: Overrule, beside: str, is_unended: bool = False
) -> Job[Sketch | None]:
    """Read rows of characters as a maze of tiles, or give None if they are not one.

    `beside` is the text round the rows. `is_unended` says that the file stops in the last.
    """
    if len(rows) < 2 or not _has_few_kinds(rows, overrule):
        return None
    rows = yield from _flush_left(rows)
    width = max(len(row.tiles) for row in rows)
    if width * len(rows) > MOST_CHARACTERS_IN_CELL * limit:
        raise MazeError(f"The maze is {len(rows):,}×{width:,} tiles: over {limit:,} cells.")
    counts: Counter[str] = Counter()
    yield from mapped(lambda row: counts.update(row.tiles), rows)
    if len(counts) > MOST_KINDS_IN_MAZE:
        return None
    if NO_TILE in counts:
        row = next(row for row in rows if NO_TILE in row.tiles)
        at = row.tiles.index(NO_TILE)
        raise row.error(at, f"{row.shown(at)} is not a wall, an open tile or a mark")

    gap = 2 if _is_spaced_out(rows, counts) else 1
    grid = [row.tiles.ljust(width)[::gap] for row in rows if row.tiles]
    if gap == 2:
        counts[" "] = sum(row.count(" ") for row in grid)
    alphabet = alphabet_of(grid, +counts, overrule)
    rows, doubts = without_blanks(rows, grid, alphabet)
    kinds = " " + "".join(counts)
    tiles = yield from mapped(
        lambda row: flags_of(row.tiles.ljust(width)[::gap], alphabet.walls, kinds), rows
    )
    tiles, stretch = _narrowed(tiles, overrule.size)
    are_cells = overrule.size == (len(tiles), len(tiles[0]))
    sketch, cell_of_tile = read_tiles(tiles, limit, are_cells=are_cells)
    sketch.notes += filter(None, [alphabet.note])
    sketch.doubts += filter(None, [alphabet.doubt, *doubts])
    if gap * stretch > 1:
        sketch.notes.append(f"Each tile is {gap * stretch} characters wide.")

    def cell_of(row: int, index: int) -> Position:
        return cell_of_tile(row, index // (gap * stretch))

    def open_cell_at(row: int, column: int) -> Position | None:
        is_open = row < len(tiles) and column < len(tiles[0]) and tiles[row][column]
        return cell_of_tile(row, column) if is_open else None

    unknown = yield from _read_marks(sketch, rows, alphabet, cell_of)
    if not overrule.wall_chars:
        _report_unknown(unknown, sketch, counts)
    read_stated_ends(sketch, beside, open_cell_at)
    check_lengths(sketch, rows, tiles, alphabet, gap * stretch, is_unended)
    check_border(sketch, rows, tiles)
    return sketch


def _has_few_kinds(rows: list[Row], overrule: Overrule) -> bool:
    """Whether three characters make up most of the rows, as they do not in prose or figures."""
    counts = Counter("".join(row.tiles[:200] for row in sample_of(rows)))
    common = sum(count for kind, count in counts.most_common(3) if kind != NO_TILE)
    return bool(overrule.wall_chars) or common >= 0.65 * counts.total()


def _flush_left(rows: list[Row]) -> Job[list[Row]]:
    indent = min(len(row.tiles) - len(row.tiles.lstrip()) for row in rows if row.tiles)

    def moved(row: Row) -> Row:
        return row._replace(tiles=row.tiles[indent:], indent=row.indent + indent)

    return (yield from mapped(moved, rows)) if indent else rows


def _is_spaced_out(rows: list[Row], counts: Counter[str]) -> bool:
    """Whether a space follows every tile, even those that are spaces themselves."""
    inked = Counter({kind: count for kind, count in counts.items() if kind != " "})
    is_telling = len(rows) >= FEWEST_TO_BE_SURE or len(commonest_two(inked)) > 1
    return (
        is_telling
        and " " in counts
        and not any(row.field or row.tiles[1::2].strip() for row in rows)
    )


def _narrowed(tiles: Tiles, size: tuple[int, int] | None) -> tuple[Tiles, int]:
    """Undo the printing of each tile two or three times, by which programs make it look square."""
    for stretch in (3, 2) if size != (len(tiles), len(tiles[0])) else ():
        if all(row[::stretch] == row[at::stretch] for row in tiles for at in range(1, stretch)):
            narrow = [row[::stretch] for row in tiles]
            is_large = min(len(narrow), len(narrow[0])) >= FEWEST_TO_BE_SURE
            if size or is_large or has_thin_walls(narrow):
                return narrow, stretch
    return tiles, 1


def _read_marks(
    sketch: Sketch, rows: list[Row], alphabet: Alphabet, cell_of: CellOf
) -> Job[list[MarkedCell]]:
    odd = re.compile(f"[^ {re.escape(alphabet.walls + alphabet.floor)}]")
    marks = Marks(sketch)
    found = (
        MarkedCell(match[0], cell_of(number, match.start()), partial(row.error, match.start()))
        for number, row in enumerate(rows)
        for match in odd.finditer(row.tiles)
    )
    yield from for_each(found, sketch.rows * sketch.columns, marks.add)
    return marks.settle()


def _report_unknown(unknown: list[MarkedCell], sketch: Sketch, counts: Counter[str]) -> None:
    """Refuse a single unknown character as a slip. Doubt many, which may be coins or a path."""
    for mark in unknown:
        if counts[mark.character] == 1 == len(unknown) and mark.character != "0":
            raise mark.error(f"{mark.character!r} is not a wall, an open tile or a mark")
    if unknown:
        shown = " and ".join(named(mark.character) for mark in unknown[:4])
        more = ", among others," if len(unknown) > 4 else ""
        sketch.doubts.append(f"The tiles {shown}{more} are taken for floor.")
