"""Works out which characters are walls, since people use all sorts."""

import re
from collections import Counter
from typing import NamedTuple

from unionmaze.common.errors import MazeError, quoted
from unionmaze.reading.sketch import Overrule
from unionmaze.reading.text.marks import END_MARKS, PATH_MARKS, START_MARKS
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


def flags_of(row: str, walls: str, kinds: str) -> bytes:
    return row.translate({ord(kind): kind not in walls for kind in kinds}).encode()


def alphabet_of(grid: list[str], counts: Counter[str], overrule: Overrule) -> Alphabet:
    """Tell wall from floor, given rows of equal length and how often each character is in them."""
    if walls := overrule.wall_chars:
        if counts.keys().isdisjoint(walls):
            raise MazeError(f"The maze has none of the wall characters {quoted(walls)}.")
        rest = Counter({kind: count for kind, count in counts.items() if kind not in walls})
        alphabet = Alphabet(walls, commonest_two(rest)[:1] or " ")
    else:
        alphabet = _inferred(grid, counts)
    return Alphabet(alphabet.floor, alphabet.walls) if overrule.is_swapped else alphabet


def _inferred(grid: list[str], counts: Counter[str]) -> Alphabet:
    floor, wall = sorted(commonest_two(counts).ljust(2), key=_custom)
    if wall in PATH_MARKS + " ":  # A drawn path can outnumber the walls.
        wall = next((kind for kind in SOLID if counts[kind] > 1), wall)
    floor, wall, is_sure = _checked(floor, wall, grid, counts)

    border = _border(grid)
    more = [
        kind for kind in counts if kind not in wall + floor and _is_wall_too(kind, wall, border)
    ]
    walls = wall + "".join(more)
    told = f"Wall is {' or '.join(map(named, walls))}, and floor is {named(floor)}"
    if not is_sure:
        return Alphabet(walls, floor, doubt=f"{told}, but it may be the other way round.")
    if set(more) - set(SOLID + "T"):
        return Alphabet(walls, floor, doubt=f"{told}, but it may be otherwise.")
    return Alphabet(walls, floor, note=f"{told}.")


def _checked(floor: str, wall: str, grid: list[str], counts: Counter[str]) -> tuple[str, str, bool]:
    """The usual floor and wall, swapped if the maze says so; and whether that is sure."""
    border, kinds = _border(grid), "".join(counts)
    if floor == " " or _encloses(wall, floor, grid):
        return floor, wall, True
    is_customary = _custom(floor) < _UNKNOWN < _custom(wall)
    if not _encloses(floor, wall, grid):
        is_blocked = grid[0][0] == grid[-1][-1] == wall or not _hangs_together(grid, wall, kinds)
        is_sure = is_customary and (wall in SOLID or not is_blocked)
        return floor, wall, is_sure or border.count(wall) > 0.8 * len(border)

    # The border is of what custom calls floor. So it is wall after all, or the field is open.
    is_large = len(border) >= _SURE_BORDER
    is_tiny = min(len(grid), len(grid[0])) < 5
    if not is_tiny and has_thin_walls([flags_of(row, floor, kinds) for row in grid]):
        return wall, floor, is_large or wall not in border
    inner = [row[1:-1] for row in grid[1:-1]]
    is_roomy = not is_tiny and 4 * counts[wall] >= counts.total()
    could_turn = is_roomy and _hangs_together(grid, floor, kinds)
    if is_customary and wall in SOLID:
        return floor, wall, not could_turn
    if could_turn and not _encloses(wall, floor, inner):
        is_plain = is_large and 3 * counts[wall] >= counts.total()
        return wall, floor, is_plain and not (is_customary and wall in border)
    return (floor, wall, False) if is_customary else (wall, floor, False)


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


def _is_wall_too(kind: str, wall: str, border: str) -> bool:
    if kind in SOLID or kind + wall in ("T@", "@T"):
        return True
    may_be_wall = _custom(kind) >= _UNKNOWN and kind not in START_MARKS + END_MARKS + "*"
    return may_be_wall and border.count(kind) > max(3, len(border) / 10)


def _hangs_together(grid: list[str], wall: str, kinds: str) -> bool:
    """Whether the tiles other than `wall` touch often enough to be one piece, as a floor is."""
    tiles = [flags_of(row, wall, kinds) for row in grid]
    # As one long number with a byte for each tile, so that shifting it lays neighbours together.
    floor = int.from_bytes(b"\0".join(tiles))
    beside, below = floor & floor >> 8, floor & floor >> 8 * (len(grid[0]) + 1)
    return beside.bit_count() + below.bit_count() >= floor.bit_count() - 1
