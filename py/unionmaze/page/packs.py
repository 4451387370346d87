"""Parts of the program that the page fetches only when they are first needed."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

# A module from each pack. tools/site/precompile.py works out what else belongs with it.
PACKS = {"files": "unionmaze.reading", "pdf": "pydyf", "lab": "unionmaze.marking"}


class NotFetchedError(Exception):
    """The page is to fetch the pack, and send the same event again."""


def require(*packs: str) -> None:
    """Call this before changing anything."""
    for pack in packs:
        if not find_spec(PACKS[pack]):
            raise NotFetchedError(pack)


def install(name: str, archive: Any) -> None:
    """Make the modules in another zip file importable. It comes as a JavaScript array."""
    path = f"/lib/{name}.zip"
    Path(path).write_bytes(archive.to_bytes())
    sys.meta_path.append(_Pack(path))


class _Pack:
    """Unlike an entry in `sys.path`, this can add modules to a package that lies elsewhere."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        folder = "/".join([self._path, *name.split(".")[:-1]])
        return PathFinder.find_spec(name, [folder])
