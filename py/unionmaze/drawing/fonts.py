"""Roboto, from its package: to measure text, to embed in a PDF, and to draw words with."""

import io
import pkgutil
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from fontTools import subset
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from unionmaze.common.errors import SettingError, quoted
from unionmaze.core.grids import Point

WEIGHTS = {"": "Regular", "mono": "Regular", "bold": "Black"}  # By a label's style.
PIECES_OF_A_CURVE = 6

_NEAREST_IN_THE_FONT = str.maketrans({"→": "›", "\t": " "})


class Font:
    """One weight of Roboto. Lengths are shares of the text's size, with y up from the baseline."""

    def __init__(self, weight: str) -> None:
        self.name = f"Roboto-{weight}"
        self.file = pkgutil.get_data("font_roboto", f"files/{self.name}.ttf") or b""
        self._tables = tables = self._opened()
        self._names: dict[int, str] = tables.getBestCmap()
        self._unit: float = 1 / tables["head"].unitsPerEm
        self.capital_height: float = tables["OS/2"].sCapHeight * self._unit
        self.small_height: float = tables["OS/2"].sxHeight * self._unit

    def _opened(self) -> Any:
        return TTFont(io.BytesIO(self.file), lazy=True, recalcTimestamp=False, recalcBBoxes=False)

    def has(self, character: str) -> bool:
        return ord(character) in self._names

    def glyph(self, character: str) -> int:
        return int(self._tables.getGlyphID(self._names[ord(character)]))

    def width(self, text: str) -> float:
        """The width of a text. A character that the font lacks counts as square, like Chinese."""
        advances = self._tables["hmtx"]
        return sum(
            advances[self._names[ord(each)]][0] * self._unit if self.has(each) else 1
            for each in text
        )

    def contours(self, character: str) -> list[list[Point]]:
        glyphs = self._tables.getGlyphSet()
        pen = _Polygons(glyphs)
        glyphs[self._names[ord(character)]].draw(pen)
        return [[(x * self._unit, y * self._unit) for x, y in contour] for contour in pen.contours]

    def metrics(self) -> dict[str, object]:
        """The font's box and heights, named and scaled as a PDF wants them."""
        head, lines = self._tables["head"], self._tables["hhea"]
        lengths = head.xMin, head.yMin, head.xMax, head.yMax, lines.ascent, lines.descent
        *box, ascent, descent = (round(1000 * self._unit * length) for length in lengths)
        capitals, bounds = round(1000 * self.capital_height), f"[{' '.join(map(str, box))}]"
        return {"FontBBox": bounds, "Ascent": ascent, "Descent": descent, "CapHeight": capitals}

    def subset(self, glyphs: Iterable[int]) -> bytes:
        """A font file with only these glyphs, which keep their numbers."""
        options = subset.Options(retain_gids=True, hinting=False, notdef_outline=True)
        options.drop_tables += ["GDEF", "GPOS", "GSUB"]
        cutter, tables = subset.Subsetter(options), self._opened()
        cutter.populate(gids=list(glyphs))
        cutter.subset(tables)
        tables.save(output := io.BytesIO())
        return output.getvalue()


class _Polygons(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: object) -> None:
        super().__init__(glyphs)
        self.contours: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.contours[-1].append(point)

    def _qCurveToOne(self, handle: Point, end: Point) -> None:  # noqa: N802
        start = self.contours[-1][-1]
        for piece in range(1, PIECES_OF_A_CURVE + 1):
            on, off = piece / PIECES_OF_A_CURVE, 1 - piece / PIECES_OF_A_CURVE
            x, y = (
                off * off * a + 2 * on * off * b + on * on * c
                for a, b, c in zip(start, handle, end, strict=True)
            )
            self.contours[-1].append((x, y))


_font = cache(Font)


def font_for(style: str) -> Font:
    return _font(WEIGHTS[style])


def settable(text: str, setting: str = "title") -> str:
    """The text in characters that the font has. Text in any other script is refused."""
    text = unicodedata.normalize("NFC", text).translate(_NEAREST_IN_THE_FONT)
    if missing := next((each for each in text if not font_for("bold").has(each)), None):
        words = f"The font has Latin, Greek and Cyrillic letters, and no {quoted(missing)}."
        raise SettingError(words, setting)
    return text
