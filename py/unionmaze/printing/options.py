"""The choices that go with saving a maze or a book, checked."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real

from unionmaze.common.chance import LARGEST_SEED
from unionmaze.common.errors import SettingError, one_of, quoted, whole_number
from unionmaze.core.grids import Point
from unionmaze.core.recipe import OUTLINE, PICTURES
from unionmaze.drawing.characters import PAIRS
from unionmaze.drawing.ends import ENDS
from unionmaze.drawing.figure import Style

PAPERS: dict[str, Point] = {
    "a4": (595.28, 841.89),
    "letter": (612, 792),
    "a5": (419.53, 595.28),
    "6x9": (432, 648),
    "8x10": (576, 720),
}
MIXED = "mixed"  # For the ends: another pair of pictures for each maze.
STYLES = ("worksheet", "book")
# Mazes on a page, as so many across and so many down.
PAGE_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MOST_MAZES = 200
LONGEST_TITLE, LONGEST_COPYRIGHT = 60, 100

_SITE = re.compile(r"https?://[^\s#]{1,200}")

# Hears what the user should know of a file that was made all the same.
Tell = Callable[[str], object]


@dataclass(frozen=True)
class Options:
    """How to save a maze or a book. A bad choice is refused as soon as it is made."""

    solution: bool = False
    thickness: float = 1
    black_only: bool = False
    rounded: bool = False
    ends: str = "badges"

    # For PDF.
    paper: str = "a4"
    title: str = ""
    site: str = ""  # The address that QR codes lead to. With none, there are no codes.

    # For a book: of mazes like one; or of sections; or with a sheet for each of `names`.
    count: int = 1
    grow: bool = False
    sections: Sequence[str] = ()
    winding: bool = False  # For every section.
    names: Sequence[str] = ()
    level: str = ""  # For the names,
    picture: str = OUTLINE  # as is this.
    seed: int = 0  # For sections and names.
    style: str = "worksheet"
    per_page: int = 0  # With 0, here and for the answers, the book chooses.
    answers_per_page: int = 0
    answers: bool = True
    copyright: str = ""

    def __post_init__(self) -> None:
        thickness = self.thickness
        is_number = isinstance(thickness, Real) and not isinstance(thickness, bool)
        if not is_number or not 0.25 <= float(thickness) <= 5:
            raise SettingError(f"Thickness must be from 0.25 to 5, not {quoted(thickness)}.")
        one_of("ends", self.ends, (*ENDS, MIXED))
        one_of("picture", self.picture, PICTURES)
        one_of("paper", self.paper, PAPERS)
        one_of("style", self.style, STYLES)
        whole_number("seed", self.seed, 0, LARGEST_SEED)
        whole_number("count", self.count, 1, MOST_MAZES)
        for count in self.per_page, self.answers_per_page:
            if count and count not in PAGE_GRIDS:
                raise SettingError(f"A page holds 1, 2, 4 or 6 mazes, not {quoted(count)}.")
        for name, longest in ("title", LONGEST_TITLE), ("copyright", LONGEST_COPYRIGHT):
            vars(self)[name] = text = " ".join(getattr(self, name).split())
            if len(text) > longest:
                raise SettingError(f"A {name} has at most {longest} characters.", name)
        if self.site and not (self.site.isprintable() and _SITE.fullmatch(self.site)):
            raise SettingError(
                "The site must be an address such as https://example.org/maze/, "
                f"not {quoted(self.site)}."
            )

    @property
    def look(self) -> Style:
        ends = next(iter(PAIRS)) if self.ends == MIXED else self.ends
        return Style(float(self.thickness), self.black_only, is_rounded=self.rounded, ends=ends)

    @property
    def most_per_page(self) -> int:
        return self.per_page or (1 if self.style == "book" else 2)
