"""Parses JSON, after making sure that doing so is safe and brief."""

import json
import re
from typing import Any

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job

DEEPEST = 20

_STRING = re.compile(r'"[^"]*+"?')
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NO_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def parse_json(text: str, limit: int) -> Job[Any]:
    """Parse JSON, unless it has more values than a maze of `limit` cells could need."""
    # Each value takes tens of bytes once it is parsed, however short it is here.
    if sum(map(text.count, ',[{"')) > 4 * limit + 100_000:
        raise MazeError(f"The JSON holds too much for a maze of at most {limit:,} cells.")
    yield 0
    yield from _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged or cut short ({error.msg.removesuffix(' at').lower()})"
        raise MazeError(f"Line {error.lineno:,}, column {error.colno:,}: {cause}.") from None
    except (ValueError, RecursionError):
        raise MazeError("The JSON is damaged.") from None


def _check_depth(text: str) -> Job[None]:
    """Refuse deep nesting: the parser recurses, and running out of stack can kill Pyodide."""
    bare = _STRING.sub("", text.replace("\\\\", "").replace('\\"', ""))
    yield 0
    brackets = bare.encode("ascii", "ignore").translate(_AS_SQUARE, _NO_BRACKETS)
    # Each round takes away the innermost pairs. What a file cut short leaves open stays.
    for _ in range(DEEPEST):
        brackets = brackets.replace(b"[]", b"")
        yield 0
    if b"[]" in brackets or brackets.count(b"[") > DEEPEST:
        raise MazeError("This JSON is no maze: it is nested too deeply.")
