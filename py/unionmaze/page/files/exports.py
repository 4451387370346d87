"""Saves or prints the maze on show."""

import re
from typing import Any, NotRequired, TypedDict

from unionmaze.common.jobs import Job
from unionmaze.common.wording import sentences
from unionmaze.exporting import export as exporting
from unionmaze.page.protocol import Effect
from unionmaze.page.shell import News, Shell
from unionmaze.page.typed_numbers import typed_number
from unionmaze.printing.options import Options, Tell

PRINTED_IN_A_FRAME = "If nothing could be printed, the site round this page forbids that."
SVG = "image/svg+xml"
LONGEST_SITE = 200

# An address that another person's phone could not open.
_PRIVATE_HOST = re.compile(
    r"[^.]*|.*\.(local|localhost|internal|lan)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+"
)


class ClassListChoices(TypedDict):
    text: str
    column: int | None  # If the user has chosen one.
    edited: str | None  # The names that were taken, if the user has changed them.


class ExportChoices(TypedDict):
    """The dialog's fields, named as in Options."""

    solution: NotRequired[bool]
    black_only: NotRequired[bool]
    rounded: NotRequired[bool]
    thickness: NotRequired[float]
    ends: NotRequired[str]
    paper: NotRequired[str]
    title: NotRequired[str]
    count: NotRequired[str]
    grow: NotRequired[bool]
    sections: NotRequired[list[str]]
    winding: NotRequired[bool]
    picture: NotRequired[str]
    class_list: NotRequired[ClassListChoices]
    level: NotRequired[str]
    seed: NotRequired[str]
    style: NotRequired[str]
    per_page: NotRequired[int]
    answers_per_page: NotRequired[int]
    answers: NotRequired[bool]
    copyright: NotRequired[str]


def export(shell: Shell, kind: str, choices: ExportChoices, address: str = "") -> Job[None]:
    """`kind` is a format, or "print"."""
    options, notes = options_of(choices, address), dict[str, None]()
    recipe, written = shell.current.board.recipe, "sheet" if kind == "print" else kind
    content, has_solution = yield from file_of(shell, written, options, notes.setdefault)
    if kind == "print":
        shell.effects.append((Effect(do="print", name="", type=SVG), content))
        shell.news = News(sentences(PRINTED_IN_A_FRAME if shell.is_in_a_frame else "", *notes))
    else:
        name = exporting.file_name(recipe, f"-solved.{kind}" if has_solution else f".{kind}")
        shell.save(Effect(do="save", name=name, type=exporting.MEDIA_TYPES[kind]), content, *notes)


def file_of(shell: Shell, kind: str, options: Options, tell: Tell) -> Job[exporting.Exported]:
    """The maze on show as a file. If a solution is wanted, it is the one on show."""
    picture = shell.current.picture()
    solution = picture.solution if picture else None
    return exporting.export(shell.current.board, kind, options, tell, solution)


def options_of(choices: ExportChoices, address: str) -> Options:
    count, seed = typed_number(choices.get("count", "1")), typed_number(choices.get("seed", "0"))
    plain: dict[str, Any] = {name: value for name, value in choices.items() if name != "class_list"}
    plain.update(count=count, seed=seed, site=public_site(address))
    return Options(**plain)


def public_site(address: str) -> str:
    """The page's address if a QR code could lead to it, else nothing.

    >>> public_site("https://example.org/maze/?from=mail#v=1"), public_site("http://127.0.0.1:80/")
    ('https://example.org/maze/', '')
    """
    parts = re.match(r"https?://([^/:?#@]+)(:\d+)?/[^?#]*", address)
    is_public = parts and len(parts[0]) < LONGEST_SITE and not _PRIVATE_HOST.fullmatch(parts[1])
    return parts[0] if parts and is_public else ""
