"""Works out which characters are walls, since people use all sorts."""

import re
from collections import Counter
from typing import NamedTuple

from unionmaze.common.errors import MazeError, quoted
from unionmaze.reading.sketch import Overrule
from unionmaze.reading.text.lines import SAMPLE_WIDTH, sample_of
from unionmaze.reading.text.marks import END_MARKS, PATH_MARKS, START_MARKS
from unionmaze.reading.text.rows import NO_TILE, Row
from unionmaze.reading.text.tiles import has_thin_walls

SOLID = "#█%"  # Walls wherever they stand, unless they are the floor.

# By custom, from the surest floor to the surest wall. Any other character is in the middle.
_CUSTOM = (" ", ".·", "0-_Oo░□⬜+", "", "*", "1@XxWw■▓▒⬛\ufffd", SOLID)
_UNKNOWN = _CUSTOM.index("")
_SURE_BORDER = 36  # A shorter ring of tiles may be of one kind by chance.


class Alphabet(NamedTuple):
    """The characters that are wall and floor in one file, and what to tell the user of that."""

    walls: str
    floor: str
    note: str = ""
    doubt: str = ""


def named(character: str) -> str:
    return "a space" if character == " " else repr(character)


def commonest_two(counts: Counter[str]) -> str:
    """The two commonest characters that are no marks: wall and floor, in either order."""
    total = counts.total()
    marks = START_MARKS + END_MARKS
    kinds = [kind for kind in counts if kind not in marks or counts[kind] > max(4, total / 4)]
    kinds.sort(key=lambda kind: (-counts[kind], -abs(_custom(kind) - _UNKNOWN)))
    return "".join(kinds[:2])


def _is_customary(one: str, other: str) -> bool:
    """Whether one of the two is a usual floor and the other a usual wall."""
    return (_custom(one) - _UNKNOWN) * (_custom(other) - _UNKNOWN) < 0


def flags_of(row: str, walls: str) -> bytes:
    """A 1 for each character that is no wall, and a 0 for each that is."""
    return row.translate({ord(kind): kind not in walls for kind in set(row)}).encode()


def could_be_maze(rows: list[Row], share: float, overrule: Overrule) -> bool:
    """Whether rows are tiles and not prose, code or figures. They are that `share` of the text."""
    texts = [row.tiles[:SAMPLE_WIDTH].strip() for row in sample_of(rows) if row.tiles.strip()]
    counts = Counter("".join(texts))
    if overrule.wall_chars or share > 0.5:
        common = sum(count for kind, count in counts.most_common(3) if kind != NO_TILE)
        return bool(overrule.wall_chars) or common >= 0.65 * counts.total()

    # Any long text has a few lines or lists that could be tiles, so there they must look the part.
    one, other = [*commonest_two(counts).ljust(2)]
    is_even = " " in one + other or len(set(map(len, texts))) <= 1 + len(texts) // 5
    is_mixed = sum(one in text and other in text for text in texts if text[2:]) >= len(texts) / 3
    is_plain = len(texts) > 2 and counts[one] + counts[other] >= 0.75 * counts.total()
    is_walled = is_plain and (border := _border(texts)).count(border[0]) > 0.8 * len(border)
    return is_even and is_mixed and is_plain and (is_walled or _is_customary(one, other))


def alphabet_of(grid: list[str], counts: Counter[str], overrule: Overrule) -> Alphabet:
    """Tell wall from floor, given rows of equal length and how often each character is in them."""
    if walls := overrule.wall_chars:
        if counts.keys().isdisjoint(walls):
            raise MazeError(f"The maze has none of the wall characters {quoted(walls)}.")
        rest = Counter({kind: count for kind, count in counts.items() if kind not in walls})
        floor = commonest_two(rest)[:1] or " "
    alphabet = Alphabet(walls, floor) if walls else _inferred(grid, counts)
    return Alphabet(alphabet.floor, alphabet.walls) if overrule.is_swapped else alphabet


