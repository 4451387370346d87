"""The fields of a link that say how the maze is shown: how to read them, and to write them."""

from collections.abc import Mapping
from typing import NamedTuple

from unionmaze.app.state import PANELS, Panel, State
from unionmaze.errors import MazeError, one_of, whole_number
from unionmaze.link import join_fields, read_number
from unionmaze.solvers import SOLVERS
from unionmaze.unionfind.variants import Variant

LAST_STEP = 10**9
UNIONS = ("size", "rank", "none")
COMPRESSIONS = ("on", "off")


class LinkError(MazeError):
    """While this is on show, the link stays in the address bar to be mended."""


class Look(NamedTuple):
    panel: Panel
    solver: str | None
    step: int | None


def read_look(fields: Mapping[str, str]) -> Look:
    tab = one_of("panel", fields["panel"], PANELS) if "panel" in fields else ""
    solver = one_of("solver", fields["solver"], SOLVERS) if "solver" in fields else None
    step = None
    if "step" in fields:
        step = whole_number("step", read_number(fields["step"]), 0, LAST_STEP)
    return Look(Panel(tab, read_variant(fields)), solver, step)


def read_variant(fields: Mapping[str, str]) -> Variant:
    texts = {**Variant()._asdict(), **fields}
    return Variant(
        one_of("union", texts["union"], UNIONS), one_of("compress", texts["compress"], COMPRESSIONS)
    )


def write_look(state: State, with_moving_step: bool = False) -> str:
    """What to add to the maze's own link."""
    shown, playhead, panel = state.shown, state.shown.playhead, state.panel
    fields: dict[str, object] = {"panel": panel.tab} if panel.tab else {}
    if panel.watched:
        choices = zip(Variant._fields, panel.watched, Variant(), strict=True)
        fields |= {name: choice for name, choice, usual in choices if choice != usual}
    if shown.solved:
        fields["solver"] = shown.solved.solution.solver
    # The last step of a search shows where it has been, which the bare result does not.
    has_step = not playhead.is_over or (shown.solved and playhead.frame)
    if has_step and (with_moving_step or not playhead.is_playing):
        fields["step"] = playhead.number
    return f"&{join_fields(fields)}" if fields else ""
