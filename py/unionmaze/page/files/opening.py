"""Hands a file that was opened, dropped or pasted to the view that it is for."""

from functools import partial

from unionmaze.common.jobs import Job
from unionmaze.common.wording import shortened
from unionmaze.core.link import is_a_link
from unionmaze.page.links import open_link
from unionmaze.page.maze import opening
from unionmaze.page.shell import Shell
from unionmaze.reading.any_file import plain_text

LONGEST_NAME = 60
LONGEST_EXTENSION = 6


def open_file(shell: Shell, name: str, payload: bytes) -> Job[None] | None:
    maze = shell.workspace("maze")
    maze.awaited_picture = 0
    if is_a_link(payload):
        return open_link(shell, payload.decode(errors="replace"))
    name = shortened(name[:-LONGEST_EXTENSION], LONGEST_NAME) + name[-LONGEST_EXTENSION:]
    lab = shell.workspace("lab") if name.lower().endswith((".py", ".ipynb")) else None
    if opening.ask_for_pixels(maze, name, payload):
        return None
    return (
        (lab.open_code(name, payload) if lab else None)
        or shell.current.open_text(name, partial(plain_text, payload))
        or opening.open_bytes(maze, name, payload)
    )
