"""The Python package, which the site serves so that pip needs no clone."""

import tempfile
from pathlib import Path

from hatchling.build import build_wheel


def wheel() -> tuple[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        name = build_wheel(folder)
        return name, Path(folder, name).read_bytes()