def _inferred(grid: list[str], counts: Counter[str]) -> Alphabet:
    floor, wall = sorted(commonest_two(counts).ljust(2), key=_custom)
    if wall in PATH_MARKS + " ":  # A drawn path can outnumber the walls.
        wall = next((kind for kind in SOLID if counts[kind] > 1), wall)
    floor, wall, is_sure = _checked(floor, wall, grid, counts)

    border = _border(grid)
    more = [kind for kind in counts if kind not in wall + floor and _is_wall(kind, wall, border)]
    walls = wall + "".join(more)
    told = f"Wall is {' or '.join(map(named, walls))}, and floor is {named(floor)}"
    if not is_sure:
        return Alphabet(walls, floor, doubt=f"{told}, but it may be the other way round.")
    if set(more) - set(SOLID + "T"):
        return Alphabet(walls, floor, doubt=f"{told}, but it may be otherwise.")
    return Alphabet(walls, floor, note=f"{told}.")


def _checked(floor: str, wall: str, grid: list[str], counts: Counter[str]) -> tuple[str, str, bool]:
    """The usual floor and wall, swapped if the maze says so; and whether that is sure."""
    border = _border(grid)
    walled_share = border.count(wall) / len(border)
    if floor == " ":  # Unless what is drawn is the path: one piece, that makes no border.
        return floor, wall, walled_share > 0.6 or not _hangs_together(grid, " ")
    if _encloses(wall, floor, grid):
        return floor, wall, True
    is_usual = _is_customary(floor, wall)
    if not _encloses(floor, wall, grid):
        is_blocked = grid[0][0] == grid[-1][-1] == wall or not _hangs_together(grid, wall)
        is_sure = is_usual and (wall in SOLID or not is_blocked)
        return floor, wall, is_sure or walled_share > 0.8

    # The border is of what custom calls floor. So it is wall after all, or the field is open.
    is_large = len(border) >= _SURE_BORDER
    is_tiny = min(len(grid), len(grid[0])) < 5
    if not is_tiny and has_thin_walls([flags_of(row, floor) for row in grid]):
        return wall, floor, is_large or wall not in border
    inner = [row[1:-1] for row in grid[1:-1]]
    could_turn = not is_tiny and 4 * counts[wall] >= counts.total() and _hangs_together(grid, floor)
    if is_usual and wall in SOLID:
        return floor, wall, not could_turn
    if could_turn and not _encloses(wall, floor, inner):
        is_plain = is_large and 3 * counts[wall] >= counts.total()
        return wall, floor, is_plain and not (is_usual and wall in border)
    return (floor, wall, False) if is_usual else (wall, floor, False)


def _border(grid: list[str]) -> str:
    return grid[0] + grid[-1] + "".join(row[0] + row[-1] for row in grid[1:-1])


def _encloses(kind: str, other: str, grid: list[str]) -> bool:
    """Whether `kind` makes the whole border, but for a gap at each end."""
    border = _border(grid)
    corners = grid[0][0] + grid[0][-1] + grid[-1][0] + grid[-1][-1]
    gaps = re.findall(re.escape(other) + "{1,3}", border)  # A tile may be that wide.
    is_whole = len(border) - border.count(kind) <= min(6, max(2, len(border) / 8))
    return corners == 4 * kind and is_whole and len(gaps) <= 2


def _custom(kind: str) -> int:
    return next((rank for rank, kinds in enumerate(_CUSTOM) if kind in kinds), _UNKNOWN)


def _is_wall(kind: str, wall: str, border: str) -> bool:
    if kind in SOLID or kind + wall in ("T@", "@T"):
        return True
    may_be_wall = _custom(kind) >= _UNKNOWN and kind not in START_MARKS + END_MARKS + "*"
    return may_be_wall and border.count(kind) > max(3, len(border) / 10)


def _hangs_together(grid: list[str], wall: str) -> bool:
    """Whether the tiles other than `wall` touch often enough to be one piece, as a floor is."""
    # As one long number with a byte for each tile, so that shifting it lays neighbours together.
    floor = int.from_bytes(b"\0".join(flags_of(row, wall) for row in grid))
    beside, below = floor & floor >> 8, floor & floor >> 8 * (len(grid[0]) + 1)
    return beside.bit_count() + below.bit_count() >= floor.bit_count() - 1
