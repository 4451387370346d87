"""A maze of any shape, read as fine tiles. Only the middle line of each corridor is kept.

So any solution keeps to the middle; and since the outside is left out, none goes round it.
"""

import re
from itertools import compress

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point, Position
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.blobs import Blob, blobs_of, drawn
from unionmaze.reading.pictures.quad import upright
from unionmaze.reading.sketch import Sketch

TILES_A_CORRIDOR = 6
MOST_TILES_ALONG = 700
SCANS = 60

# What tells a maze from a page of text, a logo or a face.
LEAST_CORRIDORS_ALONG = 3.5
LEAST_LENGTH = 15  # Of all its corridors, in their widths.
LEAST_IN_LONG_WALLS = 0.55
LEAST_IN_ONE_PIECE = 0.55
LEAST_FILLED = 0.3  # Of the length of corridor that its area could hold.
MOST_OPENINGS = 5
LEAST_WALL = 2.5  # Its length, in times the width and height. The outer wall alone has about 1.7.
THICK_INK, MOST_LEFT_OVER = 0.25, 0.04

PlacedSketch = tuple[Sketch, list[Point]]  # With the corners of its grid in the picture.


def read_finely(maze: Bitmap) -> Job[PlacedSketch | None]:
    """Read the middle lines of the corridors, or give None if this does not look like a maze."""
    if 1 not in maze.flags:
        return None
    left, top, right, bottom = maze.bounds
    maze = maze.cropped(left, top, right, bottom)
    corridor = _usual_width(maze, b"\0")
    if corridor < 2 or min(maze.width, maze.height) < LEAST_CORRIDORS_ALONG * corridor:
        return None
    side = max(
        1, corridor // TILES_A_CORRIDOR, -(-max(maze.width, maze.height) // MOST_TILES_ALONG)
    )
    wide = max(1, corridor // side)  # A corridor, in tiles.
    margin = 2 * wide + 3
    walls = maze.pooled(side).framed(margin)
    blobs = yield from blobs_of(walls)
    if not _has_long_walls(blobs, wide) or _is_blotchy(maze):
        return None
    walls = drawn([blob for blob in blobs if blob.span > wide], walls)  # Specks are no walls.

    # The outside is wherever a brush that is too wide for any corridor can get to.
    reached = yield from blobs_of(~walls.grown(wide), touch_at_corners=False)
    outside = drawn([blob for blob in reached if blob.box[1] == 0], walls).grown(wide)
    floor = ~walls & ~outside
    lines = yield from _pruned((yield from _thinned(floor)), max(1, wide // 2))
    pieces = yield from blobs_of(lines, touch_at_corners=False)
    if not pieces or pieces[0].area < LEAST_LENGTH * wide:
        return None
    is_whole = sum(piece.area for piece in pieces[:2]) >= LEAST_IN_ONE_PIECE * lines.count
    if not is_whole or lines.count * (wide + 2) < LEAST_FILLED * floor.count:
        return None

    lines = drawn([piece for piece in pieces if piece.span > 2 * wide or piece is pieces[0]], walls)
    ends = yield from _openings(outside, floor, drawn(pieces[:1], walls), wide)
    if len(ends) > MOST_OPENINGS:
        return None
    inner = margin, margin, walls.width - margin, walls.height - margin
    lines = lines.cropped(*inner)
    open_flags = bytearray(lines.flags)
    sketch = Sketch(lines.height, lines.width, open_flags, open_flags, lines.flags)
    sketch.gaps = [(row - margin, column - margin) for row, column in ends]
    right, bottom = left + side * lines.width, top + side * lines.height
    return sketch, upright((left, top, right, bottom))


def _usual_width(maze: Bitmap, of: bytes) -> int:
    """The usual width of a corridor or a wall, in pixels. Crossed aslant, most seem wider."""
    scans = [maze.row(y) for y in range(0, maze.height, maze.height // SCANS | 1)]
    scans += [maze.flags[x :: maze.width] for x in range(0, maze.width, maze.width // SCANS | 1)]
    widths = sorted(len(gap) for scan in scans for gap in re.findall(of + b"+", scan.strip(b"\0")))
    return widths[len(widths) * 2 // 5] if widths else 0


def _has_long_walls(blobs: list[Blob], wide: int) -> bool:
    long = sum(blob.area for blob in blobs if blob.span >= 4 * wide)
    return long >= LEAST_IN_LONG_WALLS * sum(blob.area for blob in blobs)


def _is_blotchy(maze: Bitmap) -> bool:
    """Whether the ink is too short or too uneven in thickness to be the walls of a maze."""
    thickness = _usual_width(maze, b"\1")
    if maze.count < LEAST_WALL * thickness * (maze.width + maze.height):
        return True
    if maze.count < THICK_INK * len(maze.flags):
        return False
    side = max(1, thickness // TILES_A_CORRIDOR)
    cores = (~(~maze).pooled(side)).shrunk(round(0.6 * thickness / side))
    return cores.count * side * side > MOST_LEFT_OVER * maze.count


def _around(number: int, width: int) -> list[int]:
    """For every pixel at once, each of its eight neighbours, clockwise from the one above."""
    north, south = number << 8 * width, number >> 8 * width
    return [north, north >> 8, number >> 8, south >> 8, south, south << 8, number << 8, north << 8]


def _thinned(floor: Bitmap) -> Job[Bitmap]:
    """Peel a pixel off each side in turn, but none that holds others together or ends a line."""
    number, before = floor.number, 0
    while number != before:
        before = number
        for side in 0, 4, 2, 6:
            near = _around(number, floor.width)
            # The neighbours fall into so many groups: Yokoi's number. No sum here is over four.
            groups = sum(near[n] & ~(near[n + 1] & near[(n + 2) % 8]) for n in (0, 2, 4, 6))
            has_one_group, has_two_neighbours = groups & ~(groups >> 1), _at_least_two(near[::2])
            number &= ~(has_one_group & has_two_neighbours & ~near[side])
        yield 0
    return floor.like(number)


def _pruned(lines: Bitmap, length: int) -> Job[Bitmap]:
    """The lines without the short twigs that grow towards every corner."""
    number = lines.number
    for _ in range(length):
        number &= _at_least_two(_around(number, lines.width)[::2])
        yield 0
    return lines.like(number)


def _at_least_two(four: list[int]) -> int:
    a, b, c, d = four
    return a & b | c & d | (a | b) & (c | d)


def _openings(outside: Bitmap, floor: Bitmap, lines: Bitmap, wide: int) -> Job[list[Position]]:
    """Where the lines are first met by someone who walks in from outside."""
    reached, met = outside.number, list[Position]()
    for _ in range(2 * wide + 2):
        north, _, east, _, south, _, west, _ = _around(reached, floor.width)
        reached |= (north | east | south | west) & floor.number
        for at in compress(range(len(floor.flags)), floor.like(reached & lines.number).flags):
            row, column = divmod(at, floor.width)
            if all(abs(row - other[0]) + abs(column - other[1]) > 6 * wide for other in met):
                met.append((row, column))
        yield 0
    return met
