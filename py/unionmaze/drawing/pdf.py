"""Vector pages, on pydyf. Lengths are in points, measured from the top left of the page."""

import io
import unicodedata
from itertools import groupby
from math import cos, hypot, sin, tan
from typing import NamedTuple

import pydyf
import segno

from unionmaze.drawing.figure import Chain, Figure, Label
from unionmaze.errors import SettingError
from unionmaze.grids import Point
from unionmaze.grids.geometry import Edge
from unionmaze.jobs import Job, for_each

FONTS = {"": "Helvetica", "bold": "Helvetica-Bold", "mono": "Courier"}
DIGIT_WIDTH = 0.556  # In Helvetica, as a share of the size. Only numbers are centred.
COURIER_WIDTH = 0.6
_NEAREST_IN_THE_FONTS = str.maketrans({"→": "->", "−": "–"})


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def printable(text: str) -> bytes:
    """The text in the encoding of Helvetica, which every PDF reader has."""
    try:
        return unicodedata.normalize("NFC", " ".join(text.split())).encode("cp1252")
    except UnicodeEncodeError as error:
        raise SettingError(
            f"The PDF’s font has no {error.object[error.start]!r}. Use Print in the page instead, "
            "which takes a title in any script and can save a PDF.",
            "title",
        ) from None


class Document:
    def __init__(self, size: Point) -> None:
        self.size = size
        self._pdf = pydyf.PDF()
        fonts = {
            name: pydyf.Dictionary(
                {
                    "Type": "/Font",
                    "Subtype": "/Type1",
                    "BaseFont": f"/{name}",
                    "Encoding": "/WinAnsiEncoding",
                }
            )
            for name in FONTS.values()
        }
        self._resources = pydyf.Dictionary({"Font": pydyf.Dictionary(fonts)})
        self._pdf.add_object(self._resources)

    def add_page(self) -> "Page":
        stream = pydyf.Stream(compress=True)
        self._pdf.add_object(stream)
        page = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, *self.size]),
            "Contents": stream.reference,
            "Resources": self._resources.reference,
        }
        self._pdf.add_page(pydyf.Dictionary(page))
        stream.set_matrix(1, 0, 0, -1, 0, self.size[1])
        return Page(stream)

    def to_bytes(self) -> bytes:
        output = io.BytesIO()
        self._pdf.write(output)
        return output.getvalue()


class Page:
    def __init__(self, stream: pydyf.Stream) -> None:
        self._stream = stream

    def text(self, text: str, x: float, baseline: float, size: float, style: str = "") -> None:
        stream = self._stream
        stream.begin_text()
        stream.set_font_size(FONTS[style], size)
        stream.set_text_matrix(1, 0, 0, -1, x, baseline)
        # As hex digits, so that nothing in a title can be taken for a command.
        stream.show_text(f"<{printable(text).hex()}>")
        stream.end_text()

    def rule(self, left: float, right: float, y: float) -> None:
        self._stream.rectangle(left, y, right - left, 0.5)
        self._stream.fill()

    def qr_code(self, address: str, left: float, top: float, side: float) -> None:
        stream, matrix = self._stream, segno.make_qr(address).matrix
        stream.push_state()
        stream.set_matrix(side / len(matrix), 0, 0, side / len(matrix), left, top)
        for y, row in enumerate(matrix):
            x = 0
            for is_dark, modules in groupby(row):
                length = len(list(modules))
                if is_dark:
                    stream.rectangle(x, y, length, 1)
                x += length
        stream.fill()
        stream.pop_state()

    def figure(self, figure: Figure, box: Box) -> Job[None]:
        """As large as fits, in the middle of the box."""
        stream = self._stream
        scale = min(box.width / figure.width, box.height / figure.height)
        left = box.left + (box.width - figure.width * scale) / 2 - figure.left * scale
        top = box.top + (box.height - figure.height * scale) / 2 - figure.top * scale
        stream.push_state()
        stream.set_matrix(scale, 0, 0, scale, left, top)
        stream.set_line_cap(1)
        stream.set_line_join(1)
        for chains, colour, width in figure.paths:
            stream.set_color_rgb(*_levels(colour), stroke=bool(width))
            stream.set_line_width(width)
            yield from for_each(chains, len(chains), self._trace)
            (stream.stroke if width else stream.fill)()
        yield from for_each(figure.labels, len(figure.labels), self._label)
        stream.pop_state()

    def _label(self, label: Label) -> None:
        text = label.text.translate(_NEAREST_IN_THE_FONTS)
        indent = len(text) - len(text.lstrip())
        shift = -DIGIT_WIDTH * len(text) / 2 if label.is_centred else COURIER_WIDTH * indent
        self._stream.set_color_rgb(*_levels(label.colour))
        x, baseline = _rounded((label.at[0] + shift * label.size, label.baseline))
        self.text(text, x, baseline, round(label.size, 2), label.style)

    def _trace(self, chain: Chain) -> None:
        self._stream.move_to(*_rounded(chain[0].start))
        for edge in chain:
            if edge.sweep:
                self._stream.curve_to(*_rounded(*_handles(edge), edge.end))
            else:
                self._stream.line_to(*_rounded(edge.end))


def _levels(colour: str) -> list[float]:
    return [level / 255 for level in bytes.fromhex(colour[1:])]


def _rounded(*points: Point) -> list[float]:
    return [round(length, 3) for point in points for length in point]


def _handles(arc: Edge) -> tuple[Point, Point]:
    """The control points of the Bézier curve that follows an arc."""
    (x1, y1), (x2, y2) = arc.start, arc.end
    reach = 4 / 3 * tan(abs(arc.sweep) / 4) * arc.radius / hypot(x2 - x1, y2 - y1)
    x, y = (x2 - x1) * reach, (y2 - y1) * reach
    c, s = cos(arc.sweep / 2), sin(arc.sweep / 2)
    return (x1 + x * c + y * s, y1 - x * s + y * c), (x2 - x * c + y * s, y2 - x * s - y * c)
