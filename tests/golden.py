"""Mazes that must never change: each link, and a digest of the passages that it opens.

A digest is never edited. If a test of one fails, links that people have saved are broken.
"""

import hashlib
import json
from pathlib import Path

from unionmaze import loads

GOLDEN = json.loads((Path(__file__).parent / "data/golden.json").read_text())


def digest(passages):
    return hashlib.sha256(repr(sorted(passages)).encode()).hexdigest()[:16]


def maze_of(link):
    return loads(link if "#" in link else f"#{link}")
