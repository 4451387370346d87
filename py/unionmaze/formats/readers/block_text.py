"""Block text: one character for each tile, or a table with separators between the tiles."""

import re
from itertools import groupby

from unionmaze.errors import MazeError, quoted
from unionmaze.formats.readers.sketch import END_MARKS, START_MARKS, Line, Sketch
from unionmaze.formats.readers.tiles import keeps_to_lattice, read_tiles

WALLS = "#█%1"
MARKS = START_MARKS + END_MARKS
OPEN = " .0+*·" + MARKS  # Programs draw a solution with the + * and ·.

_SEPARATORS = ",;\t "
_WRAPPING = "\"'[]{}"
_FIELD = re.compile(f"[^{_SEPARATORS}{re.escape(_WRAPPING)}]+")
# How a spreadsheet or NumPy may write a 0 or a 1.
_NUMBER = re.compile(r"[01](\.0*)?([eE][+-]?0+)?")


class _Row:
    """A line's tiles, which can say where in the line each of them stood."""

    def __init__(self, line: Line, is_table: bool, indent: int = 0) -> None:
        self.line, self._is_table, self._indent = line, is_table, indent
        self.tiles = line.text[indent:]
        if is_table:
            fields = (
                field[0] if _NUMBER.fullmatch(field) else field
                for field in _FIELD.findall(line.text)
            )
            self.tiles = "".join(field if len(field) == 1 else "?" for field in fields)

    def tile_text(self, index: int) -> str:
        field = _FIELD.match(self.line.text, index) if self._is_table else None
        return field[0] if field else self.line.text[index]

    def index_of(self, tile: int) -> int:
        if not self._is_table:
            return self._indent + tile
        starts = [field.start() for field in _FIELD.finditer(self.line.text)]
        return starts[tile] if tile < len(starts) else len(self.line.text)


def read_block_text(lines: list[Line], limit: int) -> Sketch | None:
    text = "\n".join(line.text for line in lines)
    wall = max(WALLS, key=text.count)
    # Among hashes, a digit is far more likely to be part of a title than a tile.
    walls = WALLS if wall == "1" else WALLS[:-1]
    is_table = _is_table(text, wall)
    if not is_table:
        lines = [Line(number, text.expandtabs()) for number, text in lines]
    rows = _maze_rows([_Row(line, is_table) for line in lines], walls)
    if len(rows) < 2:
        return None

    if is_table:
        rows = _checked_table([row for row in rows if row.tiles])
    else:
        indent = min(len(row.tiles) - len(row.tiles.lstrip()) for row in rows if row.tiles)
        rows = [_Row(row.line, is_table, indent) for row in rows]
    width = max(len(row.tiles) for row in rows)
    if width * len(rows) > 9 * limit:
        raise MazeError(f"The maze is {len(rows):,}×{width:,} tiles: over {limit:,} cells.")
    flags = str.maketrans(dict.fromkeys(walls, "\0") | dict.fromkeys(OPEN, "\1"))
    tiles = [row.tiles.ljust(width).translate(flags).encode() for row in rows]

    sketch, cell_of = read_tiles(tiles, limit)
    for number, row in enumerate(rows):
        for mark in re.finditer(f"[{MARKS}]", row.tiles):
            position = cell_of(number, mark.start())
            sketch.mark(mark[0], position, row.line, row.index_of(mark.start()))

    # Without its bottom border, a maze would pass for free tiles that are open at the bottom.
    if not (sketch.start and sketch.goals) and tiles[0].count(1) <= 2:
        is_lattice = len(tiles) > 3 and keeps_to_lattice(tiles[:-1])
        if is_lattice or (sketch.start and len(rows[-1].tiles) < width - 2):
            sketch.check_bottom(rows[-1].line, tiles[-1].count(1))
    return sketch


def _is_table(text: str, wall: str) -> bool:
    """Whether walls come with separators between them more often than side by side."""
    apart = len(re.findall(f"{wall}[.0eE+]*[\"']?(?:[,;\t] ?| +)[\"']?(?={wall})", text))
    # Without this, the spaces in "# # #" would be taken for separators instead of open tiles.
    has_open_tiles = "0" in text or ". " in text
    return has_open_tiles and apart > 10 * text.count(wall * 3)


def _maze_rows(rows: list[_Row], walls: str) -> list[_Row]:
    """From the first row of tiles to the last, without a title or notes."""
    stranger = re.compile(f"[^{re.escape(walls + OPEN)}]")

    def wall_count(row: _Row) -> int:
        return sum(map(row.tiles.count, walls))

    def is_sound(row: _Row) -> bool:
        return wall_count(row) > 0 and not stranger.search(row.tiles)

    # A rule or a banner, set off by a blank line, has no row with both walls and open tiles.
    blocks = [list(ats) for _, ats in groupby(range(len(rows)), lambda at: bool(rows[at].tiles))]
    mazelike = [
        block
        for block in blocks
        if any(is_sound(rows[at]) and rows[at].tiles.strip().strip(walls) for at in block)
    ]
    sound = [at for block in mazelike or blocks for at in block if is_sound(rows[at])]
    if not sound:
        return []
    first, last = sound[0], sound[-1]

    def belongs(at: int, beside: int) -> bool:
        """A border with a mistake in it, or a row with no wall in it."""
        if not 0 <= at < len(rows):
            return False
        width, tiles = len(rows[beside].tiles), rows[at].tiles
        is_border = abs(len(tiles) - width) <= 2 and 3 * wall_count(rows[at]) >= 2 * width
        is_word = sum(map(str.isalpha, tiles)) > 2
        return is_border or (bool(tiles) and not stranger.search(tiles) and not is_word)

    while belongs(first - 1, first):
        first -= 1
    while belongs(last + 1, last):
        last += 1
    for row in rows[first : last + 1]:
        if wrong := stranger.search(row.tiles):
            index = row.index_of(wrong.start())
            shown = row.tile_text(index)
            raise row.line.error(index, f"{quoted(shown)} is not a wall, an open tile or a mark")
    return rows[first : last + 1]


def _checked_table(rows: list[_Row]) -> list[_Row]:
    width = len(rows[0].tiles)
    for row in rows:
        if len(row.tiles) != width:
            cause = f"this row has {len(row.tiles):,} tiles, and the first has {width:,}"
            raise row.line.error(row.index_of(min(len(row.tiles), width)), cause)
    return rows
