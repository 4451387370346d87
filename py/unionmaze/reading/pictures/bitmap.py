"""Pixels that are each on or off, and work that is done to all of them at once."""

import re
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

SCANS = 60
FLIP = bytes([1, 0]).ljust(256)


@dataclass(frozen=True)
class Bitmap:
    """A black and white picture, with a byte for each pixel.

    Read as one huge integer, a shift moves the whole picture. What is moved off the end of a row
    comes back at the start of the next, so keep a margin.

    >>> dot = Bitmap(bytes(12) + b"\\1" + bytes(12), 5)
    >>> dot.grown(1).count, dot.grown(1).shrunk(1) == dot
    (9, True)
    """

    flags: bytes
    width: int

    @property
    def height(self) -> int:
        return len(self.flags) // self.width

    @property
    def count(self) -> int:
        return self.flags.count(1)

    @cached_property
    def number(self) -> int:
        return int.from_bytes(self.flags, "little")

    def like(self, number: int) -> "Bitmap":
        size = len(self.flags)
        return Bitmap((number & (1 << 8 * size) - 1).to_bytes(size, "little"), self.width)

    def __invert__(self) -> "Bitmap":
        return Bitmap(self.flags.translate(FLIP), self.width)

    def __and__(self, other: "Bitmap") -> "Bitmap":
        return self.like(self.number & other.number)

    def __or__(self, other: "Bitmap") -> "Bitmap":
        return self.like(self.number | other.number)

    def row(self, y: int) -> bytes:
        return self.flags[y * self.width : (y + 1) * self.width]

    def grown(self, pixels: int) -> "Bitmap":
        number = self.number
        for shift in 8, 8 * self.width:
            for _ in range(pixels):
                number |= number << shift | number >> shift
        return self.like(number)

    def shrunk(self, pixels: int) -> "Bitmap":
        return ~(~self).grown(pixels)

    def without_specks(self) -> "Bitmap":
        """Only the pixels that are part of three in a row, across or down."""
        number, kept = self.number, 0
        for shift in 8, 8 * self.width:
            middles = number & number << shift & number >> shift
            kept |= middles | middles << shift | middles >> shift
        return self.like(kept)

    def pooled(self, side: int) -> "Bitmap":
        """A smaller copy, with a pixel for each square of this side: on if any in it is."""
        if side == 1:
            return self
        width, rows = -(-self.width // side), []
        for top in range(0, self.height, side):
            band = reduce(or_, (int.from_bytes(self.row(top + y), "little") for y in range(side)))
            row = band.to_bytes(width * side, "little")
            rows.append(reduce(or_, (int.from_bytes(row[x::side]) for x in range(side))))
        return Bitmap(b"".join(row.to_bytes(width) for row in rows), width)

    def framed(self, margin: int) -> "Bitmap":
        width, side = self.width + 2 * margin, bytes(margin)
        rows = (side + self.row(y) + side for y in range(self.height))
        return Bitmap(b"".join([side * width, *rows, side * width]), width)

    def cropped(self, left: int, top: int, right: int, bottom: int) -> "Bitmap":
        return Bitmap(b"".join(self.row(y)[left:right] for y in range(top, bottom)), right - left)

    def usual_width(self, of: bytes) -> int:
        """The usual width of a gap or of a line, in pixels. Crossed aslant, most seem wider."""
        scans = [self.row(y) for y in range(0, self.height, self.height // SCANS | 1)]
        scans += [
            self.flags[x :: self.width] for x in range(0, self.width, self.width // SCANS | 1)
        ]
        widths = sorted(
            len(each) for scan in scans for each in re.findall(of + b"+", scan.strip(b"\0"))
        )
        return widths[len(widths) * 2 // 5] if widths else 0

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of what is on. Something must be."""
        top, bottom = self.flags.index(1) // self.width, self.flags.rindex(1) // self.width + 1
        columns = reduce(or_, (int.from_bytes(self.row(y)) for y in range(top, bottom)))
        flags = columns.to_bytes(self.width)
        return flags.index(1), top, flags.rindex(1) + 1, bottom
