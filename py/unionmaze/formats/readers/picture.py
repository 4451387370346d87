"""Block tiles as a PNG. The browser or Pillow decodes it; the checks before and after are ours."""

import io
import re
import struct
import zlib
from itertools import groupby
from math import gcd
from typing import NamedTuple

from unionmaze.drawing import png
from unionmaze.errors import MazeError
from unionmaze.formats.readers.sketch import Sketch
from unionmaze.formats.readers.tiles import read_tiles

PIXEL_LIMIT = 36_000_000
DAMAGED = "The picture is damaged or cut short."

_IS_LIGHT = bytes(level >= 128 for level in range(256))


class Greys(NamedTuple):
    """A byte for each pixel, from black to white, as the picture looks on white paper."""

    pixels: bytes
    width: int


def check_png(data: bytes) -> None:
    """Refuse what claims too great a size, or is not whole, before anything unpacks it."""
    if len(data) < 33 or data[12:16] != b"IHDR":
        raise MazeError(DAMAGED)
    width, height = struct.unpack_from(">II", data, 16)
    if width * height > PIXEL_LIMIT:
        raise MazeError(
            f"The picture is {width:,}×{height:,} pixels, and the limit is {PIXEL_LIMIT:,} in all."
        )
    chunk = len(png.SIGNATURE)
    while True:
        end = chunk + 8 + int.from_bytes(data[chunk : chunk + 4], "big")
        if zlib.crc32(data[chunk + 4 : end]).to_bytes(4, "big") != data[end : end + 4]:
            raise MazeError(DAMAGED)
        if data[chunk + 4 : end] == b"tEXt" + png.MADE_BY:
            raise MazeError(
                "This is a drawing that Union Maze exported. Only its text and JSON open again."
            )
        if data[chunk + 4 : chunk + 8] == b"IEND":
            return
        chunk = end + 4


def decode_with_pillow(data: bytes) -> Greys:
    try:
        from PIL import Image
    except ImportError:
        raise MazeError("Opening a picture needs Pillow. Install it: pip install pillow") from None
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
        if image.mode.startswith("I"):  # 16 bits, which converting would clip instead of scale.
            image = image.point(lambda level: level / 256).convert("L")
        paper = Image.new("RGBA", image.size, "white")
        paper.alpha_composite(image.convert("RGBA"))
    except Exception as error:  # Pillow raises many kinds for a bad file.
        raise MazeError(DAMAGED) from error
    return Greys(paper.convert("L").tobytes(), paper.width)


def sketch_of(greys: Greys, limit: int) -> Sketch:
    pixels, width = greys
    sample = pixels[:: len(pixels) // 100_000 + 1]
    if len(set(sample)) > 64 and sum(64 <= level < 192 for level in sample) > len(sample) / 5:
        raise MazeError("The picture is no maze: it has shades, not dark and light tiles.")

    light = pixels.translate(_IS_LIGHT)
    if 0 not in light:
        raise MazeError("The picture is no maze: it has no dark walls.")
    rows = (light[at : at + width] for at in range(0, len(light), width))
    bands = [(row, len(list(same))) for row, same in groupby(rows)]
    left = min(row.index(0) for row, _ in bands if 0 in row)
    right = max(row.rfind(0) for row, _ in bands) + 1
    if left > 0 and right < width and 0 not in bands[0][0] + bands[-1][0]:
        bands = bands[1:-1]  # Light all the way round is a margin.
    else:
        left, right = 0, width

    # A tile is as large as every run of dark or light allows.
    tile = gcd(*(height for _, height in bands))
    for row, _ in bands:
        if tile > 1:
            tile = gcd(tile, *map(len, re.findall(b"\0+|\1+", row[left:right])))
    tiles = [row[left:right:tile] for row, height in bands for _ in range(height // tile)]
    try:
        return read_tiles(tiles, limit)[0]
    except MazeError as problem:
        raise MazeError(f"{problem} A picture must be square tiles, all of one size.") from None
