"""Events that open a file, or read it again. The formats are fetched when first needed."""

from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from unionmaze.common.errors import MazeError, whole_number
from unionmaze.common.jobs import Job
from unionmaze.common.wording import sentences, shortened
from unionmaze.core.grids import Point
from unionmaze.core.link import is_a_link
from unionmaze.core.recipe import MOST_CELLS_IN_PAGE
from unionmaze.page.actions import lab, links, sandbox
from unionmaze.page.form import typed_number
from unionmaze.page.packs import require
from unionmaze.page.protocol import Decoding, Effect
from unionmaze.page.shown import shown_of
from unionmaze.page.state import State

if TYPE_CHECKING:
    from unionmaze.page.reading import Reading

LONGEST_NAME = 60

_numbers = count(1)


def open_file(state: State, name: str, payload: bytes) -> Job[None] | None:
    state.awaited_picture = 0
    if is_a_link(payload):
        return links.open_link(state, payload.decode(errors="replace"))
    require("files")
    from unionmaze.page.reading import Reading
    from unionmaze.reading.any_file import plain_text

    is_python, name = name.lower().endswith(".py"), shortened(name, LONGEST_NAME)
    if is_python:
        code = plain_text(payload) + "\n"
        if state.open_lab or lab.exercises_in(code):
            lab.open_code(state, name, code)
            return None
    if _is_being_decoded(state, name, payload):
        return None
    if state.open_sandbox:
        return sandbox.open_operations(state, name, plain_text(payload))
    return _read(state, Reading(next(_numbers), name, payload))


def _is_being_decoded(state: State, name: str, payload: bytes) -> bool:
    """The browser unpacks a picture, and answers with `open_pixels`."""
    from unionmaze.reading.any_file import byte_limit
    from unionmaze.reading.pictures.kinds import check_whole, kind_of_picture

    try:
        if len(payload) > byte_limit(MOST_CELLS_IN_PAGE) or not (kind := kind_of_picture(payload)):
            return False
        check_whole(kind, payload)
    except MazeError as problem:
        raise MazeError(f"Cannot open {name}. {problem}") from None
    number = state.awaited_picture = next(_numbers)
    decoding = Decoding(number=number, mostPixels=kind.most_pixels, mostKept=kind.most_kept)
    effect = Effect(do="decode", name=name, type=kind.media_type, decoding=decoding)
    state.effects.append((effect, payload))
    return True


def open_pixels(
    state: State, name: str, number: int, payload: bytes, width: int
) -> Job[None] | None:
    """Red, green, blue and opacity for each pixel."""
    if number != state.awaited_picture:  # Something else has been opened since.
        return None
    require("files")
    return _open_pixels(state, name, number, payload, width)


def _open_pixels(state: State, name: str, number: int, rgba: bytes, width: int) -> Job[None]:
    from unionmaze.page.reading import Reading
    from unionmaze.reading.pictures.pixels import pixels_of

    yield from _read(state, Reading(number, name, (yield from pixels_of(rgba, width))))


def read_again(
    state: State,
    rows: str,
    columns: str,
    wall_chars: str,
    is_swapped: bool,
    corners: list[Point] | None,
) -> Job[None] | None:
    """With what the user says in place of what was inferred."""
    if not (reading := state.reading):
        return None
    size = None
    if rows.strip() or columns.strip():
        size = _count("rows", rows), _count("columns", columns)
    overrule = reading.overrule._replace(
        wall_chars=wall_chars or None,
        size=size,
        is_swapped=is_swapped,
        corners=corners or reading.overrule.corners,
    )
    return _read(state, reading._replace(overrule=overrule), is_again=True)


def _count(setting: str, text: str) -> int:
    return whole_number(setting, typed_number(text), 1, MOST_CELLS_IN_PAGE)


def _read(state: State, reading: "Reading", is_again: bool = False) -> Job[None]:
    try:
        reading, opened = yield from reading.read()
    except MazeError as problem:
        refusal = MazeError(f"Cannot open {reading.name}. {problem}")
        if not is_again or (state.reading and state.reading.refusal):
            state.reading = reading._replace(refusal=refusal)
        raise refusal from None
    shape = opened.board.grid.shape
    shown = replace((yield from shown_of(opened.board)), reading=reading.number)
    state.reading = reading
    news = sentences(f"Opened {reading.name} ({shape.rows}×{shape.columns}).", opened.note)
    if state.open_lab and not state.open_lab.takes_the_maze:
        state.turn_to("maze")
    links.adopt(state, shown, news)
    if is_again:
        state.news = state.news._replace(text=news)  # It replaces only its own first reading.
        state.effects.append((Effect(do="close", name="reading", type=""), b""))
