"""Reads the walls and marks of line art, once it is known where the posts stand."""

import re
from functools import partial
from math import gcd
from typing import NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, for_each
from unionmaze.reading.sketch import Sketch, TextLine, check_size
from unionmaze.reading.text import box_drawing
from unionmaze.reading.text.alphabet import flags_of
from unionmaze.reading.text.lines import SAMPLE_LINES, mapped
from unionmaze.reading.text.marks import PATH_MARKS, MarkedCell, Marks

ACROSS = "-=_–—" + box_drawing.ACROSS
REMOVED = "#"  # Fills a place that has no cell.

_IN_GAP = rf" {re.escape(PATH_MARKS)}<>^@$←↑→↓A-HJ-Za-z0-9"


class PostLayout(NamedTuple):
    """Where the posts of one piece of line art stand, and what it is drawn with."""

    indent: int
    pitch: int  # From one post to the next.
    posts: str
    upright: str  # What the walls between columns are drawn with.


class _Layer(NamedTuple):
    """Every other line, padded and joined, so that one slice takes the same spot in each cell."""

    lines: list[TextLine]
    text: str
    width: int  # Of each line here.
    indent: int

    def error(self, index: int, cause: str) -> MazeError:
        return self.lines[index // self.width].error(self.indent + index % self.width, cause)

    def neither(self, index: int) -> MazeError:
        return self.error(index, f"{self.text[index]!r} is neither a whole wall nor a gap")


def pitch_of(
    spacing: int, width: int, size: tuple[int, int] | None, widest: int, usual: tuple[int, ...]
) -> tuple[int, str]:
    """How many characters a cell takes, and any doubt of that. The walls are `spacing` apart."""
    if size and width % size[1] == 0 and (wanted := width // size[1]) > 1 and spacing % wanted == 0:
        return wanted, ""
    if spacing <= widest:
        return spacing, ""
    pitch = next((each for each in usual if spacing % each == 0), spacing)
    return pitch, f"Few walls show, so a cell is taken to be {pitch} characters wide."


def doubt_of_tall_rooms(lines: list[TextLine], across: str, usual: int) -> str:
    """A doubt if the walls `across` are always further apart than the `usual` count of lines."""
    walled = [at for at, line in enumerate(lines[:SAMPLE_LINES]) if set(line.text) & set(across)]
    is_tall = len(walled) > 2 and gcd(*walled) > usual
    return "The rooms may be several lines high, but are read as several rows." if is_tall else ""


def read_posts(body: list[TextLine], layout: PostLayout, limit: int) -> Job[Sketch]:
    rows, columns = len(body) // 2, -((layout.indent + 1 - len(body[0].text)) // layout.pitch)
    check_size(rows, columns, limit)
    sketch, pitch = Sketch(rows, columns), layout.pitch
    posts = yield from _layer(body[::2], layout, columns, is_whole=True)
    cells = yield from _layer(body[1::2], layout, columns, is_whole=False)
    yield from _check(posts, cells, layout)

    # Each line has one post more than it has cells, so each array has a spare place in each row.
    stride = columns + 1
    opens_up = bytearray(flags_of(posts.text[pitch // 2 :: pitch], ACROSS))
    opens_left = bytearray(flags_of(cells.text[::pitch], layout.upright))
    is_cell = bytearray(flags_of(cells.text[pitch // 2 :: pitch], REMOVED))
    for offset in range(1, pitch) if 0 in is_cell else ():
        is_cell = bytearray(map(max, is_cell, flags_of(cells.text[offset::pitch], REMOVED)))
        yield offset / pitch
    top, bottom = opens_up[:columns], opens_up[-stride:-1]
    sketch.find_gaps(top, bottom, opens_left[::stride], opens_left[columns::stride])
    del opens_up[columns::stride], opens_left[::stride], is_cell[columns::stride]
    sketch.opens_down, sketch.opens_right = opens_up[columns:], opens_left
    sketch.mask = bytes(is_cell)

    yield from _read_marks(sketch, posts, cells, layout)
    sketch.check_bottom(body[-1], opens_up[-columns:].count(1))
    if columns > 1 and (blank := next((line for line in cells.lines if not line.text), None)):
        sketch.doubts.append(f"Line {blank.number:,} is blank, and is taken for an open row.")
    return sketch


def _layer(lines: list[TextLine], layout: PostLayout, columns: int, is_whole: bool) -> Job[_Layer]:
    indent, width = layout.indent, (columns + 1) * layout.pitch
    length = indent + columns * layout.pitch + 1

    def padded(line: TextLine) -> str:
        if len(line.text) > length:
            raise line.error(length, "this line is longer than the maze is wide")
        if line.text[:indent].strip():
            raise line.error(0, "this line starts to the left of the maze")
        if is_whole and len(line.text) < length:
            raise line.error(len(line.text), "this line of posts is cut short")
        return line.text[indent:].ljust(width)

    return _Layer(lines, "".join((yield from mapped(padded, lines))), width, indent)


def _check(posts: _Layer, cells: _Layer, layout: PostLayout) -> Job[None]:
    """Refuse the first character that is out of place, by matching each cell in turn."""
    inside, across, upright = layout.pitch - 1, f"[{re.escape(ACROSS)}]", re.escape(layout.upright)
    post = f"[{re.escape(layout.posts + ACROSS)}{upright}+o .]"
    wall_or_gap = f"(?:{across}{{{inside}}}|[{_IN_GAP}]{{{inside}}})"
    stop = _stop(f"{post}{wall_or_gap}", posts.text)
    if stop < len(posts.text):
        if not re.match(post, posts.text[stop]):
            raise posts.error(stop, "a post should be here")
        gap = _stop(f"[{_IN_GAP}]", posts.text[stop + 1 : stop + inside])
        raise posts.neither(stop + 1 + gap)
    yield 0

    stop = _stop(f"[{upright}{_IN_GAP}][^|{box_drawing.ALL}]{{{inside}}}", cells.text)
    if stop < len(cells.text):
        if wall := re.search(f"[|{box_drawing.ALL}]", cells.text[stop + 1 : stop + layout.pitch]):
            raise cells.error(stop + wall.end(), "this wall is not under a post")
        raise cells.neither(stop)
    yield 0


def _stop(piece: str, text: str) -> int:
    pieces = re.match(f"(?:{piece})*+", text)
    return pieces.end() if pieces else 0


def _read_marks(sketch: Sketch, posts: _Layer, cells: _Layer, layout: PostLayout) -> Job[None]:
    marks = Marks(sketch)
    # A drawn path is no mark, and would be slow to go through. One dot or star alone may be.
    path = "".join(kind for kind in PATH_MARKS if cells.text.count(kind) != 1)

    def look_at(layer: _Layer, found: re.Match[str]) -> None:
        row, place = divmod(found.start(), layer.width)
        if layer is cells or place % layout.pitch:
            position = min(row, sketch.rows - 1), min(place // layout.pitch, sketch.columns - 1)
            marks.add(MarkedCell(found[0], position, partial(layer.error, found.start())))

    for layer, drawn in ((posts, ACROSS + layout.posts + PATH_MARKS), (cells, path + REMOVED)):
        odd = re.finditer(f"[^ {re.escape(drawn + layout.upright)}]", layer.text)
        yield from for_each(odd, len(layer.text), partial(look_at, layer))
    if unknown := marks.settle():
        sketch.notes.append(f"Marks such as {unknown[0].character!r} are left out.")
