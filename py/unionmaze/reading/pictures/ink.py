"""Which pixels are ink, and so may be wall."""

from collections import Counter
from collections.abc import Sequence

from unionmaze.common.jobs import Job
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.pixels import HUES_APART, Pixels, usual_hue

SAMPLES = 40_000
PATCHES_ALONG = 28  # The light is measured in so many patches along the longer side.
PAPER_PERCENTILE = 0.85
SHADES = 64
PALEST_INK = 225
FAINTER = 8  # A thin line is paler in some places than in others.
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


def darker_than_paper(grey: bytes, width: int, is_light: bool) -> Job[Bitmap]:
    """The ink of a picture that is unevenly lit. With `is_light`, that of its negative.

    The threshold comes from the middle alone, since the edge of a page is darker than faint walls.
    """
    lit = yield from _evenly_lit(grey.translate(NEGATIVE) if is_light else grey, width)
    height = len(lit) // width
    rows = range(height * 3 // 10, height * 7 // 10 + 1)
    middle = sample_of(
        b"".join(lit[y * width + width * 3 // 10 : y * width + width * 7 // 10 + 1] for y in rows)
    )
    return _below(min(otsu_threshold(middle)[0] + FAINTER, PALEST_INK), lit, width)


def _below(level: float, grey: bytes, width: int) -> Bitmap:
    return Bitmap(grey.translate(bytes(each < level for each in range(256))), width)


def _evenly_lit(grey: bytes, width: int) -> Job[bytes]:
    """Brighten each patch of a picture until the paper round it is white."""
    height = len(grey) // width
    side = max(8, max(width, height) // PATCHES_ALONG)
    stride, lit = max(1, side // 12), bytearray(grey)
    tables = [
        bytes(min(255, level * SHADES // (shade + 1)) for level in range(256))
        for shade in range(SHADES)
    ]
    for top in range(0, height, side):
        rows = range(top * width, min(top + side, height) * width, width)
        for left in range(0, width, side):
            right = min(left + side, width)
            levels = sorted(
                b"".join(grey[at + left : at + right : stride] for at in rows[::stride])
            )
            table = tables[levels[int(PAPER_PERCENTILE * len(levels))] * SHADES // 256]
            for at in rows:
                lit[at + left : at + right] = grey[at + left : at + right].translate(table)
        yield top / height
    return bytes(lit)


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
