"""The Sandbox view's answers to the shell."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from unionmaze.common.errors import MazeError, SettingError
from unionmaze.common.jobs import Job
from unionmaze.common.wording import counted, sentences, sets_after
from unionmaze.core.link import split_link
from unionmaze.page import forest_view
from unionmaze.page.links import read_step, variant_fields
from unionmaze.page.practice import WatchedForest
from unionmaze.page.protocol import SandboxText, View
from unionmaze.page.sandbox import editing
from unionmaze.page.sandbox.sandbox import read_setup, sandbox_of
from unionmaze.page.sandbox.state import SandboxState
from unionmaze.page.workspace import Summary
from unionmaze.replay.playhead import Timeline
from unionmaze.replay.typed import record_operations
from unionmaze.unionfind.examples import EXAMPLES
from unionmaze.unionfind.pane import Interest, Pane
from unionmaze.unionfind.variants import Variant

MOST_BAD_LINES_MARKED = 100


class SandboxWorkspace(SandboxState):
    """Runs the operations that are typed or clicked, and shows their forest."""

    can_practise = has_slides = True

    def plain_link(self) -> str:
        fields, rival = variant_fields(self.variant), self.sandbox.setup.rival
        if rival:
            fields["versus"] = f"{rival.union},{rival.compress}"
        return "&".join([self.sandbox.link, *(f"{name}={fields[name]}" for name in fields)])

    def look(self) -> Mapping[str, object]:
        return {}

    def open_link(self, fields: dict[str, str], entry: str) -> Job[None]:
        setup, step = read_setup(fields), read_step(fields)
        yield from self._restore()
        if typed := self.setups.get(entry):
            setup = typed._replace(variant=setup.variant, rival=setup.rival)
        new = yield from sandbox_of(setup)
        if step is not None:
            yield from new.playhead.go(new.timeline, (yield from new.timeline.cue(step)))
        self.shell.turn_to(self)
        if entry:
            self.show(replace(new, entry=entry))
            self.undoable = []
        else:
            self.replace_all(new)
        self.shell.preferences.textbook = setup.variant.textbook

    def use_operations(self, fields: dict[str, str]) -> Job[None]:
        """Make a link's operations the sandbox's, without turning to it."""
        given = read_setup(fields)
        yield from self.prepare()
        new = yield from sandbox_of(given._replace(variant=self.variant))
        if new.link != self.sandbox.link:
            self.replace_all(new)

    def kept(self) -> dict[str, str]:
        setup = self.sandbox.setup
        return {"link": self.plain_link(), "text": setup.text if setup.is_own else ""}

    def _restore(self) -> Job[None]:
        """Bring back the operations from before a reload, comments and all."""
        if kept := self.take_kept():
            setup = read_setup(split_link(kept["link"]))
            setup = setup._replace(text=kept["text"], is_own=True) if kept["text"] else setup
            self.show(replace((yield from sandbox_of(setup)), entry=kept["entry"]))
            self.undoable = []

    def prepare(self) -> Job[None]:
        yield from self._restore()
        textbook = self.shell.preferences.textbook
        if self.variant.textbook != textbook:
            yield from self.choose_variant(self.variant._replace(textbook=textbook), is_rival=False)

    def open_text(self, name: str, read: Callable[[], str]) -> Job[None]:
        return editing.open_operations(self, name, read())

    def pending_job(self) -> Job[None] | None:
        timeline, cue = self.sandbox.timeline, self.playhead.cue
        return None if timeline.is_at(cue) else timeline.seek(cue)

    def summary(self) -> Summary:
        picked = self.shell.selection.picked
        prompt = "Click two elements to unite them, or one twice to find it."
        if picked is not None:
            prompt = (
                f"Click another element to unite it with {picked}, or {picked} again to find it."
            )
        return Summary(self._message(), "" if self.practice else prompt)

    def _message(self) -> str:
        playhead, total = self.playhead, len(self.sandbox.script.operations)
        if playhead.is_playing:
            return "Running…"
        if playhead.cue.part:
            return f"Operation {playhead.cue.steps_done + 1:,} of {total:,}."
        if not total:
            return "There are no operations yet."
        if not playhead.is_over:
            return f"{counted(total, 'operation')} to do."
        return sets_after(total, self.sandbox.timeline.recording.forest.set_count)

    def view(self) -> View:
        script, timeline, cue = self.sandbox.script, self.sandbox.timeline, self.playhead.cue
        is_settled = timeline.is_at(cue)
        return View(
            sandbox=SandboxText(
                n=script.n,
                text=self.sandbox.setup.text,
                revision=self.revision,
                badLines=[each.line for each in script.bad_lines[:MOST_BAD_LINES_MARKED]],
                examples=[(name, example.label) for name, example in EXAMPLES.items()],
            ),
            runningLine=script.lines[cue.steps_done] if cue.part else None,
            variants=list(map(forest_view.choice_of, timeline.variants)),
            panes=self._panes() if is_settled else None,
            code=forest_view.code_of(self.variant, timeline.recording if is_settled else None),
        )

    def _panes(self) -> list[Pane]:
        selection, timeline = self.shell.selection, self.sandbox.timeline
        picked = [] if selection.picked is None else [selection.picked]
        pointed = [] if selection.pointed is None else [selection.pointed]
        by_keys = pointed if selection.is_by_keys else []
        is_brief = self.playhead.is_playing and timeline.n > forest_view.MOST_READ_IN_MOTION
        lit = next(iter(by_keys + picked + pointed), None)
        interest = Interest(lit, picked + by_keys, is_brief=is_brief)
        sides = range(len(timeline.variants))
        return [timeline.pane(side, self.shell.forest_box, interest) for side in sides]

    @property
    def problem(self) -> MazeError | None:
        if not (bad_lines := self.sandbox.script.bad_lines):
            return None
        others = len(bad_lines) - 1
        left_out = f"It and {counted(others, 'other line')} are" if others else "It is"
        return SettingError(sentences(str(bad_lines[0]), f"{left_out} left out."), "operations")

    def lay_out_to_present(self) -> bool:
        return True

    def timeline_for_slides(self) -> Job[Timeline]:
        timeline = self.sandbox.timeline
        return (yield from record_operations(timeline.n, timeline.operations, timeline.variants))

    def choose_variant(self, variant: Variant, is_rival: bool) -> Job[None]:
        setup = self.sandbox.setup
        yield from self.change(
            setup._replace(rival=variant) if is_rival else setup._replace(variant=variant)
        )

    def forests(self) -> list[WatchedForest]:
        timeline = self.sandbox.timeline
        return list(map(WatchedForest, timeline.recordings, timeline.variants))

    def click_element(self, element: int) -> Job[None]:
        return editing.click_element(self, element)
