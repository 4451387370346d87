"""Which pixels are ink, and so may be wall."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import log2
from operator import lshift, rshift

from unionmaze.common.jobs import Job
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.pixels import HUES_APART, Pixels, usual_hue

SAMPLES = 40_000
PAPER_WINDOW = 1 / 16  # Of the picture's longer side. What is wider than this is no wall.
DIMMEST = 12  # Of 127. It is added to the paper's level, or noise on a dark desk would be ink.
GRAIN = 6  # Of 127. Less is never ink.
DARKEST_SHEET = 0.4  # Beside the lightest paper.
LEAST_CONTRAST = 6  # Percent of the paper's level.
MOST_WALL = 0.62
SAMPLED_TOGETHER = 97

HALVED = bytes(level // 2 for level in range(256))
NEGATIVE = bytes(range(255, -1, -1))


def sample_of(plane: bytes) -> bytes:
    """A sample of pixels, in short stretches: lone ones might all fall in a few columns."""
    stride = SAMPLED_TOGETHER * max(1, len(plane) // SAMPLES)
    stride += stride > SAMPLED_TOGETHER
    return b"".join(plane[at : at + SAMPLED_TOGETHER] for at in range(0, len(plane), stride))


def otsu_threshold(levels: Sequence[int]) -> tuple[float, float]:
    """Otsu's threshold, half-way between dark and light; and how cleanly it parts them, 0 to 1.

    >>> otsu_threshold([10, 10, 200, 200])
    (105.0, 1.0)
    """
    counts = sorted(Counter(levels).items())
    total, mean = len(levels), sum(levels) / len(levels)
    spread = sum(count * (level - mean) ** 2 for level, count in counts)
    best, dark, dark_sum = (0.0, 0.0), 0, 0
    for level, count in counts[:-1]:
        dark, dark_sum = dark + count, dark_sum + count * level
        low, high = dark_sum / dark, (mean * total - dark_sum) / (total - dark)
        best = max(best, (dark * (total - dark) * (high - low) ** 2 / total, (low + high) / 2))
    return best[1], best[0] / (spread or 1)


def darker(grey: bytes, width: int) -> Bitmap:
    return _below(otsu_threshold(sample_of(grey))[0], grey, width)


def _below(level: float, grey: bytes, width: int) -> Bitmap:
    return Bitmap(grey.translate(bytes(each < level for each in range(256))), width)


class Background:
    """The paper behind each pixel of one plane, as if every thin line were rubbed out.

    A desk, a frame or a shadow is too wide to be rubbed out, so it is paper of its own shade, and
    is never taken for wall. Levels have seven bits, which leaves one in each byte for comparing.
    """

    def __init__(self, plane: bytes, width: int) -> None:
        self._size, self._width = len(plane), width
        self._tops = int.from_bytes(b"\x80" * self._size, "little")
        self._levels = self._paper = int.from_bytes(plane.translate(HALVED), "little")

    def find_paper(self) -> Job["Background"]:
        """A morphological closing: spread the light over a window, and take it back again."""
        white, paper = self._tops - (self._tops >> 7), self._levels
        window = PAPER_WINDOW * max(self._width, self._size // self._width)
        strides = [2**power for power in range(max(2, round(log2(window))))]
        for shift in rshift, lshift:
            for stride, bits in product(strides, (8, 8 * self._width)):
                other = shift(paper, stride * bits) & white
                paper ^= (paper ^ other) & self._where_not_below(other, paper)
                yield 0
            paper ^= white
        self._paper = paper
        return self

    def _where_not_below(self, ours: int, theirs: int) -> int:
        flags = ((ours | self._tops) - theirs) & self._tops
        return flags - (flags >> 7)

    def _bytes(self, number: int) -> bytes:
        return number.to_bytes(self._size, "little")

    @property
    def lit(self) -> Bitmap:
        """Where the paper is light enough to be the sheet, and not the desk."""
        paper = self._bytes(self._paper)
        lightest = sorted(sample := sample_of(paper))[len(sample) * 49 // 50]
        return ~_below(DARKEST_SHEET * lightest, paper, self._width)

    def ink(self, strongest: int) -> Bitmap:
        """What differs from the paper. Contrasts count as at most `strongest` percent."""
        paper, levels = self._bytes(self._paper), self._bytes(self._levels)
        samples = zip(*map(sample_of, (paper, levels, self.lit.flags)), strict=True)
        contrasts = [
            min(strongest, 100 * (light - own) // (light + DIMMEST))
            for light, own, is_lit in samples
            if is_lit
        ]
        share = max(LEAST_CONTRAST, otsu_threshold(contrasts)[0]) / 100
        palest = bytes(
            max(0, int(level - max(GRAIN, share * (level + DIMMEST)))) for level in range(256)
        )
        is_paper = self._where_not_below(
            self._levels, int.from_bytes(paper.translate(palest), "little")
        )
        return _below(1, self._bytes(is_paper), self._width).without_specks()


def darkest_channel(pixels: Pixels) -> bytes:
    """On light paper, a line of any colour is dark in one channel at least."""
    return bytes(map(min, pixels.red, pixels.green, pixels.blue))


def without_marks(ink: Bitmap, pixels: Pixels) -> Bitmap:
    """The ink, less whatever has another colour than most of it: dots, arrows, a solution."""
    indexes = range(0, len(ink.flags), len(ink.flags) // SAMPLES | 1)
    wall, floor = (
        usual_hue(pixels.hue(at) for at in indexes if ink.flags[at] == kind) for kind in (1, 0)
    )
    # Halves, so that no sum carries: 127 and half of how far a channel lies above green.
    less_green = int.from_bytes(pixels.green.translate(NEGATIVE).translate(HALVED))
    for plane, ours in zip((pixels.red, pixels.blue), zip(wall, floor, strict=True), strict=True):
        leads = (int.from_bytes(plane.translate(HALVED)) + less_green).to_bytes(len(plane))
        low, high = min(ours) - HUES_APART / 2, max(ours) + HUES_APART / 2
        is_ours = bytes(low <= 2 * (lead - 127) <= high for lead in range(256))
        ink &= Bitmap(leads.translate(is_ours), ink.width)
    return ink


def has_light_walls(dark: Bitmap) -> bool:
    """Guess whether the walls are the light parts: they take up less room than the floor."""
    across, down = dark.width // 4, dark.height // 4
    middle = dark.cropped(across, down, dark.width - across, dark.height - down)
    return middle.count > MOST_WALL * len(middle.flags)
