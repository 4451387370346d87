"""Hands a file that was opened, dropped or pasted to the view that it is for."""

import re
from functools import partial

from unionmaze.common.jobs import Job
from unionmaze.common.wording import shortened
from unionmaze.core.link import is_a_link
from unionmaze.page.links import open_link
from unionmaze.page.maze import opening
from unionmaze.page.shell import Shell
from unionmaze.reading.any_file import plain_text
from unionmaze.unionfind.operations import MOST_CHARACTERS

LONGEST_NAME = 60
LONGEST_EXTENSION = 6


def open_file(shell: Shell, name: str, payload: bytes) -> Job[None] | None:
    maze = shell.workspace("maze")
    maze.awaited_picture = 0
    if is_a_link(payload):
        return open_link(shell, payload.decode(errors="replace"))
    name = shortened(name[:-LONGEST_EXTENSION], LONGEST_NAME) + name[-LONGEST_EXTENSION:]
    view = _view_for(payload, shell.current.name)
    taker = shell.workspace(view) if view else shell.current
    lab = shell.workspace("lab") if name.lower().endswith((".py", ".ipynb")) else None
    if opening.ask_for_pixels(maze, name, payload):
        return None
    return (
        (lab.open_code(name, payload) if lab else None)
        or taker.open_text(name, partial(plain_text, payload))
        or opening.open_bytes(maze, name, payload)
    )


def _view_for(payload: bytes, current: str) -> str:
    """The view for a list of pairs or of edges, which the maze reader would take for tiles."""
    text = plain_text(payload) if len(payload) <= MOST_CHARACTERS else ""
    rows = [
        re.split(r"[\s,;]+", line.strip(" \t,;"))
        for line in text.split("\n")
        if line.strip(" \t,;")
    ]
    counts = [
        int(row[0]) for row in rows[:2] if len(row) == 1 and re.fullmatch("[0-9]{1,9}", row[0])
    ]
    lengths = set(map(len, rows[len(counts) :]))
    if lengths == {3} and counts[1:] == [len(rows) - 2]:
        return "graph"
    words = {word for row in rows[len(counts) :] for word in row}
    if lengths != {2} or not re.fullmatch("[0-9 ]+", " ".join(words)) or words <= {"0", "1"}:
        return ""
    # Princeton's sites run from 1 to n, and Sedgewick's elements from 0 to n - 1.
    has_sites = "0" not in words and (current == "percolation" or {*map(str, counts[:1])} & words)
    return "percolation" if has_sites else "sandbox"
