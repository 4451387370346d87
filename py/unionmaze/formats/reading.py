"""Opens a maze file. Its format is told from its content, never from its name."""

import codecs
import json
import os
import re
from typing import BinaryIO

from unionmaze.drawing.png import SIGNATURE
from unionmaze.errors import MazeError, quoted
from unionmaze.formats.maze_json import read_json
from unionmaze.formats.readers import picture
from unionmaze.formats.readers.block_text import read_block_text
from unionmaze.formats.readers.hex_digits import read_hex_digits
from unionmaze.formats.readers.line_art import read_line_art
from unionmaze.formats.readers.sketch import Line, Opened
from unionmaze.jobs import Job

BYTE_LIMIT = 32 * 2**20

KNOWN = "Union Maze opens line art, block text, hex digits, PNG tiles and its own JSON."


def read_path(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(os.fspath(path), "rb") as file:
            return read_stream(file)
    except OSError as error:
        raise MazeError(f"Cannot read {path}: {error.strerror}.") from None
    except (TypeError, ValueError):
        raise MazeError(f"{quoted(path)} is not the path of a file.") from None


def read_stream(stream: BinaryIO) -> bytes:
    """Just enough to tell whether it is over the limit."""
    return stream.read(BYTE_LIMIT + 1)


def is_png(data: bytes) -> bool:
    return data.startswith(SIGNATURE)


def read_picture(greys: picture.Greys, limit: int) -> Job[Opened]:
    return (yield from picture.sketch_of(greys, limit).opened())


def open_maze(data: bytes, limit: int) -> Job[Opened]:
    """`limit` counts cells."""
    if len(data) > BYTE_LIMIT:
        raise MazeError(f"The file is larger than the limit of {BYTE_LIMIT // 2**20} MB.")
    if is_png(data):
        picture.check_png(data)
        return (yield from read_picture(picture.decode_with_pillow(data), limit))

    # Text copied from a chat or a README may come in a code fence.
    text = re.sub(r"(?m)^```\w*", "", _decode(data))
    if re.match(r'\s*\{\s*("|\}|$)', text):
        return Opened((yield from read_json(text, limit)))
    lines = _lines(text, limit)
    for read in (read_line_art, read_hex_digits, read_block_text):
        if sketch := read(lines, limit):
            return (yield from sketch.opened())
        yield 0
    first = next((line for line in lines if line.text), lines[0])
    raise first.error(0, f"no maze starts here or further down. {KNOWN.removesuffix('.')}")


def plain_text(data: bytes) -> str:
    return "\n".join(data.decode(json.detect_encoding(data), "replace").splitlines())


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif len(data) > 3 and (data[1] == data[3] == 0 or data[0] == data[2] == 0):
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode().removeprefix("\ufeff")
        except UnicodeDecodeError:
            # An old Windows or DOS file. In DOS, byte DB is the full block.
            text = data.decode("latin-1").replace("\xdb", "█")
    if re.search("[\0-\x08]", text):
        raise MazeError(f"The file is neither text nor a PNG picture. {KNOWN}")
    text = text.replace("\xa0", " ").rstrip("\x1a")
    if not text.strip():
        raise MazeError("The file is empty.")
    return text


def _lines(text: str, limit: int) -> list[Line]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Line art for a single row or column takes the most text: under 16 characters for a cell.
    if text.count("\n") > 2 * limit + 1000 or len(text) > 16 * limit + 100_000:
        raise MazeError(f"The file has too much text for a maze of at most {limit:,} cells.")
    return [Line(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1)]
