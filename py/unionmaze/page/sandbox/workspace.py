"""The sandbox's own subject: unions and finds that are typed or clicked."""

from collections.abc import Mapping
from urllib.parse import quote

from unionmaze.common.errors import MazeError, SettingError, whole_number
from unionmaze.common.jobs import Job
from unionmaze.core.link import read_number
from unionmaze.page.sandbox import editing
from unionmaze.page.sandbox.sandbox import Setup
from unionmaze.page.sandbox.subject import Subject
from unionmaze.replay.playhead import Cue
from unionmaze.replay.typed import TypedTimeline
from unionmaze.unionfind.examples import EXAMPLES
from unionmaze.unionfind.operations import (
    MOST_ELEMENTS,
    MOST_OPERATIONS,
    as_field,
    as_text,
    read_field,
    read_script,
)
from unionmaze.unionfind.recording import Part
from unionmaze.unionfind.variants import Variant, read_variant

USUAL_ELEMENTS = 10


class SandboxWorkspace(Subject[TypedTimeline]):
    """Runs operations on one variant, or on two side by side."""

    name, contents = "sandbox", "operations"
    examples = {name: example.label for name, example in EXAMPLES.items()}  # noqa: RUF012

    def read_setup(self, fields: Mapping[str, str]) -> Setup:
        operations = read_field("ops", fields.get("ops", ""))
        if len(operations) > MOST_OPERATIONS:
            raise MazeError(f"The sandbox takes at most {MOST_OPERATIONS:,} operations.")
        needed = 1 + max(map(max, operations), default=0)
        given = read_number(fields["n"]) if "n" in fields else max(needed, USUAL_ELEMENTS)
        names = fields["names"].split(",") if "names" in fields else []
        n = len(names) or whole_number("n", given, 1, MOST_ELEMENTS)
        if needed > n:
            raise MazeError(f"It names element {needed - 1:,}, and they run from 0 to {n - 1:,}.")
        rival = None
        if "versus" in fields:
            union, _, compress = fields["versus"].partition(",")
            rival = read_variant({"union": union, "compress": compress or "on"})

        used = {element for each in operations for element in each}
        text = f"[{fields['array'].replace(',', ', ')}]\n" if "array" in fields else ""
        text += "".join(
            f"make_set({name})\n" for each, name in enumerate(names) if each not in used
        )
        return Setup(n, text + as_text(operations, names), read_variant(fields), rival)

    def fields_of(self, setup: Setup, timeline: TypedTimeline) -> Mapping[str, object]:
        script = timeline.script
        return {
            "n": script.n,
            "names": ",".join(map(quote, script.names)),
            "array": ",".join(map(str, script.array)),
            "ops": as_field(script.operations),
        }

    def timeline_of(self, setup: Setup) -> Job[TypedTimeline]:
        variants = [setup.variant]
        if setup.rival:
            variants.append(setup.rival._replace(textbook=setup.variant.textbook))
        return TypedTimeline((yield from read_script(setup.text, setup.n)), variants)

    def example(self, name: str, variant: Variant) -> tuple[Setup, str]:
        own, operations = EXAMPLES[name].in_notation(variant.textbook)
        return Setup(EXAMPLES[name].n, as_text(operations), own), EXAMPLES[name].point

    def choose_example(self, name: str) -> Job[None]:
        setup, point = self.example(name, self.variant)
        new = yield from self.build(setup._replace(rival=self.sandbox.setup.rival))
        if EXAMPLES[name].stops_at_last_find:
            last_find = Cue(len(new.timeline.operations) - 1, Part.FIND_A)
            yield from new.playhead.go(new.timeline, last_find)
        self.replace_all(new, point)

    def choose_variant(self, variant: Variant, is_rival: bool) -> Job[None]:
        old = self.sandbox.setup
        new = old._replace(rival=variant) if is_rival else old._replace(variant=variant)
        # An example that is untouched must make its point in the new notation too.
        for name in EXAMPLES if not old.is_own else ():
            if self.example(name, old.variant)[0].text == old.text:
                new = new._replace(text=self.example(name, new.variant)[0].text)
        earlier = self.undoable
        yield from self.change(new)
        if new.text != old.text:
            self.undoable = earlier

    def resize(self, text: str) -> Job[None]:
        if self.sandbox.script.names or self.sandbox.script.array:
            raise SettingError("The text itself says how many elements there are.", "elements")
        return self.resize_to(text, MOST_ELEMENTS)

    def use_operations(self, fields: dict[str, str]) -> Job[None]:
        """Make a link's operations the sandbox's, without turning to it."""
        given = self.read_setup(fields)
        yield from self.prepare()
        new = yield from self.build(given._replace(variant=self.variant))
        if new.link != self.sandbox.link:
            self.replace_all(new)

    def prompt(self) -> str:
        if (picked := self.shell.selection.picked) is None:
            return "Click two elements to unite them, or one twice to find it."
        name = self.name_of(picked)
        return f"Click another element to unite it with {name}, or {name} again to find it."

    def click_element(self, element: int) -> Job[None]:
        return editing.click_element(self, element)
