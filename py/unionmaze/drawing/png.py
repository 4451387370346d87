"""A Figure as a PNG. It needs no library, so the page and a plain install write the same file."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, cos, dist, sin, tau

from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import Point
from unionmaze.drawing.figure import Chain, Figure, Path
from unionmaze.drawing.inks import COLOURS, Ink

SIGNATURE = b"\x89PNG\r\n\x1a\n"
MADE_BY = b"Software\0Union Maze"
PIXELS_AN_INCH = 300  # When it is printed.
PIXELS_A_METRE = round(PIXELS_AN_INCH / 0.0254)

# Edges are not smoothed, so the picture is made large enough for that not to show.
USUAL_SIDE = 2400
SMALLEST_CELL, LARGEST_CELL = 6, 160
PIXELS_A_PAUSE = 20_000


def png_of(figure: Figure, scale: float | None = None) -> Job[bytes]:
    """Draw a figure as a PNG, at `scale` pixels to a maze unit."""
    usual = round(USUAL_SIDE / max(figure.width, figure.height))
    raster = _Raster(figure, scale or max(SMALLEST_CELL, min(usual, LARGEST_CELL)))
    colours = [*dict.fromkeys([COLOURS[Ink.PAPER].light, *(path.colour for path in figure.paths)])]
    for path in figure.paths:
        yield from raster.draw(path, ink=colours.index(path.colour))

    palette = b"".join(bytes.fromhex(colour[1:]) for colour in colours)
    return (yield from png_file(raster.rows(), raster.width, raster.height, palette))


def png_file(
    rows: Iterable[bytearray], width: int, height: int, palette: bytes = b""
) -> Job[bytes]:
    """Pack rows of pixels as a PNG. A pixel is a number in the palette, or else three bytes."""
    deflater, packed = zlib.compressobj(6 if palette else 1), bytearray()
    for number, row in enumerate(rows):
        packed += deflater.compress(b"\0" + row)  # Each row starts with its filter: none.
        if number * width % PIXELS_A_PAUSE < width:
            yield number / height
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3 if palette else 2, 0, 0, 0),
        **({b"PLTE": palette} if palette else {}),
        b"pHYs": struct.pack(">IIB", PIXELS_A_METRE, PIXELS_A_METRE, 1),
        b"tEXt": MADE_BY,
        b"IDAT": bytes(packed) + deflater.flush(),
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


class _Raster:
    def __init__(self, figure: Figure, scale: float) -> None:
        self._scale = scale
        self._left, self._top = round(figure.left * scale), round(figure.top * scale)
        self.width, self.height = ceil(figure.width * scale), ceil(figure.height * scale)
        self._pixels = bytearray(self.width * self.height)

    def rows(self) -> Iterator[bytearray]:
        starts = range(0, len(self._pixels), self.width)
        return (self._pixels[start : start + self.width] for start in starts)

    def draw(self, path: Path, ink: int) -> Job[None]:
        pixel = bytes([ink])
        radius = max(1, round(path.width * self._scale)) / 2
        corners = 8 if radius < 4 else 24
        disc = [
            (radius * cos(tau * n / corners), radius * sin(tau * n / corners))
            for n in range(corners)
        ]

        def stroke(chain: Chain) -> None:
            points = self._points(chain)
            for (x1, y1), (x2, y2) in pairwise(points):
                share = radius / (dist((x1, y1), (x2, y2)) or 1)
                x, y = (y2 - y1) * share, (x1 - x2) * share
                self._fill(
                    [(x1 + x, y1 + y), (x2 + x, y2 + y), (x2 - x, y2 - y), (x1 - x, y1 - y)], pixel
                )
            for x, y in points if radius > 0.5 else ():
                self._fill([(x + across, y + down) for across, down in disc], pixel)

        def fill(chain: Chain) -> None:
            self._fill(self._points(chain), pixel)

        yield from for_each(path.chains, len(path.chains), stroke if path.width else fill)

    def _points(self, chain: Chain) -> list[Point]:
        points = [chain[0].start]
        for edge in chain:
            points += edge.points(1.5 / (edge.radius * self._scale) ** 0.5 if edge.sweep else 1)
        # The nudge keeps every straight wall from falling just between two pixels.
        left, top = self._left + 0.01, self._top + 0.01
        return [(x * self._scale - left, y * self._scale - top) for x, y in points]

    def _fill(self, polygon: list[Point], pixel: bytes) -> None:
        """Set the pixels whose centres are inside."""
        crossings = defaultdict(list)
        for (x1, y1), (x2, y2) in pairwise([*polygon, polygon[0]]):
            for row in range(ceil(min(y1, y2) - 0.5), ceil(max(y1, y2) - 0.5)):
                crossings[row].append(ceil(x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1) - 0.5))
        for row, columns in crossings.items():
            columns.sort()
            for first, last in zip(columns[::2], columns[1::2], strict=True):
                first, last = max(first, 0), min(last, self.width)
                if first < last and 0 <= row < self.height:
                    start = row * self.width
                    self._pixels[start + first : start + last] = pixel * (last - first)
