"""Checks the outline of a maze of tiles: blank lines, ragged rows and a missing border."""

import math

from unionmaze.reading.sketch import GAP_IN_THE_BOTTOM, Sketch
from unionmaze.reading.text.alphabet import Alphabet
from unionmaze.reading.text.lines import doubt_of_more
from unionmaze.reading.text.rows import Row
from unionmaze.reading.text.tiles import Tiles, keeps_to_lattice

MOST_GAPS = 2  # In a border: one for each end.


def without_blanks(
    rows: list[Row], grid: list[str], alphabet: Alphabet
) -> tuple[list[Row], list[str]]:
    """The rows that count, and doubts. `grid` has the tiles of those that are not blank."""
    filled = [row for row in rows if row.tiles]
    if len(filled) == len(rows):
        return rows, []

    def gaps_in(tiles: str) -> int:
        return len(tiles) - sum(map(tiles.count, alphabet.walls))

    for at in range(3, len(filled) - 2):
        is_apart = filled[at].line.number > filled[at - 1].line.number + 1
        if is_apart and all(
            gaps_in(tiles) <= 1 < len(tiles) / 4 for tiles in grid[at - 1 : at + 1]
        ):
            return filled[:at], [doubt_of_more(filled[at].line)]

    sides = "".join(tiles[0] + tiles[-1] for tiles in grid)
    has_border = all(gaps_in(edge) <= min(MOST_GAPS, len(edge) / 3) for edge in (sides, grid[0]))
    is_double_spaced = len(filled) > 2 and rows[::2] == filled
    # In a lattice, a row of cells is blank if it is open from one gap to the other.
    is_in_step = len(rows) % 2 and all(set(row.tiles[::2]) == {grid[0][0]} for row in rows[::2])
    is_no_row = is_double_spaced or (has_border and not is_in_step)
    if " " not in alphabet.floor or (is_no_row and len(grid[0]) > 2 * MOST_GAPS):
        return filled, []
    blank = next(row for row in rows if not row.tiles)
    return rows, [f"Line {blank.line.number:,} is blank, and is taken for a row of floor."]


def check_border(sketch: Sketch, rows: list[Row], tiles: Tiles) -> None:
    """Refuse a maze whose border shows that it is cut short, and doubt one that may be."""
    top, bottom = tiles[0].count(1), tiles[-1].count(1)
    gaps = {"top": top, "bottom": bottom}
    gaps |= {edge: sum(row[at] for row in tiles[1:-1]) for edge, at in (("left", 0), ("right", -1))}
    is_lattice_so_far = len(tiles) > 3 and top <= MOST_GAPS and keeps_to_lattice(tiles[:-1])
    if is_lattice_so_far and not (sketch.start and sketch.goals):
        sketch.check_bottom(rows[-1].line, bottom)
    elif is_lattice_so_far and bottom and len(sketch.gaps) > bottom and len(sketch.gaps) > 2:
        sketch.doubts.append(GAP_IN_THE_BOTTOM)

    is_mostly_open = sum(gaps.values()) > len(tiles) + len(tiles[0])
    if is_mostly_open and len(sketch.gaps) == 2 and not (sketch.start or sketch.goals):
        sketch.doubts.append("The maze has little border, so its gaps may not be its ends.")
    if is_lattice_so_far and len(tiles) % 2 == 0 and bottom > 0:
        gaps["bottom"] = len(tiles[0])  # A row of cells, however few of them are open.
    edge = max(gaps, key=gaps.__getitem__)
    if gaps[edge] > MOST_GAPS >= sum(gaps.values()) - gaps[edge] and len(tiles) > 2:
        sketch.doubts.append(f"The maze has no {edge} border: it may be cut short.")


def check_lengths(
    sketch: Sketch, rows: list[Row], tiles: Tiles, alphabet: Alphabet, is_unended: bool
) -> None:
    """Refuse or doubt rows of unequal length, but for the floor that editors trim as spaces."""
    stretch = math.ceil(max(len(row.tiles) for row in rows) / len(tiles[0]))
    lengths = [math.ceil(len(row.tiles) / stretch) for row in rows]
    *upper, last = lengths
    width, is_floor_blank = max(lengths), " " in alphabet.floor + alphabet.walls
    if rows[0].field and not is_floor_blank:
        for row in rows:
            row.check_length(lengths[0], blamed=min(len(row.tiles), lengths[0]))
            if " " in row.tiles:
                raise row.error(row.tiles.index(" "), "a tile is missing here")

    short_above = len(upper) - upper.count(width)
    has_side = short_above <= min(MOST_GAPS, len(upper) // 4) if is_floor_blank else not short_above
    if last < width and has_side:
        is_lattice = len(tiles) > 3 and keeps_to_lattice(tiles[:-1])
        lacks_end = sketch.start and not sketch.goals and last < width - 2
        stops_in_border = is_unended and tiles[0].count(1) <= MOST_GAPS
        if stops_in_border or is_lattice or lacks_end or not is_floor_blank:
            cause = "the maze is cut short: this line stops before its border"
            raise rows[-1].error(len(rows[-1].tiles), cause)
    if last < width and (has_side or is_unended):
        sketch.doubts.append("The last line stops before the border: it may be cut short.")
    elif short_above and not is_floor_blank:
        sketch.doubts.append("The rows differ in length, and what they lack is taken for floor.")
    elif lengths.count(width) == 1 and lengths.count(width - 1) == len(rows) - 1 > 3:
        long = rows[lengths.index(width)].line.number
        sketch.doubts.append(f"Line {long:,} is longer than the others.")
