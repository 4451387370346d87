"""Finds the maze among all else in a picture: titles, arrows, frames, the table under it."""

import re
from dataclasses import dataclass, field

from unionmaze.common.jobs import Job
from unionmaze.reading.pictures.bitmap import Bitmap
from unionmaze.unionfind.disjoint_set import DisjointSet

MOST_SEEDS = 4
MOST_GROUPS = 5
LEAST_INTRICATE = 0.3  # Beside the most intricate blob, for another to be worth a look.

RowStretch = tuple[int, int, int]  # A row, and from which column to which.
Bounds = tuple[int, int, int, int]  # Left, top, right and bottom.


@dataclass(eq=False)
class Blob:
    """A connected group of pixels."""

    stretches: list[RowStretch] = field(default_factory=list)
    area: int = 0
    box: Bounds = (0, 0, 0, 0)

    @property
    def span(self) -> int:
        return max(self.box[2] - self.box[0], self.box[3] - self.box[1])

    @property
    def is_backdrop(self) -> bool:
        left, top, right, bottom = self.box
        return left == 0 and self.area > 0.6 * (right - left) * (bottom - top)

    @property
    def intricacy(self) -> float:
        """How maze-like the blob is: its stretches less a plain ring's, or by area if solid."""
        return max(len(self.stretches) - 2 * (self.box[3] - self.box[1]), self.area**0.5 / 2)


def blobs_of(bitmap: Bitmap, touch_at_corners: bool = True) -> Job[list[Blob]]:
    """A bitmap's blobs, largest first. Union-find joins each stretch to those just above it."""
    rows = [
        [(y, *match.span()) for match in re.finditer(b"\1+", bitmap.row(y))]
        for y in range(bitmap.height)
    ]
    stretches = [stretch for row in rows for stretch in row]
    sets, first, slack = DisjointSet(len(stretches)), 0, int(touch_at_corners)
    for y, row in enumerate(rows):
        above = first - len(rows[y - 1]) if y else first
        for number, (_, left, right) in enumerate(row, first):
            while above < first and stretches[above][2] + slack <= left:
                above += 1
            other = above
            while other < first and stretches[other][1] < right + slack:
                sets.union(other, number)
                other += 1
        first += len(row)
        yield y / len(rows)

    blobs: dict[int, list[RowStretch]] = {}
    for number, stretch in enumerate(stretches):
        blobs.setdefault(sets.find(number), []).append(stretch)
    return sorted(map(_blob, blobs.values()), key=lambda blob: -blob.area)


def _blob(stretches: list[RowStretch]) -> Blob:
    rows, lefts, rights = zip(*stretches, strict=True)
    return Blob(
        stretches, sum(rights) - sum(lefts), (min(lefts), rows[0], max(rights), rows[-1] + 1)
    )


def drawn(blobs: list[Blob], like: Bitmap) -> Bitmap:
    flags = bytearray(len(like.flags))
    for blob in blobs:
        for y, left, right in blob.stretches:
            flags[y * like.width + left : y * like.width + right] = b"\1" * (right - left)
    return Bitmap(bytes(flags), like.width)


def groups_of(blobs: list[Blob]) -> list[list[Blob]]:
    """Groups of blobs that may be a maze, whose two openings part its walls into two at least."""
    # A maze is nothing but edges, where a table top, the rim of a page or a logo has few.
    seeds = sorted(blobs, key=lambda blob: -blob.intricacy)[:MOST_SEEDS]
    # A window or a table may lie round the maze, and be no less intricate for what is on it.
    foremost = next((seed for seed in seeds if not seed.is_backdrop), seeds[0])
    groups: list[list[Blob]] = []
    for seed in seeds:
        if seed.intricacy < LEAST_INTRICATE * foremost.intricacy:
            break
        large = [
            blob
            for blob in blobs
            if blob.span >= seed.span / 8 and not _holds(blob.box, seed.box, margin=2)
        ]
        intricate = [blob for blob in large if blob.intricacy > seed.intricacy / 12]
        for others, reach in (intricate, 0.2), (large, 0), (large, 0.6), ([], 0):
            group = _gathered(seed, others, reach * seed.span)
            box = box_round(group)
            group += [blob for blob in blobs if blob not in group and _holds(box, blob.box)]
            if not any({*group} == {*other} for other in groups):
                groups.append(group)
    return sorted(groups, key=lambda group: group[0].is_backdrop)[:MOST_GROUPS]


def box_round(blobs: list[Blob]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(blob.box for blob in blobs), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _gathered(seed: Blob, others: list[Blob], reach: float) -> list[Blob]:
    """The seed, the others within reach of it, and any that overlap those."""
    group, box = [seed], seed.box
    while more := [
        blob for blob in others if blob not in group and gap_between(blob.box, box) <= reach
    ]:
        group += more
        box, reach = box_round(group), 0
    return group


def _holds(outer: Bounds, inner: Bounds, margin: int = 0) -> bool:
    room = inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]
    return min(room) >= margin


def gap_between(a: Bounds, b: Bounds) -> int:
    """The distance between two boxes, which is negative if they overlap."""
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])
