"""Outlines that can be laid over a grid of any size and shape, to give a mask."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.errors import SettingError
from unionmaze.grids.shape import Position, Shape
from unionmaze.jobs import Job, for_each


class Stencil(NamedTuple):
    covers: Callable[[float, float], bool]  # Takes x and y, each from -1 to 1.
    aspect: float | None = 1  # Width over height. None stretches to fill the grid.

    def mask(self, shape: Shape) -> Job[bytes]:
        """A place is in the mask if the stencil covers its centre."""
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
}


def from_mask(shape: Shape, mask: bytes) -> Stencil:
    """A stencil that carries a mask over to another grid."""
    width, height = shape.size

    def covers(x: float, y: float) -> bool:
        position = shape.position_at((x + 1) / 2 * width, (y + 1) / 2 * height)
        return shape.has(position) and bool(mask[shape.place(*position)])

    return Stencil(covers, None)


def from_picture(rgba: bytes, width: int) -> Stencil:
    """A picture's silhouette, cropped: what is opaque, or else what differs from its border."""
    alpha = rgba[3::4]
    if min(alpha) < 128:
        inside = bytes(opacity >= 128 for opacity in alpha)
    else:
        channels = (_contrast(rgba[channel::4], width) for channel in range(3))
        contrast = bytes(map(max, *channels))
        threshold = max(max(contrast) // 3, 16)
        inside = bytes(amount > threshold for amount in contrast)
    if 1 not in inside:
        raise SettingError("The mask is empty: nothing stands out from the background.", "mask")

    top, bottom = inside.index(1) // width, inside.rindex(1) // width + 1
    columns = [column for column in range(width) if 1 in inside[column::width]]
    left, across, down = columns[0], columns[-1] + 1 - columns[0], bottom - top

    def covers(x: float, y: float) -> bool:
        row, column = top + int((y + 1) / 2 * down), left + int((x + 1) / 2 * across)
        return bool(inside[row * width + column])

    return Stencil(covers, across / down)


def _contrast(channel: bytes, width: int) -> bytes:
    border = channel[:width] + channel[-width:] + channel[::width] + channel[width - 1 :: width]
    background = sorted(border)[len(border) // 2]
    return channel.translate(bytes(abs(level - background) for level in range(256)))
