"""The sandbox as one value: typed operations, the variants that run them, and the place in them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from unionmaze.jobs import Job
from unionmaze.link import VERSION, join_fields
from unionmaze.replay.playhead import Cue, Playhead
from unionmaze.replay.typed import TypedTimeline, record_operations
from unionmaze.unionfind.operations import Script, as_field, read_script
from unionmaze.unionfind.recording import Part
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation


class Setup(NamedTuple):
    """All that the user has chosen."""

    n: int
    text: str
    variant: Variant
    rival: Variant | None = None  # To run beside it, in the same notation.


@dataclass(frozen=True, eq=False)
class Sandbox:
    setup: Setup
    script: Script
    timeline: TypedTimeline
    playhead: Playhead[TypedTimeline]
    entry: str = ""  # In the browser's history.
    revision: int = 0  # How often the text was changed by anything but typing.

    @cached_property
    def link(self) -> str:
        fields = {"v": VERSION, "view": "sandbox", "n": self.script.n}
        operations = as_field(self.script.operations)
        return join_fields(fields | ({"ops": operations} if operations else {}))


def sandbox_of(setup: Setup, like: Sandbox | None = None) -> Job[Sandbox]:
    """At its end; or at the same place as the other, as nearly as an edit allows."""
    script = yield from read_script(setup.text, setup.n)
    variants = [setup.variant]
    if setup.rival:
        variants.append(setup.rival._replace(textbook=setup.variant.textbook))
    timeline = yield from record_operations(script.n, script.operations, variants)
    playhead = Playhead[TypedTimeline](len(script.operations))
    cue = playhead.end
    if like and not like.playhead.is_over:
        cue = _same_place(like.playhead.cue, like.script.operations, script.operations) or cue
    yield from playhead.go(timeline, cue)
    return Sandbox(setup._replace(n=script.n), script, timeline, playhead)


def _same_place(cue: Cue, old: list[Operation], new: list[Operation]) -> Cue | None:
    """An operation keeps its place if all before it, or all after it, are as they were."""
    number = cue.steps_done
    shifted = number + len(new) - len(old)
    is_before_the_edit = old[: number + 1] == new[: number + 1]
    if cue.part and not is_before_the_edit and shifted >= 0 and old[number:] == new[shifted:]:
        number = shifted
    if number >= len(new):
        return None
    # A find alone begins at its climb.
    return Cue(
        number, cue.part and (cue.part if len(new[number]) == 2 else max(cue.part, Part.FIND_A))
    )
