"""The fields of a link that say how things are shown: how to read them, and to write them."""

from collections.abc import Mapping
from typing import NamedTuple

from unionmaze.common.errors import MazeError, one_of, whole_number
from unionmaze.core.link import LAST_STEP, join_fields, read_number
from unionmaze.core.solvers import SOLVERS
from unionmaze.page.sandbox import Setup
from unionmaze.page.state import PANELS, VIEWS, Panel, State
from unionmaze.unionfind.operations import MOST_ELEMENTS, MOST_OPERATIONS, as_text, read_field
from unionmaze.unionfind.variants import Variant, read_variant

USUAL_ELEMENTS = 10


class LinkError(MazeError):
    """While this is on show, the link stays in the address bar to be mended."""


class Look(NamedTuple):
    view: str
    panel: Panel
    solver: str | None
    step: int | None
    is_presenting: bool


def read_look(fields: Mapping[str, str]) -> Look:
    view = one_of("view", fields.get("view", "maze"), VIEWS)
    is_presenting = one_of("present", fields.get("present", "off"), ("on", "off")) == "on"
    tab = one_of("panel", fields["panel"], PANELS) if "panel" in fields else ""
    solver = one_of("solver", fields["solver"], SOLVERS) if "solver" in fields else None
    step = None
    if "step" in fields:
        step = whole_number("step", read_number(fields["step"]), 0, LAST_STEP)
    panel = Panel("inside" if is_presenting else tab, read_variant(fields))
    return Look(view, panel, solver, step, is_presenting)


def read_setup(fields: Mapping[str, str]) -> Setup:
    operations = read_field("ops", fields.get("ops", ""))
    if len(operations) > MOST_OPERATIONS:
        raise MazeError(f"The sandbox takes at most {MOST_OPERATIONS:,} operations.")
    needed = 1 + max(map(max, operations), default=0)
    given = read_number(fields["n"]) if "n" in fields else max(needed, USUAL_ELEMENTS)
    n = whole_number("n", given, 1, MOST_ELEMENTS)
    if needed > n:
        raise MazeError(f"It names element {needed - 1:,}, and they run from 0 to {n - 1:,}.")
    rival = None
    if "versus" in fields:
        union, _, compress = fields["versus"].partition(",")
        rival = read_variant({"union": union, "compress": compress or "on"})
    return Setup(n, as_text(operations), read_variant(fields), rival)


def plain_link(state: State) -> str:
    """The maze, operations or code alone. Empty if that is too big for a link."""
    if state.open_lab:
        return state.open_lab.link(with_draft=True)
    if not (sandbox := state.open_sandbox):
        return state.shown.link or ""
    fields, rival = _variant_fields(sandbox.setup.variant), sandbox.setup.rival
    if rival:
        fields["versus"] = f"{rival.union},{rival.compress}"
    return sandbox.link + _added(fields)


def write_look(state: State, with_moving_step: bool = False) -> str:
    """What to add to the plain link."""
    if state.open_lab:  # The maze that the code is run on.
        is_used = state.open_lab.exercise != "script" and state.shown.link
        return "&" + state.shown.link.partition("&")[2] if state.shown.link and is_used else ""
    solved, playhead, panel = state.shown.solved, state.playhead, state.panel
    fields: dict[str, object] = {}
    has_step = not playhead.is_over
    if not state.open_sandbox:
        fields |= {"panel": panel.tab} if panel.tab else {}
        fields |= _variant_fields(panel.variant) if panel.watched else {}
        fields |= {"solver": solved.solution.solver} if solved else {}
        # The last step of a search shows where it has been, which the bare result does not.
        has_step |= bool(solved and playhead.frame)
    if has_step and (with_moving_step or not playhead.is_playing):
        fields["step"] = playhead.number
    return _added(fields | ({"present": "on"} if state.is_presenting else {}))


def _variant_fields(variant: Variant) -> dict[str, object]:
    choices, usual = variant._asdict(), Variant()._asdict()
    names = ("textbook", "union", "compress")
    return {name: choices[name] for name in names if choices[name] != usual[name]}


def _added(fields: Mapping[str, object]) -> str:
    return f"&{join_fields(fields)}" if fields else ""
