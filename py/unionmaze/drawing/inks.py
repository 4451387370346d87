"""Every colour that a maze is drawn in. A Scene holds only their numbers."""

from colorsys import hls_to_rgb
from enum import IntEnum, auto
from typing import NamedTuple


class Ink(IntEnum):
    NONE = 0
    PAPER = auto()
    WALL = auto()
    OUT_OF_REACH = auto()
    IN_MASK = auto()
    LETTER = auto()
    BRIDGE = auto()
    START = auto()
    END = auto()
    POINTER = auto()
    FLAW = auto()
    HINT = auto()
    SOLUTION = auto()
    TRAIL = auto()
    FRONTIER = auto()
    FRONTIER_FLOOR = auto()
    EXPLORED = auto()
    EXPLORED_FLOOR = auto()
    FROM_END = auto()
    FROM_END_FLOOR = auto()
    CHALK = auto()
    FILLED = auto()
    ABANDONED = auto()
    ABANDONED_FLOOR = auto()
    KEPT_WALL = auto()
    FALLING_WALL = auto()
    SECOND_CELL = auto()
    UNDECIDED_WALL = auto()
    AT_WORK = auto()
    PICKED_SET = auto()


SET_INKS = range(64, 104)
DISTANCE_INKS = range(128, 192)


class Colour(NamedTuple):
    light: str
    dark: str
    weight: float = 0  # The width of a trail or a dot in this ink, in maze units.


# Inks that share a picture differ in lightness and weight as well as in hue, so that they can be
# told apart with any colour vision.
COLOURS: dict[int, Colour] = {
    **dict.fromkeys((Ink.NONE, Ink.PAPER, Ink.BRIDGE), Colour("#ffffff", "#171b22")),
    Ink.WALL: Colour("#1f2733", "#dfe4ec"),
    Ink.OUT_OF_REACH: Colour("#c9ced6", "#434b59"),
    Ink.IN_MASK: Colour("#eaf0fb", "#252d3b"),
    Ink.LETTER: Colour("#b9cdf5", "#33466b"),
    Ink.START: Colour("#00795c", "#3fd0a4"),
    Ink.END: Colour("#c2410c", "#ff9357"),
    Ink.POINTER: Colour("#7c3aed", "#c4a7ff"),
    Ink.FLAW: Colour("#c81e4e", "#ff7396", 0.4),
    Ink.PICKED_SET: Colour("#b693f7", "#6d3fc4"),
    Ink.SOLUTION: Colour("#1d4ed8", "#6fb0ff", 0.34),
    Ink.HINT: Colour("#d98a00", "#f2b63c", 0.14),
    Ink.TRAIL: Colour("#7c3aed", "#c4a7ff", 0.28),
    Ink.UNDECIDED_WALL: Colour("#e2e5ea", "#2a303b"),
    Ink.AT_WORK: Colour("#6b21a8", "#ff7ae0", 0.3),
    Ink.FRONTIER: Colour("#6b21a8", "#e3c4ff", 0.44),
    Ink.FRONTIER_FLOOR: Colour("#e5d0fa", "#4d3270"),
    Ink.EXPLORED: Colour("#d98a00", "#f2b63c", 0.22),
    Ink.EXPLORED_FLOOR: Colour("#fff1c9", "#3d3219"),
    Ink.FROM_END: Colour("#0e8f9e", "#45cfe0", 0.16),
    Ink.FROM_END_FLOOR: Colour("#d3f3f6", "#16373d"),
    Ink.CHALK: Colour("#5b3a00", "#ffe9b8", 0.34),
    Ink.FILLED: Colour("#9aa3b2", "#566070"),
    Ink.ABANDONED: Colour("#b4bcc8", "#58616f", 0.1),
    Ink.ABANDONED_FLOOR: Colour("#f0f2f5", "#222731"),
    Ink.KEPT_WALL: Colour("#c81e4e", "#ff7396"),
    Ink.FALLING_WALL: Colour("#1d4ed8", "#8fc2ff"),
    Ink.SECOND_CELL: Colour("#c2410c", "#ff9357"),
}


def _hex(hue: float, lightness: float, saturation: float) -> str:
    channels = hls_to_rgb(hue % 1, lightness, saturation)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


# The golden ratio keeps the hues of sets that follow each other far apart.
for _number, _ink in enumerate(SET_INKS):
    _hue, _lift = 0.58 + _number * 0.618, 0.055 * (_number // 8 % 3)
    COLOURS[_ink] = Colour(_hex(_hue, 0.77 + _lift, 0.72), _hex(_hue, 0.32 - _lift, 0.45))


# From yellow to blue, and steadily darker, so that it reads without hue too.
for _number, _ink in enumerate(DISTANCE_INKS):
    _far = _number / (len(DISTANCE_INKS) - 1)
    _hue = 0.14 + 0.5 * _far
    COLOURS[_ink] = Colour(_hex(_hue, 0.87 - 0.27 * _far, 0.7), _hex(_hue, 0.36 - 0.14 * _far, 0.6))


def in_ink(flags: bytes | bytearray, if_clear: Ink, if_set: Ink) -> bytes:
    """One ink for each 0 or 1."""
    return bytes(flags).translate(bytes([if_clear, if_set]).ljust(256))
