"""A decoded picture, as it looks on paper."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job

PIXELS_A_SLICE = 500_000
FAINTEST_SEEN = 64  # Of opacities. A hairline that falls between two pixels has 128 in each.
# Two hues that lie further apart are different inks. A photograph's own tint is much less.
HUES_APART = 70

Hue = tuple[float, float]  # Red and blue, each less green. Every grey is (0, 0).

_SHARES_OF_GREY = [bytes(int(level * share) for level in range(256)) for share in (0.3, 0.59, 0.11)]
_SEEN = bytes(255 * (opacity >= FAINTEST_SEEN) for opacity in range(256))


class Pixels(NamedTuple):
    """A picture as four planes, each with a byte for every pixel, row by row."""

    width: int
    red: bytes
    green: bytes
    blue: bytes
    grey: bytes

    @property
    def height(self) -> int:
        return len(self.grey) // self.width

    @property
    def is_plain(self) -> bool:
        """Whether the picture has just two shades, so that nothing is too faint to see."""
        others = self.grey.translate(None, self.grey[:1])
        return not others.translate(None, others[:1])

    def hue(self, index: int) -> Hue:
        green = self.green[index]
        return self.red[index] - green, self.blue[index] - green


def usual_hue(hues: Iterable[Hue]) -> Hue:
    reds, blues = zip(*(list(hues) or [(0, 0)]), strict=True)
    return median(reds), median(blues)


def is_another_hue(hue: Hue, wall: Hue, floor: Hue) -> bool:
    """Whether a hue is neither the wall's nor the floor's, nor a blend of the two."""
    across, up = wall[0] - floor[0], wall[1] - floor[1]
    x, y = hue[0] - floor[0], hue[1] - floor[1]
    blend = max(0, min((x * across + y * up) / (across * across + up * up or 1), 1))
    return (x - blend * across) ** 2 + (y - blend * up) ** 2 > HUES_APART**2


def pixels_of(rgba: bytes, width: int) -> Job[Pixels]:
    if width < 1 or not rgba or len(rgba) % (4 * width):
        raise MazeError("The picture is empty.")
    paper = b"\0" if _is_drawn_in_white(rgba) else b"\xff"
    planes = [bytearray() for _ in range(4)]
    for start in range(0, len(rgba), 4 * PIXELS_A_SLICE):
        part = rgba[start : start + 4 * PIXELS_A_SLICE]
        count, seen = len(part) // 4, int.from_bytes(part[3::4].translate(_SEEN))
        behind, grey = int.from_bytes(paper * count) & ~seen, 0
        for channel, shares in enumerate(_SHARES_OF_GREY):
            levels = (int.from_bytes(part[channel::4]) & seen | behind).to_bytes(count)
            planes[channel] += levels
            grey += int.from_bytes(levels.translate(shares))  # No sum is over 255, so none carries.
        planes[3] += grey.to_bytes(count)
        yield start / len(rgba)
    return Pixels(width, *(bytes(planes.pop(0)) for _ in range(4)))


def _is_drawn_in_white(rgba: bytes) -> bool:
    """Whether the picture is white on transparent, and so would vanish on white paper."""
    stride = 4 * (len(rgba) // 80_000 | 1)
    seen = [rgba[at + 1] for at in range(0, len(rgba), stride) if rgba[at + 3] >= FAINTEST_SEEN]
    return (
        0 < len(seen) < len(rgba) // stride and sum(level < 200 for level in seen) < len(seen) / 20
    )
