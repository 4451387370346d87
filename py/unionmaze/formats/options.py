"""The choices that go with saving a maze or a book, checked."""

import re
from dataclasses import dataclass

from unionmaze.drawing.figure import Style
from unionmaze.errors import SettingError, one_of, quoted, whole_number
from unionmaze.grids import Point

PAPERS: dict[str, Point] = {"a4": (595.28, 841.89), "letter": (612, 792)}
# Mazes on a page, as so many across and so many down.
PAGE_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MOST_MAZES = 200
LONGEST_TITLE = 60


@dataclass(frozen=True)
class Options:
    solution: bool = False
    thickness: float = 1
    black_only: bool = False

    # For PDF.
    paper: str = "a4"
    title: str = ""
    site: str = ""  # The address that QR codes lead to. With none, there are no codes.

    # For a book.
    count: int = 1
    per_page: int = 1
    grow: bool = False
    answers: bool = True

    def __post_init__(self) -> None:
        if not isinstance(self.thickness, int | float) or not 0.25 <= self.thickness <= 5:
            raise SettingError(f"Thickness must be from 0.25 to 5, not {quoted(self.thickness)}.")
        one_of("paper", self.paper, PAPERS)
        whole_number("count", self.count, 1, MOST_MAZES)
        if self.per_page not in PAGE_GRIDS:
            raise SettingError(f"A page holds 1, 2, 4 or 6 mazes, not {quoted(self.per_page)}.")
        if len(self.title) > LONGEST_TITLE:
            raise SettingError(f"A title has at most {LONGEST_TITLE} characters.", "title")
        if self.site and not re.fullmatch(r"https?://[^\s#]{1,200}", self.site):
            raise SettingError(
                "The site must be an address such as https://example.org/maze/, "
                f"not {quoted(self.site)}."
            )

    @property
    def style(self) -> Style:
        return Style(self.thickness, self.black_only)
