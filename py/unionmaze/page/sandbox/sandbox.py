"""The sandbox as one value: typed operations, the variants that run them, and the place in them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from unionmaze.common.errors import MazeError, whole_number
from unionmaze.common.jobs import Job
from unionmaze.core.link import VERSION, join_fields, read_number
from unionmaze.replay.playhead import Cue, Playhead
from unionmaze.replay.typed import TypedTimeline, record_operations
from unionmaze.unionfind.examples import EXAMPLES
from unionmaze.unionfind.operations import (
    MOST_ELEMENTS,
    MOST_OPERATIONS,
    Script,
    as_field,
    as_text,
    read_field,
    read_script,
)
from unionmaze.unionfind.recording import Part
from unionmaze.unionfind.variants import Variant, read_variant
from unionmaze.unionfind.watcher import Operation

USUAL_ELEMENTS = 10


class Setup(NamedTuple):
    """All that the user has chosen."""

    n: int  # Unless the text starts with another.
    text: str
    variant: Variant
    rival: Variant | None = None  # To run beside it, in the same notation.
    is_own: bool = False  # The user has typed or clicked in it.


@dataclass(frozen=True, eq=False)
class Sandbox:
    """A setup, the operations that were read from it, and their timeline."""

    setup: Setup
    script: Script
    timeline: TypedTimeline
    playhead: Playhead[TypedTimeline]
    awaited: Cue | None = None  # The place in a line that is bad while it is being retyped.
    entry: str = ""  # In the browser's history.

    @cached_property
    def link(self) -> str:
        fields = {"v": VERSION, "view": "sandbox", "n": self.script.n}
        operations = as_field(self.script.operations)
        return join_fields(fields | ({"ops": operations} if operations else {}))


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


def example_setup(name: str, textbook: str) -> Setup:
    variant, operations = EXAMPLES[name].in_notation(textbook)
    return Setup(EXAMPLES[name].n, as_text(operations), variant)


def sandbox_of(setup: Setup, like: Sandbox | None = None) -> Job[Sandbox]:
    """Run a setup to its end; or to the same place as the other, as nearly as an edit allows."""
    script = yield from read_script(setup.text, setup.n)
    variants = [setup.variant]
    if setup.rival:
        variants.append(setup.rival._replace(textbook=setup.variant.textbook))
    timeline = yield from record_operations(script.n, script.operations, variants)
    playhead = Playhead[TypedTimeline](len(script.operations))
    cue = awaited = None
    if like and not like.playhead.is_over:
        cue, awaited = _same_place(like, script.operations)
    yield from playhead.go(timeline, cue or playhead.end)
    return Sandbox(setup, script, timeline, playhead, awaited)


def _same_place(like: Sandbox, new: list[Operation]) -> tuple[Cue | None, Cue | None]:
    """Where to be; and where to return to, if the operation in view is gone for the moment."""
    cue, old = like.playhead.cue, like.script.operations
    number = cue.steps_done
    if like.awaited and cue == Cue(like.awaited.steps_done) and number <= len(new):
        if len(new) <= len(old):
            return cue, like.awaited
        cue = like.awaited
    elif cue.part and old[: number + 1] != new[: number + 1]:
        shifted = number + len(new) - len(old)
        if shifted >= 0 and old[number:] == new[shifted:]:  # The edit was further up.
            number = shifted
        elif len(new) < len(old) and number <= len(new):
            return Cue(number), cue
    if number >= len(new):
        return None, None
    # A find alone begins at its climb.
    first_part = Part.PICK if len(new[number]) == 2 else Part.FIND_A
    return Cue(number, cue.part and max(cue.part, first_part)), None
