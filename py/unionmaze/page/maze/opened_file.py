"""A file that was opened. It is kept with its maze, to be shown under it and to be read again."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from unionmaze.reading.pictures.original import Original
    from unionmaze.reading.pictures.pixels import Pixels
    from unionmaze.reading.sketch import Opened, Overrule


class OpenedFile(NamedTuple):
    """With only a name, it is one that the page no longer has."""

    name: str
    number: int = 0  # The page keeps the picture under this.
    source: "bytes | Pixels | None" = None
    overrule: "Overrule | None" = None
    had_light_walls: bool = False  # When it was first read, with nothing overruled.
    as_read: "Opened | None" = None  # None if it was refused.
    last_doubt: str = ""  # Of a file that the page no longer has.

    @property
    def original(self) -> "Original | None":
        return self.as_read.original if self.as_read else None

    @property
    def is_fine_tiles(self) -> bool:
        """Whether it is a picture of no regular grid, read as the middle lines of its corridors."""
        return bool(self.original and self.original.is_fine)
