"""Several guesses at what is wall in a picture, and at where the maze is."""

from collections.abc import Iterator
from math import isclose

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.reading.pictures.blobs import Blob, blobs_of, box_round, gap_between, groups_of
from unionmaze.reading.pictures.ink import NEGATIVE, Background, darkest_channel, has_light_walls
from unionmaze.reading.pictures.pixels import Pixels
from unionmaze.reading.pictures.quad import corners_of

GUESS_COUNT, FIRST_GUESSES = 11, 6
STRONG, FAINT = 100, 22  # Percent. Beside a heavy border, faint walls would pass for paper.
ALIKE = 0.04  # Two guesses that differ in less than this share of their ink are one.
ALIKE_IN_STRETCHES = 0.25
SCRIBBLE = 1 / 150  # Of the picture: the gaps between the strokes of a marker pen.
ROUGH_SIDE = 420  # Blobs are looked for in a copy that is about so many pixels long.
MOST_STRETCHES = 25_000  # With more than this in that copy, the ink is only noise.
LEAST_JUT = 1.5  # Pixels.
CORNER_SLACK = 0.03  # Of the picture: how far outside the user's corners the maze may reach.
NO_BORDER = "Its outer wall cannot be told from what lies round it, so an opening may be misread."


class WallGuess:
    """One guess at which pixels are wall, and the groups of them that may be a maze."""

    def __init__(
        self, pixels: Pixels, ink: Bitmap, is_light: bool, is_far_fetched: bool, doubt: str
    ) -> None:
        self.pixels, self.ink, self.is_light, self.doubt = pixels, ink, is_light, doubt
        self.is_far_fetched = is_far_fetched  # Only a grid that fits can make it believable.
        self._unclipped = ink
        self._blobs: list[Blob] = []
        self.groups: list[list[Blob]] = []

    def is_like(self, other: "WallGuess") -> bool:
        differences = (self._unclipped.number ^ other._unclipped.number).bit_count()
        # A few pixels matter if they are thin lines, which cut the floor into many stretches.
        stretches = [each._unclipped.flags.count(b"\0\1") for each in (self, other)]
        return (
            self.pixels is other.pixels
            and differences <= ALIKE * self._unclipped.count
            and isclose(*stretches, rel_tol=ALIKE_IN_STRETCHES)
        )

    def find_groups(self, corners: list[Point]) -> Job[None]:
        """Find the groups of blobs that may be a maze: with corners, only among those."""
        if corners:
            self.ink &= _within(
                corners, self.ink, CORNER_SLACK * max(self.ink.width, self.ink.height)
            )
        rough = self.ink.pooled(_rough_side(self.ink))
        if 1 in rough.flags and rough.flags.count(b"\0\1") < MOST_STRETCHES:
            self._blobs = yield from blobs_of(rough)
            self.groups = groups_of(self._blobs)

    def only(self, group: list[Blob]) -> Bitmap:
        return _only(group, self.ink)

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
    backgrounds: dict[bytes, Background] = {}

    def background_of(plane: bytes) -> Job[Background]:
        if plane not in backgrounds:
            backgrounds[plane] = yield from Background(plane, pixels.width).find_paper()
        return backgrounds[plane]

    def guess(is_light: bool, way: str) -> Job[WallGuess]:
        grey = pixels.grey.translate(NEGATIVE) if is_light else pixels.grey
        ink, seen = ~dark if is_light else dark, pixels
        if way == "coloured":  # No colour can then be a mark.
            grey = darkest_channel(pixels)
            seen = Pixels(pixels.width, grey, grey, grey, grey)
        if way not in ("dark", "with gaps", "with grid lines"):
            background = yield from background_of(grey)
            ink = background.ink(FAINT if way in ("faint", "coloured") else STRONG)
        if way == "on a card":
            ink = yield from _with_the_edge(ink, background.lit)
        elif way in ("with gaps", "scribbled"):
            reach = round(SCRIBBLE * max(ink.width, ink.height)) if way == "scribbled" else 1
            ink = ink.grown(reach).shrunk(reach)
        elif way == "with grid lines":
            ink = ink.shrunk(1).grown(1)
        is_far_fetched = way == "on a card" or (is_light and not likely and way != "dark")
        return WallGuess(seen, ink, is_light, is_far_fetched, NO_BORDER * (way == "on a card"))

    likely = has_light_walls(dark) if is_light is None else is_light
    for way in "dark", "on paper":
        yield guess(likely, way)
        if is_light is None:
            yield guess(not likely, way)
    is_coloured = not pixels.red == pixels.green == pixels.blue and not is_light
    ways = "faint", *["coloured"] * is_coloured, "scribbled"
    yield from (guess(bool(is_light), way) for way in ways)
    yield from (guess(each, "on a card") for each in (False, True) if is_light in (None, each))
    yield from (guess(likely, way) for way in ("with gaps", "with grid lines"))


def _with_the_edge(ink: Bitmap, lit: Bitmap) -> Job[Bitmap]:
    """The ink of the sheet alone, with a wall round it, where its own is one with a dark desk."""
    floor, thickness = lit & ~ink, max(2, (ink & lit).usual_width(b"\1"))
    spread = floor.grown(thickness)
    blobs = yield from blobs_of(spread.pooled(_rough_side(spread)))
    sheet = _only(blobs[:1], spread)
    # An opening is where the floor juts out through that wall.
    if 1 in (floor := floor & sheet).flags and (corners := corners_of(floor)):
        sheet &= ~(floor & ~_within(corners, floor, LEAST_JUT)).without_specks().grown(thickness)
    return sheet & ~floor


def _rough_side(bitmap: Bitmap) -> int:
    return -(-max(bitmap.width, bitmap.height) // ROUGH_SIDE)


def _only(group: list[Blob], ink: Bitmap) -> Bitmap:
    """The ink of these blobs alone, which were found in its rough copy."""
    side, width, height = _rough_side(ink), ink.width, ink.height
    rows = [bytearray(width + side) for _ in range(-(-height // side))]
    for y, left, right in (stretch for blob in group for stretch in blob.stretches):
        rows[y][left * side : right * side] = b"\1" * ((right - left) * side)
    kept = b"".join(row[:width] * side for row in rows)
    return ink & Bitmap(kept[: width * height], width)


def _within(corners: list[Point], like: Bitmap, slack: float) -> Bitmap:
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
