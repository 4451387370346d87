"""Outlines that can be laid over a grid of any size and shape, to give a mask."""

import re
from collections.abc import Callable
from typing import NamedTuple

from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids.outlines import HEIGHT, SILHOUETTES
from unionmaze.core.grids.shape import Position, Shape

# Each as a share of a picture's shorter side, once it is cropped.
THICKEST_LINE = 1 / 20  # The strokes of letters are thicker, and so they keep their holes.
WIDEST_GAP = 1 / 20

SHARE_INSIDE_A_MAZE = 0.88

HALF_OPAQUE, LEAST_CONTRAST = 128, 16  # Out of 255. Less contrast than this is noise.


class Stencil(NamedTuple):
    covers: Callable[[float, float], bool]  # Takes x and y, each from -1 to 1.
    aspect: float | None = 1  # Width over height. None stretches to fill the grid.

    def with_margin(self) -> "Stencil":
        """The same outline, a little smaller, to stand inside a whole maze."""

        def covers(x: float, y: float) -> bool:
            x, y = x / SHARE_INSIDE_A_MAZE, y / SHARE_INSIDE_A_MAZE
            return abs(x) < 1 and abs(y) < 1 and self.covers(x, y)

        return self._replace(covers=covers)

    def mask(self, shape: Shape) -> Job[bytes]:
        """The mask of the places whose centres the stencil covers."""
        across, down = shape.size
        width, height = shape.largest_box(self.aspect) if self.aspect else shape.size
        mask = bytearray()

        def test(position: Position) -> None:
            x, y = shape.centre(*position)
            # Rounded, so that the last digit of a sine cannot tip a cell in or out.
            x, y = round((2 * x - across) / width, 6), round((2 * y - down) / height, 6)
            mask.append(abs(x) < 1 and abs(y) < 1 and self.covers(x, y))

        yield from for_each(shape.positions(), shape.place_count, test)
        return bytes(mask)


def _heart(x: float, y: float) -> bool:
    from_lobe = (abs(x) - 0.47) * (abs(x) - 0.47) + (y + 0.46) * (y + 0.46)
    return from_lobe < 0.29 or (y > -0.12 and abs(x) < (1.05 - y) * 0.76) or abs(x) + abs(y) < 0.5


def _star(x: float, y: float) -> bool:
    # Inside a five-pointed star is behind at least four of its five lines.
    normals = (0, -1), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)
    return sum(x * across + (y - 0.1) * down < 0.39 for across, down in normals) >= 4


READY_MADE = {
    "heart": Stencil(_heart, 1.1),
    "ring": Stencil(lambda x, y: 0.2 < x * x + y * y < 1.02),
    "star": Stencil(_star, 1.05),
    "diamond": Stencil(lambda x, y: abs(x) + abs(y) < 1.04),
    **{name: Stencil(each.covers, each.width / HEIGHT) for name, each in SILHOUETTES.items()},
}


def from_mask(shape: Shape, mask: bytes) -> Stencil:
    """A stencil that carries a mask over to another grid."""
    width, height = shape.size

    def covers(x: float, y: float) -> bool:
        position = shape.position_at((x + 1) / 2 * width, (y + 1) / 2 * height)
        return shape.has(position) and bool(mask[shape.place(*position)])

    return Stencil(covers, None)


def from_picture(rgba: bytes, width: int) -> Stencil:
    """A picture's silhouette, cropped: what is opaque, or else what differs from its border.

    A line drawing is filled in.
    """
    alpha = rgba[3::4]
    if min(alpha) < HALF_OPAQUE:
        inside = bytes(opacity >= HALF_OPAQUE for opacity in alpha)
    else:
        channels = (_contrast(rgba[channel::4], width) for channel in range(3))
        contrast = bytes(map(max, *channels))
        threshold = max(max(contrast) // 3, LEAST_CONTRAST)
        inside = bytes(amount > threshold for amount in contrast)
    if 1 not in inside:
        raise SettingError("The mask is empty: nothing stands out from the background.", "mask")

    top, bottom = inside.index(1) // width, inside.rindex(1) // width + 1
    columns = [column for column in range(width) if 1 in inside[column::width]]
    left, across, down = columns[0], columns[-1] + 1 - columns[0], bottom - top
    firsts = range(top * width + left, bottom * width, width)
    rows = _filled_in([inside[first : first + across] for first in firsts])

    def covers(x: float, y: float) -> bool:
        return bool(rows[int((y + 1) / 2 * down)][int((x + 1) / 2 * across)])

    return Stencil(covers, across / down)


def _contrast(channel: bytes, width: int) -> bytes:
    border = channel[:width] + channel[-width:] + channel[::width] + channel[width - 1 :: width]
    background = sorted(border)[len(border) // 2]
    return channel.translate(bytes(abs(level - background) for level in range(256)))


def _filled_in(rows: list[bytes]) -> list[bytes]:
    """Rows of 0 and 1 with all that their lines enclose, or as they were if they are no drawing.

    The pixels are the bytes of one long number, so that a shift moves them all at once.
    """
    across, side = len(rows[0]), min(len(rows), len(rows[0]))
    reach = round(side * WIDEST_GAP / 2)
    margin = reach + 1  # So that there is blank paper all round the thickened lines.
    width = across + 2 * margin
    blank = bytes(margin * width)
    pixels = blank + b"".join(row.center(width, b"\0") for row in rows) + blank
    ink, paper = int.from_bytes(pixels), int.from_bytes(b"\1" * len(pixels))

    # A line's area is its thickness times half its perimeter.
    perimeter = (ink ^ ink << 8).bit_count() + (ink ^ ink << 8 * width).bit_count()
    if 2 * ink.bit_count() / perimeter > side * THICKEST_LINE:
        return rows

    def spread(area: int) -> int:
        for shift in [8, 8 * width] * reach:
            area |= area << shift | area >> shift
        return area & paper

    # Thickening the lines shuts their gaps. The outside then takes back what it lost to that.
    barrier = spread(ink)
    flooded = int.from_bytes(_flooded(barrier.to_bytes(len(pixels)), width))
    if (paper ^ flooded).bit_count() < ink.bit_count() / 2:  # As with small print.
        return rows
    filled = (paper ^ spread(flooded ^ barrier)).to_bytes(len(pixels))
    firsts = range(len(blank) + margin, len(pixels) - len(blank), width)
    return [filled[first : first + across] for first in firsts]


def _flooded(pixels: bytes, width: int) -> bytearray:
    """The pixels with ink poured in at the first. It spreads a whole run of blanks at a time."""
    flooded, blanks, sources = bytearray(pixels), re.compile(b"\0+"), [0]
    while sources:
        source = sources.pop()
        if run := blanks.match(flooded, source):
            first, last = flooded.rfind(1, 0, source) + 1, run.end()
            flooded[first:last] = b"\1" * (last - first)
            for shift in -width, width:
                beside = blanks.finditer(flooded, first + shift, last + shift)
                sources += (each.start() for each in beside)
    return flooded
