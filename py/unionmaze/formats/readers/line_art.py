"""Line art: posts `+` or `o`, walls `--` and `|`, and two lines of text for a row of cells."""

import re

from unionmaze.formats.readers.sketch import END_MARKS, START_MARKS, Line, Sketch, check_size
from unionmaze.grids import Position

POSTS = "+o"
WAY_MARKS = "*.·•"
REMOVED = "#"

_MARK = re.compile(f"[{START_MARKS}{END_MARKS}]")
_GAP = frozenset(f" {WAY_MARKS}{START_MARKS}{END_MARKS}")


def read_line_art(lines: list[Line], limit: int) -> Sketch | None:
    lines = [Line(number, text.expandtabs()) for number, text in lines]
    top = next((index for index, line in enumerate(lines) if _is_top_border(line.text)), None)
    if top is None:
        return None
    text = lines[top].text
    indent = len(text) - len(text.lstrip())
    pitch = text.index(text[indent], indent + 1) - indent
    body = _body(lines[top:], indent, pitch)
    rows, columns = len(body) // 2, -((indent + 1 - len(text)) // pitch)
    check_size(rows, columns, limit)
    return _Reader(Sketch(rows, columns), indent, pitch).read(body)


def _is_top_border(text: str) -> bool:
    """Two posts a cell apart, in a line that is nearly all posts, walls and gaps."""
    text = text.lstrip()
    if not re.match(r"([+o])(-{1,4}|[ SAEGB]{2,4})\1", text):
        return False
    return sum(map(text.count, (text[0], "-", " "))) >= 0.7 * len(text)


def _body(lines: list[Line], indent: int, pitch: int) -> list[Line]:
    """The maze's lines, without the notes that may follow."""
    post = lines[0].text[indent]

    def has_posts(index: int) -> bool:
        posts = lines[index].text[indent::pitch] if index < len(lines) else ""
        return 2 * posts.count(post) > len(posts)

    def has_walls(index: int) -> bool:
        return index < len(lines) and lines[index].text[indent : indent + 1] == "|"

    last = 0
    while has_posts(last + 2):
        last += 2
    if last == 0 or has_walls(last + 1) or has_posts(last + 1) or has_walls(last + 2):
        line = lines[min(last + 2, len(lines) - 1)]
        raise line.error(indent, "the maze is cut short, or a line of it is missing")
    return lines[: last + 1]


class _Reader:
    def __init__(self, sketch: Sketch, indent: int, pitch: int) -> None:
        self._sketch, self._indent, self._pitch = sketch, indent, pitch
        self._width = indent + sketch.columns * pitch + 1
        self._mask = bytearray()

    def read(self, body: list[Line]) -> Sketch:
        sketch = self._sketch
        for index, line in enumerate(body):
            if len(line.text) > self._width:
                raise line.error(self._width, "this line is longer than the maze is wide")
            if line.text[: self._indent].strip():
                raise line.error(0, "this line starts to the left of the maze")
            (self._read_cells if index % 2 else self._read_posts)(line, index // 2)
        sketch.mask = bytes(self._mask)
        return sketch

    def _read_posts(self, line: Line, row_below: int) -> None:
        sketch, pitch = self._sketch, self._pitch
        if len(line.text) < self._width:
            raise line.error(len(line.text), "this line of posts is cut short")
        is_open = bytearray()
        for column in range(sketch.columns):
            index = self._indent + column * pitch + 1
            if line.text[index + pitch - 1] not in f"{POSTS} .":
                raise line.error(index + pitch - 1, "a post should be here")
            piece = line.text[index : index + pitch - 1]
            is_open.append(bool(piece.strip("-")))
            if is_open[-1]:
                self._read_gap(line, index, piece, (min(row_below, sketch.rows - 1), column))

        if row_below > 0:
            sketch.opens_down += is_open
        if row_below in (0, sketch.rows):
            row = min(row_below, sketch.rows - 1)
            sketch.gaps += [(row, column) for column, gap in enumerate(is_open) if gap]
        if row_below == sketch.rows:
            sketch.check_bottom(line, is_open.count(1))

    def _read_cells(self, line: Line, row: int) -> None:
        sketch, pitch = self._sketch, self._pitch
        text = line.text.ljust(self._width)
        for column in range(sketch.columns + 1):
            index = self._indent + column * pitch
            beside = row, min(column, sketch.columns - 1)
            if is_open := text[index] != "|":
                self._read_gap(line, index, text[index], beside)
                sketch.gaps += [beside] if column in (0, sketch.columns) else []
            if column > 0:
                sketch.opens_right.append(is_open)
            if inside := text[index + 1 : index + pitch]:
                if "|" in inside:
                    raise line.error(index + 1 + inside.index("|"), "this wall is not under a post")
                self._mask.append(bool(inside.strip(REMOVED)))
                for mark in _MARK.finditer(inside):
                    sketch.mark(mark[0], beside, line, index + 1 + mark.start())

    def _read_gap(self, line: Line, first: int, piece: str, beside: Position) -> None:
        for index, character in enumerate(piece, first):
            if character not in _GAP:
                raise line.error(index, f"{character!r} is neither a whole wall nor a gap")
            if character.isalpha():
                self._sketch.mark(character, beside, line, index)
