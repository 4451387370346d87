"""Finds the files that a teacher means, and reads a program whatever editor saved it."""

import json
import os
from collections.abc import Iterator
from importlib.util import decode_source

# What archivers, editors and Python leave in a folder. So is any name that starts with a dot.
CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}


def files_in(paths: list[str]) -> list[str]:
    """A folder stands for its files, and those of its folders. Each file comes once."""
    found = (_walk(path) if os.path.isdir(path) else [path] for path in paths)
    return list(dict.fromkeys(file for files in found for file in files))


def _walk(top: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not _is_clutter(folder, name))
        paths = (os.path.join(folder, name) for name in names if not _is_clutter(folder, name))
        # A broken link is reported, but reading a pipe or a device might never end.
        yield from sorted(
            each for each in paths if os.path.isfile(each) or not os.path.exists(each)
        )
    yield from (error.filename for error in unreadable)


def _is_clutter(folder: str, name: str) -> bool:
    is_environment = os.path.exists(os.path.join(folder, name, "pyvenv.cfg"))
    return name.startswith(".") or name.lower() in CLUTTER or is_environment


def source_of(data: bytes) -> str:
    r"""
    >>> source_of("x = 1\r\n".encode("utf-16")), source_of(b"# caf\xe9")
    ('x = 1\n', '# caf�')
    """
    encoding = json.detect_encoding(data)
    try:
        text = decode_source(data) if encoding == "utf-8" else data.decode(encoding)
    except (SyntaxError, UnicodeError, LookupError):
        text = data.decode(encoding, "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
