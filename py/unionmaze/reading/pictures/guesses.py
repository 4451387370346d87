"""Several guesses at what is wall in a picture, and at where the maze is."""

from collections import Counter
from collections.abc import Iterator

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.blobs import Blob, blobs_of, box_round, gap_between, groups_of
from unionmaze.reading.pictures.ink import darker_than_paper, has_light_walls, sample_of
from unionmaze.reading.pictures.pixels import Pixels

GUESS_COUNT = 6
# With so much of it in one very shade, a picture is no photograph; and needs no relighting.
DRAWN, EVEN = 0.15, 0.8
ROUGH_SIDE = 420  # Blobs are looked for in a copy that is about so many pixels long.
MOST_STRETCHES = 25_000  # With more than this in that copy, the ink is only noise.
CORNER_SLACK = 0.03  # Of the picture: how far outside the user's corners the maze may reach.


class WallGuess:
    """One guess at which pixels are wall, and the groups of them that may be a maze."""

    def __init__(self, ink: Bitmap, is_light: bool, is_relit: bool, is_retouched: bool) -> None:
        self.ink, self.is_light = ink, is_light
        self.is_relit, self.is_retouched = is_relit, is_retouched
        self._side = -(-max(ink.width, ink.height) // ROUGH_SIDE)
        self._blobs: list[Blob] = []
        self.groups: list[list[Blob]] = []

    def find_groups(self, corners: list[Point]) -> Job[None]:
        """Find the groups of blobs that may be a maze: with corners, only among those."""
        if corners:
            self.ink &= _within(corners, self.ink)
        rough = self.ink.pooled(self._side)
        if 1 in rough.flags and rough.flags.count(b"\0\1") < MOST_STRETCHES:
            self._blobs = yield from blobs_of(rough)
            self.groups = groups_of(self._blobs)

    def only(self, group: list[Blob]) -> Bitmap:
        """The ink of these blobs alone."""
        side, width, height = self._side, self.ink.width, self.ink.height
        rows = [bytearray(width + side) for _ in range(-(-height // side))]
        for y, left, right in (stretch for blob in group for stretch in blob.stretches):
            rows[y][left * side : right * side] = b"\1" * ((right - left) * side)
        kept = b"".join(row[:width] * side for row in rows)
        return self.ink & Bitmap(kept[: width * height], width)

    def has_another_like(self, group: list[Blob]) -> bool:
        """Whether a group has one like it beside it, as on a page of several mazes."""
        box = box_round(group)
        ours = max(group, key=lambda blob: blob.intricacy)
        return any(
            gap_between(blob.box, box) >= 0
            and 0.5 < blob.intricacy / ours.intricacy < 2
            and 0.5 < blob.area / ours.area < 2
            for blob in self._blobs[:10]
        )


def guesses_of(pixels: Pixels, dark: Bitmap, is_light: bool | None) -> Iterator[Job[WallGuess]]:
    """Each guess, the likeliest first. `is_light` says whether the walls are, if that is known."""

    def guess(is_light: bool, is_relit: bool = False, grid_lines: str = "") -> Job[WallGuess]:
        ink = ~dark if is_light else dark
        if is_relit:
            ink = yield from darker_than_paper(pixels.grey, pixels.width, is_light)
        if grid_lines:
            ink = ink.grown(1).shrunk(1) if grid_lines == "bridged" else ink.shrunk(1).grown(1)
        return WallGuess(ink, is_light, is_relit, is_retouched=bool(grid_lines))

    sample = sample_of(pixels.grey)
    commonest = max(Counter(sample).values())
    seems_light = has_light_walls(dark)
    tried = [seems_light, not seems_light] if is_light is None else [is_light]
    for each in tried:
        yield guess(each)
        if commonest < len(sample) * EVEN:
            yield guess(each, is_relit=True)
    if commonest > len(sample) * DRAWN:  # Grid lines are a pixel or two wide only on a screen.
        yield guess(tried[0], grid_lines="bridged")
        yield guess(tried[0], grid_lines="rubbed out")


def _within(corners: list[Point], like: Bitmap) -> Bitmap:
    slack = CORNER_SLACK * max(like.width, like.height)
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    top, bottom = min(y for _, y in corners), max(y for _, y in corners)
    rows = []
    for row in range(like.height):
        y = max(top, min(row, bottom))
        xs = [
            x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in sides
            if y1 != y2 and min(y1, y2) <= y <= max(y1, y2)
        ]
        # Beside a side that is nearly level, the slack must reach up and down too.
        xs += [
            x
            for (x1, y1), (x2, y2) in sides
            if abs(y2 - y1) < abs(x2 - x1) and min(y1, y2) - slack <= row <= max(y1, y2) + slack
            for x in (x1, x2)
        ]
        left, right = max(0, int(min(xs) - slack)), min(like.width, int(max(xs) + slack))
        is_near = top - slack <= row <= bottom + slack
        rows.append(
            (bytes(left) + b"\1" * (right - left) * is_near).ljust(like.width, b"\0")[: like.width]
        )
    return Bitmap(b"".join(rows), like.width)
