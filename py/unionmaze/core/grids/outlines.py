"""Silhouettes that children like, each drawn on squared paper 20 high, with x = 0 down the middle.

They use only arithmetic that every machine rounds alike, since a link may give just the name.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

Region = Callable[[float, float], bool]

HEIGHT = 20


class Silhouette(NamedTuple):
    width: float
    parts: Region
    holes: Region = lambda x, y: False

    def covers(self, x: float, y: float) -> bool:
        """Whether a point is inside. x and y run from -1 to 1, as for a Stencil."""
        x, y = x * self.width / 2, (y + 1) * HEIGHT / 2
        return self.parts(x, y) and not self.holes(x, y)


def _oval(x0: float, y0: float, across: float, down: float) -> Region:
    def covers(x: float, y: float) -> bool:
        x, y = (x - x0) / across, (y - y0) / down
        return x * x + y * y < 1

    return covers


def _box(left: float, top: float, right: float, bottom: float) -> Region:
    return lambda x, y: left <= x < right and top <= y < bottom


def _polygon(text: str) -> Region:
    corners = [tuple(map(float, corner.split(","))) for corner in text.split()]
    sides = list(pairwise([*corners, corners[0]]))

    def covers(x: float, y: float) -> bool:
        is_inside = False
        for (x1, y1), (x2, y2) in sides:
            if (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1):
                is_inside = not is_inside
        return is_inside

    return covers


def _joined(*regions: Region) -> Region:
    return lambda x, y: any(region(x, y) for region in regions)


def _mirrored(*regions: Region) -> Region:
    """The regions with their mirror images, so that only the right half need be drawn."""
    return lambda x, y: any(region(abs(x), y) for region in regions)


SILHOUETTES = {
    "cat": Silhouette(
        22,
        _joined(
            _polygon("-10,0 -8.8,0 -5.8,3 -2.2,3 0.8,0 2,0 2,6 -10,6"),
            _oval(-4, 6.5, 7, 4),
            _polygon("-7,9 -1,9 -1,11 3,14 4,20 -9,20 -9,18 -8,17 -8,14 -7,12"),
            _polygon("3,17 6,17 8,15 6.6,10 8,7 11,7 9.8,10 11,15 10,18 7,20 3,20"),
        ),
    ),
    "fish": Silhouette(
        28,
        _joined(
            _oval(3.5, 10, 10.5, 7),
            _polygon("-14,3 -11,3 -4,10 -11,17 -14,17 -12,10"),
            _polygon("-2,0 2,0 7,4 6,16 3,20 -1,20 1,16 0,4"),
        ),
        _box(6, 6, 9, 9),
    ),
    "house": Silhouette(
        22,
        _joined(_mirrored(_polygon("0,-0.6 11.6,10 8,10 8,20 0,20")), _box(4, 1, 7, 7)),
        _mirrored(_box(0, 15, 2, 20), _box(3, 10, 6, 13)),
    ),
    "tree": Silhouette(20, _mirrored(_polygon("0,-0.8 6,6 3,6 8.4,11 5,11 11,17 2,17 2,20 0,20"))),
    "rocket": Silhouette(
        16,
        _mirrored(_polygon("0,-0.6 2.6,2 4.2,6 4.2,11 8,15 8,20 6,20 4,17 2,17 2,19 0,19")),
        _oval(0, 7.5, 2, 1.7),
    ),
    "butterfly": Silhouette(
        26,
        _mirrored(
            _oval(0, 10.5, 1.8, 7),
            _polygon("0,11 5,3 8,0 12,0 13,2 13,6 11,9 7,11 10,13 11,16 10,20 6,20 4,17 1,12"),
        ),
        _mirrored(_oval(8.5, 4.5, 1.7, 1.7)),
    ),
    "car": Silhouette(
        32,
        _joined(
            _polygon("-16,16 -16,9 -13,7 -9,0 4,0 9,7 14,8 16,10 16,16"),
            _mirrored(_oval(9, 16, 4.2, 4.2)),
        ),
        _joined(_polygon("-9.4,7 -7,3 -4,3 -4,7"), _polygon("-1,7 -1,3 2.4,3 5.2,7")),
    ),
    "boat": Silhouette(
        24,
        _joined(
            _polygon("-12.4,15 12.4,15 8,20 -8,20"),
            _polygon("-2,0 1,0 11,13 1,13 1,16 -2,16 -2,13 -10,13 -2,4"),
        ),
    ),
    "apple": Silhouette(
        20,
        _joined(
            _mirrored(_oval(4.6, 10.6, 5.2, 5.6), _oval(3.2, 14, 5, 6.2)),
            _polygon("-1.2,9 -1.2,2 1,2 3,0 7,0 6,2 4,3.2 1.2,4 1.2,9"),
        ),
    ),
    "flower": Silhouette(
        18,
        _mirrored(
            _polygon("0,-0.6 3,3 5,0 7,0 7,6 5,9 1.2,11 1.2,20 0,20"),
            _polygon("0,18 4,14 7,12 9,12 8,16 5,19 0,20.4"),
        ),
    ),
    "moon": Silhouette(20, _oval(0, 10, 10.2, 10.2), _oval(5, 6, 7.6, 7.6)),
    "crown": Silhouette(
        26,
        _mirrored(_polygon("0,0 1,0 6,11 11,3 13,3 10,20 0,20")),
        _mirrored(_polygon("0,11.4 2.8,14.5 0,17.6")),
    ),
    "pumpkin": Silhouette(
        24,
        _joined(
            _mirrored(_oval(4.5, 11.5, 7.6, 8.6), _oval(0, 12, 5, 8)),
            _polygon("-1,5 -1,2 0,0 3,0 2,2 2,5"),
        ),
        _mirrored(_polygon("2,10 4.5,6 7,10"), _polygon("0,14 4,14 8,12 5,17 0,17")),
    ),
    "ghost": Silhouette(
        18,
        _mirrored(_oval(0, 8, 8.2, 8.2), _polygon("0,8 8,8 9,20 7,20 4,16.4 1,20 0,20")),
        _mirrored(_oval(3.5, 8, 1.8, 2.3)),
    ),
    "rabbit": Silhouette(
        18,
        _mirrored(_oval(0, 14.4, 8.4, 5.8), _polygon("1,11 1.6,4 4,0 6,0 7.4,3 7,6 4.6,11")),
        _mirrored(_box(2, 12, 5, 15)),
    ),
    "duck": Silhouette(
        24,
        _joined(
            _oval(4, 4.5, 4.6, 4.6),
            _polygon("7,4 12,4 12,6 7,7.4"),
            _oval(-1, 14.8, 9.6, 5.4),
            _polygon("-12,7 -10,7 -6,11 1,11 2,7 6,7 7,13 -10,16 -12,11"),
        ),
        _box(4, 3, 6, 5),
    ),
}
