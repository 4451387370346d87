"""Mazes that must never change: each link, and a digest of the passages that it opens.

A digest is never edited. If a test of one fails, links that people have saved are broken.
"""

import hashlib
import json
from pathlib import Path

from unionmaze import Maze
from unionmaze.app.links import VIEW_FIELDS
from unionmaze.board import Board
from unionmaze.jobs import finish
from unionmaze.link import FIELDS, read_fields, split_link

GOLDEN = json.loads((Path(__file__).parent / "data/golden.json").read_text())


def digest(passages):
    return hashlib.sha256(repr(sorted(passages)).encode()).hexdigest()[:16]


def maze_of(link):
    fields = split_link(link, (*FIELDS, *VIEW_FIELDS))
    settings = read_fields({name: fields[name] for name in FIELDS if name in fields})
    return Maze._around(finish(Board(settings).carve()))
