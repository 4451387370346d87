"""A drawing that a program can show in a notebook, take as SVG, or save."""

import os
from collections.abc import Callable
from functools import cached_property

from unionmaze.common.jobs import Job, finish
from unionmaze.drawing.surface import refuse_in_the_lab
from unionmaze.exporting.saving import kind_of, save

KINDS = ("svg", "png", "pdf")
NO_DISK = "A script in the page cannot save a file. Draw the maze, and then press Export."


class Picture:
    """A maze or a forest as it was when it was drawn, to show in a notebook or to save."""

    def __init__(self, file_of: Callable[[str], Job[bytes]]) -> None:
        self._file_of = file_of

    @cached_property
    def svg(self) -> str:
        return finish(self._file_of("svg")).decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .svg, .png or .pdf file."""
        refuse_in_the_lab(NO_DISK)
        save(path, finish(self._file_of(kind_of(path, KINDS))))

    def _repr_svg_(self) -> str:
        return self.svg
