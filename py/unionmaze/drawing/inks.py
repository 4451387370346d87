"""Every colour that a maze is drawn in. A Scene holds only their numbers."""

from enum import IntEnum, auto
from typing import NamedTuple


class Ink(IntEnum):
    NONE = 0
    PAPER = auto()
    WALL = auto()
    OUT_OF_REACH = auto()
    START = auto()
    END = auto()
    POINTER = auto()
    WAY = auto()
    FRONTIER = auto()
    FRONTIER_FLOOR = auto()
    EXPLORED = auto()
    EXPLORED_FLOOR = auto()
    ABANDONED = auto()
    ABANDONED_FLOOR = auto()
    KEPT_WALL = auto()
    FALLING_WALL = auto()


class Colour(NamedTuple):
    light: str
    dark: str
    weight: float = 0  # The width of a trail or a dot in this ink, in maze units.


# Inks that share a picture differ in lightness and weight as well as in hue, so that they can be
# told apart with any colour vision.
COLOURS: dict[int, Colour] = {
    Ink.PAPER: Colour("#ffffff", "#171b22"),
    Ink.WALL: Colour("#1f2733", "#dfe4ec"),
    Ink.OUT_OF_REACH: Colour("#c9ced6", "#434b59"),
    Ink.START: Colour("#00795c", "#3fd0a4"),
    Ink.END: Colour("#c2410c", "#ff9357"),
    Ink.POINTER: Colour("#7c3aed", "#c4a7ff"),
    Ink.WAY: Colour("#1d4ed8", "#6fb0ff", 0.34),
    Ink.FRONTIER: Colour("#6b21a8", "#e3c4ff", 0.44),
    Ink.FRONTIER_FLOOR: Colour("#e5d0fa", "#4d3270"),
    Ink.EXPLORED: Colour("#d98a00", "#f2b63c", 0.22),
    Ink.EXPLORED_FLOOR: Colour("#fff1c9", "#3d3219"),
    Ink.ABANDONED: Colour("#b4bcc8", "#58616f", 0.1),
    Ink.ABANDONED_FLOOR: Colour("#f0f2f5", "#222731"),
    Ink.KEPT_WALL: Colour("#c81e4e", "#ff7396"),
    Ink.FALLING_WALL: Colour("#1d4ed8", "#8fc2ff"),
}


def in_ink(flags: bytes | bytearray, if_clear: Ink, if_set: Ink) -> bytes:
    """One ink for each 0 or 1."""
    return bytes(flags).translate(bytes([if_clear, if_set]).ljust(256))
