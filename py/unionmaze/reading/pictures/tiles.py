"""Pictures that are whole tiles, each of one pixel or of many, with sharp edges."""

import re
from collections import Counter
from itertools import groupby
from math import gcd

from unionmaze.common.jobs import Job, finish
from unionmaze.core.grids import Point, Position
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.blobs import blobs_of
from unionmaze.reading.pictures.judging import MOST_GAPS
from unionmaze.reading.pictures.pixels import Pixels, is_another_hue, usual_hue
from unionmaze.reading.pictures.quad import upright
from unionmaze.reading.sketch import Caveat, Sketch
from unionmaze.reading.text.tiles import keeps_to_lattice, read_tiles

MOST_ROWS_MEASURED = 200
MOST_TILES_LOOKED_AT = 100_000
SMALL = 64  # Tiles along a side. So few cannot be a drawing.
TINY = 20
LEAST_IN_ONE_PIECE = 0.3


class Tiled:
    """A picture cut into tiles, each as large as every stretch of ink or paper allows."""

    def __init__(self, ink: Bitmap) -> None:
        left, top, right, bottom = ink.bounds
        # A margin goes all the way round.
        if not (left and top and right < ink.width and bottom < ink.height):
            left, top, right, bottom = 0, 0, ink.width, ink.height
        rows = map((~ink).row, range(top, bottom))
        bands = [(row[left:right], len(list(same))) for row, same in groupby(rows)]
        side = gcd(*(height for _, height in bands))
        for row, _ in bands:
            if side > 1:
                side = gcd(side, *map(len, re.findall(b"\0+|\1+", row)))
        self.tiles = [row[::side] for row, height in bands for _ in range(height // side)]
        self.size = len(self.tiles), len(self.tiles[0])
        self.is_lattice = self.size[0] % 2 == 1 and keeps_to_lattice(self.tiles)
        self._is_huge = self.size[0] * self.size[1] > MOST_TILES_LOOKED_AT
        self._side, self._box = side, (left, top, right, bottom)

    @property
    def cells(self) -> tuple[int, int]:
        return (self.size[0] // 2, self.size[1] // 2) if self.is_lattice else self.size

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self._box
        inset = self._side / 2 * self.is_lattice
        return upright((left + inset, top + inset, right - inset, bottom - inset))

    @property
    def has_border(self) -> bool:
        """Whether wall goes round the tiles, and not just a dark margin round a light border."""
        inner = self._ring(1)
        is_light_border = min(self.size) > 7 and inner.count(0) <= min(2, len(inner) // 16)
        return self.gap_count <= MOST_GAPS and not is_light_border

    @property
    def is_small_map(self) -> bool:
        return max(self.size) < TINY and self.has_border and not self.is_lattice

    @property
    def gap_count(self) -> int:
        return self._ring(0).count(1)

    @property
    def is_walled_map(self) -> bool:
        """Whether this is like a game's map: wide rooms that are joined, with a wall round them."""
        is_walled = self.gap_count <= len(self._ring(0)) / 10
        return is_walled and not self._is_huge and finish(self._hangs_together())

    def _ring(self, depth: int) -> bytes:
        rows = self.tiles[depth : self.size[0] - depth]
        sides = bytes(row[side] for row in rows for side in (depth, -1 - depth))
        return b"".join(row[depth : len(row) - depth] for row in (rows[0], rows[-1])) + sides

    def commonest_stretch(self, of: bytes) -> int:
        rows = self.tiles[:: len(self.tiles) // MOST_ROWS_MEASURED | 1]
        lengths = Counter(len(stretch) for row in rows for stretch in re.findall(of + b"+", row))
        return max(lengths, key=lambda length: (lengths[length], -length), default=1)

    @property
    def is_narrow(self) -> bool:
        """Whether corridors and walls are alike one tile wide, as they are in no drawing."""
        return self.commonest_stretch(b"\1") == self.commonest_stretch(b"\0") == 1

    def may_be_a_maze(self) -> Job[bool]:
        """Whether the tiles could be a maze. A QR code's light ones lie in many small pieces."""
        if not (self._side > 2 or max(self.size) < SMALL or self.commonest_stretch(b"\1") == 1):
            return False
        return self._is_huge or self.is_lattice or (yield from self._hangs_together())

    def _hangs_together(self) -> Job[bool]:
        floor = Bitmap(b"".join(self.tiles), self.size[1])
        pieces = yield from blobs_of(floor, touch_at_corners=False)
        return bool(pieces) and pieces[0].area >= LEAST_IN_ONE_PIECE * floor.count

    def sketch(self, pixels: Pixels, limit: int) -> Sketch:
        marks, tiles = self._coloured(pixels), list(map(bytearray, self.tiles))
        # More than two dark ones are a second colour of wall; and in a lattice, none is floor.
        for row, column in marks if len(marks) <= 2 and not self.is_lattice else ():
            tiles[row][column] = True
        sketch, cell_of = read_tiles(list(map(bytes, tiles)), limit)
        marks = {
            (row, column): green for (row, column), green in marks.items() if tiles[row][column]
        }
        if len(marks) == 2:
            start, end = sorted(marks, key=marks.__getitem__, reverse=True)
            sketch.start, sketch.goals = cell_of(*start), [cell_of(*end)]
            sketch.notes.append("The ends are the two coloured tiles.")
        elif len(sketch.gaps) != 2:
            sketch.notes.append(Caveat.GUESSED_ENDS)
        if (sketch.rows, sketch.columns) == self.size:
            sketch.notes.append("Each light tile is a cell.")
        return sketch

    def _coloured(self, pixels: Pixels) -> dict[Position, float]:
        """The tiles that have the colour of neither wall nor floor, and how green each is."""
        (rows, columns), side, (left, top, _, _) = self.size, self._side, self._box
        if self._is_huge or pixels.red == pixels.green == pixels.blue:
            return {}
        first = (top + side // 2) * pixels.width + left + side // 2
        indexes = {
            (row, column): first + side * (row * pixels.width + column)
            for row in range(rows)
            for column in range(columns)
        }
        hues = {tile: pixels.hue(at) for tile, at in indexes.items()}
        wall, floor = (
            usual_hue(hue for (row, column), hue in hues.items() if self.tiles[row][column] == kind)
            for kind in (0, 1)
        )
        return {tile: -sum(hue) for tile, hue in hues.items() if is_another_hue(hue, wall, floor)}
