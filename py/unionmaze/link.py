"""Settings as text: the link, and the fields that the form and the flags share with it.

v=1&rows=50&columns=80&seed=7&start=0,0&end=25,40&policy=connected&beyond=100
"""

import base64
import re
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from unionmaze.errors import MazeError, SettingError, one_of, quoted
from unionmaze.generators.policies import unused_numbers
from unionmaze.grids import Shape
from unionmaze.grids.stencils import READY_MADE
from unionmaze.jobs import finish
from unionmaze.settings import (
    ALL_STANDING,
    CELL_LIMIT,
    Settings,
    as_digits,
    checked_size,
    from_digits,
)

VERSION = 1
FIELDS = (
    *("rows", "columns", "shape", "seed", "start", "end"),
    *("algorithm", "policy", "beyond", "loops", "mask", "walls"),
)
# These say how the page is to show the maze, for links in a lesson.
VIEW_FIELDS = ("panel", "union", "compress", "solver", "step")
LONGEST_WRITTEN = 32_000
LONGEST_READ = 100_000

_DEFAULTS = Settings()


def write_link(settings: Settings) -> str | None:
    """The part of the address after the "#", or None if the maze is too big for a link."""
    fields = {"v": str(VERSION), **write_fields(settings)}
    link = "&".join(f"{name}={text}" for name, text in fields.items())
    return link if len(link) <= LONGEST_WRITTEN else None


def write_fields(settings: Settings) -> dict[str, str]:
    """The size, the seed, the ends, and whatever else differs from its default."""
    fields = {}
    for name in FIELDS:
        value = getattr(settings, name)
        is_default = value == getattr(_DEFAULTS, name) and name not in ("rows", "columns", "seed")
        if not is_default and name not in unused_numbers(settings.policy):
            fields[name] = _write_value(value)
    return fields


def _write_value(value: object) -> str:
    if isinstance(value, bytes):
        return "standing" if value == ALL_STANDING else pack(value)
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(value)


def split_link(link: str) -> dict[str, str]:
    """The fields of a whole address, or of the part after its "#"."""
    if len(link) > LONGEST_READ:
        raise MazeError(f"The link is too long: the limit is {LONGEST_READ:,} characters.")
    if "://" in link and "#" not in link:
        raise MazeError("The link has no maze in it: the part from # onwards is missing.")
    pairs = [part.partition("=") for part in link.strip().rpartition("#")[2].split("&") if part]
    fields = {name: unquote(text) for name, _, text in pairs}

    # The version comes first: a later one may have fields that are unknown here.
    version = read_number(fields.pop("v", str(VERSION)))
    if isinstance(version, int) and version > VERSION:
        raise MazeError(
            f"The link is of version {version}, from a later Union Maze. "
            f"This one reads version {VERSION}."
        )
    if version != VERSION:
        raise MazeError(f"The link's version must be {VERSION}, not {quoted(version)}.")

    names = [name for name, _, _ in pairs]
    for name in fields:
        if name not in FIELDS + VIEW_FIELDS:
            raise MazeError(
                f"The link has an unknown field, {quoted(name)}. "
                f"A maze's fields are {', '.join(FIELDS)}."
            )
        if names.count(name) > 1:
            raise MazeError(f"The link gives {name} twice.")
    return fields


def read_fields(fields: Mapping[str, str], cell_limit: int = CELL_LIMIT) -> Settings:
    """The settings that the texts describe. A missing field takes its default."""
    values = {
        name: _read_value(name, text.strip()) for name, text in fields.items() if name in FIELDS
    }
    given = vars(_DEFAULTS) | values
    checked_size(given["shape"], given["rows"], given["columns"], cell_limit)
    mask = values.pop("mask", None)
    settings = Settings(**values)
    if mask is None:
        return settings
    return replace(settings, mask=read_mask(str(mask), settings.layout))


def read_mask(text: str, shape: Shape) -> bytes:
    """A ready-made mask by its name, or a packed one."""
    if text in READY_MADE:
        return finish(READY_MADE[text].mask(shape))
    if not text.startswith("e"):  # As zlib's header does in base64.
        one_of("mask", text, READY_MADE)
    return unpack("mask", text)


def _read_value(name: str, text: str) -> Any:
    """The value that the text stands for; else the text itself, for Settings to refuse."""
    if name == "walls" and text == "standing":
        return ALL_STANDING
    if name == "walls":
        return unpack(name, text)
    if name in ("start", "end") and text.count(",") == 1:
        return tuple(read_number(part.strip()) for part in text.split(","))
    return read_number(text)


def read_number(text: str) -> int | str:
    return int(text) if re.fullmatch("-?[0-9]{1,20}", text) else text


def pack(flags: bytes) -> str:
    """Bytes of 0 and 1 as short text: bits behind a leading 1, through zlib, in base64url.

    >>> unpack("mask", pack(bytes([0, 0, 1, 0])))
    b'\\x00\\x00\\x01\\x00'
    """
    number = int("1" + as_digits(flags), 2)
    squeezed = zlib.compress(number.to_bytes(len(flags) // 8 + 1, "big"), 9)
    return base64.urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(setting: str, text: str) -> bytes:
    inflater = zlib.decompressobj()
    most_bytes = CELL_LIMIT // 2  # Four bits a cell is more than any shape's walls need.
    try:
        packed = inflater.decompress(base64.urlsafe_b64decode(text + "=="), most_bytes)
    except (ValueError, zlib.error):
        packed = b""
    if not packed or not inflater.eof:
        raise SettingError(f"The {setting} field is damaged or cut short.", setting)
    return from_digits(f"{int.from_bytes(packed, 'big'):b}"[1:])
