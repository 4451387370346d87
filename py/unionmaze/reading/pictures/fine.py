"""A maze of any shape, read as fine tiles. Only the middle line of each corridor is kept.

So any solution keeps to the middle; and since the outside is left out, none goes round it.
"""

from itertools import compress, product
from math import dist

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Position
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.blobs import Blob, blobs_of, drawn
from unionmaze.reading.pictures.candidate import Candidate, Penalty, better
from unionmaze.reading.pictures.ends import choose_ends
from unionmaze.reading.pictures.guesses import WallGuess
from unionmaze.reading.pictures.ink import without_marks
from unionmaze.reading.pictures.pixels import Pixels
from unionmaze.reading.pictures.quad import upright
from unionmaze.reading.sketch import Caveat, Imperfection, Sketch

TILES_A_CORRIDOR = 6
MOST_TILES_ALONG = 700

# What tells a maze from a page of text, a logo or a face.
LEAST_CORRIDORS_ALONG = 3.5
LEAST_LENGTH = 15  # Of all its corridors, in their widths.
LEAST_IN_LONG_WALLS = 0.55
LEAST_IN_ONE_PIECE = 0.55
LEAST_FILLED = 0.3  # Of the length of corridor that its area could hold.
MOST_OPENINGS = 5
LEAST_WALL = 2.5  # Its length, in times the width and height. The outer wall alone has about 1.7.
THICK_INK, MOST_LEFT_OVER = 0.25, 0.04

ROUND_CORNER = 0.1  # Of its box. A round maze has no wall so near a corner.


def read_finely(guesses: list[WallGuess]) -> Job[Candidate | None]:
    """Trace each guess's likeliest groups, and keep the tracing that is most of a piece."""
    best = None
    for guess in (each for each in guesses if not each.is_far_fetched):
        for group in sorted(guess.groups[:3], key=len, reverse=True):
            ink = guess.only(group)
            walls = without_marks(ink, guess.pixels)
            if found := (yield from _traced(walls, ink & ~walls, guess.pixels)):
                found.sketch.notes[:0] = [Caveat.LIGHT_WALLS] * guess.is_light
                best = better(best, found)
                break
        if best and best.penalty == Penalty.FINE_TILES:
            break
    return best


def _traced(maze: Bitmap, marks: Bitmap, pixels: Pixels) -> Job[Candidate | None]:
    """The middle lines of the corridors, or None if this does not look like a maze."""
    if 1 not in maze.flags:
        return None
    left, top, right, bottom = maze.bounds
    maze = maze.cropped(left, top, right, bottom)
    corridor = maze.usual_width(b"\0")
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
    lines = lines.cropped(margin, margin, walls.width - margin, walls.height - margin)
    open_flags = bytearray(lines.flags)
    sketch = Sketch(lines.height, lines.width, open_flags, open_flags, lines.flags)
    sketch.gaps = [(row - margin, column - margin) for row, column in ends]
    cells = [
        (y - margin, x - margin)
        for y, first, stop in pieces[0].stretches
        for x in range(first, stop)
    ]

    def nearest(x: float, y: float) -> Position:
        return min(cells, key=lambda cell: dist(cell, ((y - top) / side, (x - left) / side)))

    greenness = {}
    for x, y in (yield from _dots_in(marks, corridor)):
        greenness[nearest(x, y)] = -sum(pixels.hue(y * pixels.width + x))
    centre = nearest((left + right) / 2, (top + bottom) / 2) if _is_round(maze) else None
    sketch.doubts.append(Caveat.FINE_TILES)
    choose_ends(sketch, greenness, greenness, centre)
    sketch.doubts.append(Imperfection(0, sum(piece.span > 2 * wide for piece in pieces)))
    stray = max(0, 1 - pieces[0].area / lines.count - 0.05) + (Caveat.GUESSED_ENDS in sketch.doubts)
    box = left, top, left + side * lines.width, top + side * lines.height
    return Candidate(Penalty.FINE_TILES + Penalty.IMPERFECT * stray, sketch, upright(box))


def _dots_in(marks: Bitmap, corridor: int) -> Job[list[tuple[int, int]]]:
    """A pixel in each of the one or two coloured marks that would fit in a corridor or so."""
    blobs = (yield from blobs_of(marks)) if marks.count < 20 * corridor**2 else []
    dots = [blob for blob in blobs if blob.area > corridor**2 / 10 and blob.span < 3 * corridor]
    middles = (blob.stretches[len(blob.stretches) // 2] for blob in dots if len(dots) <= 2)
    return [((first + stop) // 2, y) for y, first, stop in middles]


def _is_round(maze: Bitmap) -> bool:
    across, down = round(ROUND_CORNER * maze.width), round(ROUND_CORNER * maze.height)
    corners = product((0, maze.width - across), (0, maze.height - down))
    return not any(maze.cropped(x, y, x + across, y + down).count for x, y in corners)


def _has_long_walls(blobs: list[Blob], wide: int) -> bool:
    long = sum(blob.area for blob in blobs if blob.span >= 4 * wide)
    return long >= LEAST_IN_LONG_WALLS * sum(blob.area for blob in blobs)


def _is_blotchy(maze: Bitmap) -> bool:
    """Whether the ink is too short or too uneven in thickness to be the walls of a maze."""
    thickness = maze.usual_width(b"\1")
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
