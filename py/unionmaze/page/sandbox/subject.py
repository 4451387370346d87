"""What the three subjects of the Sandbox tab share: operations, a graph and percolation."""

import json
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from typing import ClassVar, Generic

from unionmaze.common.errors import MazeError, SettingError, whole_number
from unionmaze.common.jobs import Job, finish
from unionmaze.common.wording import counted, sentences
from unionmaze.core.link import LONGEST_WRITTEN, VERSION, join_fields
from unionmaze.page import forest_view
from unionmaze.page.links import read_step, variant_fields
from unionmaze.page.practice import WatchedForest
from unionmaze.page.protocol import SandboxText, View
from unionmaze.page.sandbox.sandbox import Sandbox, Setup, T, same_place
from unionmaze.page.shell import News, Shell
from unionmaze.page.typed_numbers import typed_number
from unionmaze.page.workspace import MOST_ENTRIES_KEPT, Summary, Workspace, new_entry
from unionmaze.replay.playhead import Cue, Playhead, Timeline
from unionmaze.unionfind.pane import Interest, Pane
from unionmaze.unionfind.variants import Variant

MOST_BAD_LINES_MARKED = 100
ROOM_FOR_THE_LOOK = 500  # Characters of a link.

_revisions = count()


class Subject(Workspace, Generic[T]):
    """A text that is run on a union-find, with its forest on show."""

    can_practise = has_slides = True
    contents: ClassVar[str]  # What the text holds, such as "operations".
    size_label: ClassVar[str] = "Elements"
    examples: ClassVar[dict[str, str]]  # The label of each. The first is there at first.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        variant = Variant(textbook=shell.preferences.textbook)
        first = finish(self.build(self.example(next(iter(self.examples)), variant)[0]))
        self.sandbox = replace(first, entry=new_entry())
        self.revision = next(_revisions)  # It changes with the text, unless that was typed.
        self.undoable: list[Setup] = []
        # For Back: the last setup in each entry as it was typed, which is more than its link holds.
        self.setups: dict[str, Setup] = {}

    # What each subject has of its own.

    @abstractmethod
    def read_setup(self, fields: Mapping[str, str]) -> Setup:
        """The setup that a link asks for."""

    @abstractmethod
    def timeline_of(self, setup: Setup) -> Job[T]:
        """Its timeline, not yet recorded."""

    @abstractmethod
    def fields_of(self, setup: Setup, timeline: T) -> Mapping[str, object]:
        """What `read_setup` needs, apart from the variants. An empty value is left out."""

    @abstractmethod
    def example(self, name: str, variant: Variant) -> tuple[Setup, str]:
        """An example, and its point. It takes the variant in use, or only its textbook."""

    @abstractmethod
    def prompt(self) -> str: ...

    # Changes.

    def build(self, setup: Setup, like: Sandbox[T] | None = None) -> Job[Sandbox[T]]:
        """Run a setup to its end; or as near to the other's place as an edit allows."""
        timeline = yield from (yield from self.timeline_of(setup)).recorded()
        playhead, cue, awaited = Playhead[T](len(timeline.operations)), None, None
        if like and not like.playhead.is_over:
            cue, awaited = same_place(like, timeline)
        # An operation may be no step of its own, as a union in percolation is not.
        if cue and cue != Cue(0) and not timeline.steps_of(cue.steps_done - (not cue.part)):
            cue = yield from timeline.cue(timeline.number(cue))
        yield from playhead.go(timeline, cue or playhead.end)
        fields = {
            name: text for name, text in self.fields_of(setup, timeline).items() if text != ""
        }
        link = join_fields({"v": VERSION, "view": self.name} | fields)
        return Sandbox(setup, timeline, playhead, link, awaited)

    def show(self, sandbox: Sandbox[T], is_typed: bool = False) -> None:
        """Replace the work. Undo takes back any change but typing and a choice of variant."""
        old, self.sandbox = self.sandbox.setup, replace(sandbox, entry=sandbox.entry or self.entry)
        new = sandbox.setup
        if is_typed:
            self.undoable = []  # The text box has an undo of its own.
        elif (new.text, new.options) != (old.text, old.options):
            self.undoable = [*self.undoable[-MOST_ENTRIES_KEPT:], old]
            self.revision = next(_revisions)
        else:
            self.undoable = [
                each._replace(variant=new.variant, rival=new.rival) for each in self.undoable
            ]
        latest = list(self.setups.items())[-MOST_ENTRIES_KEPT:]
        self.setups = dict(latest) | {self.entry: new}
        if self.is_current:
            self.shell.forget_what_was_said()

    def change(self, setup: Setup, is_typed: bool = False) -> Job[None]:
        """Go on with another setup, from as nearly the same place as it allows."""
        old = self.sandbox
        self.show((yield from self.build(setup, like=old)), is_typed)
        is_same = self.sandbox.timeline.operations == old.timeline.operations
        if self.practice and is_same and self.sandbox.timeline.variants == old.timeline.variants:
            self.practice.keep_score()

    def replace_all(self, new: Sandbox[T], news: str = "") -> None:
        """Show other work in a new entry of the history, and say if the user's own goes."""
        old = self.sandbox.setup
        self.show(replace(new, entry=new_entry()))
        is_loss = old.is_own and old.text.strip() not in ("", new.setup.text.strip())
        loss = f"This replaces your {self.contents}." if is_loss else ""
        self.shell.news = News(sentences(news, loss), offers_undo=is_loss)

    def undo(self) -> Job[None]:
        if self.undoable:
            *earlier, last = self.undoable
            variant = last.variant._replace(textbook=self.variant.textbook)
            self.show((yield from self.build(last._replace(variant=variant), like=self.sandbox)))
            self.undoable, self.shell.news = earlier, News("Undone.")

    def resize(self, text: str) -> Job[None]:
        """The field above the text has been typed in."""
        yield from ()

    def resize_to(self, text: str, most: int) -> Job[None]:
        old = self.sandbox
        try:
            n = whole_number(self.size_label.lower(), typed_number(text), 1, most)
        except SettingError as problem:
            raise SettingError(str(problem), "elements") from None
        if n != self.size:
            lines = old.setup.text.split("\n")
            if old.script.count_line is not None:
                lines[old.script.count_line] = str(n)
            yield from self.change(old.setup._replace(n=n, text="\n".join(lines)))
            self.undoable = []  # Or Undo would take this typing back with an earlier change.

    def as_file(self) -> str:
        return self.sandbox.setup.text

    def choose_example(self, name: str) -> Job[None]:
        setup, point = self.example(name, self.variant)
        self.replace_all((yield from self.build(setup)), point)

    def choose_variant(self, variant: Variant, is_rival: bool) -> Job[None]:
        if not is_rival:
            yield from self.change(self.sandbox.setup._replace(variant=variant))

    def open_text(self, name: str, read: Callable[[], str]) -> Job[None]:
        yield from self._restore()
        setup = self.sandbox.setup._replace(text=read(), is_own=True, options={})
        variant = self.variant._replace(textbook=self.shell.preferences.textbook)
        new = yield from self.build(setup._replace(variant=variant))
        if not new.script.operations:
            cause = next(map(str, new.script.bad_lines), f"It has no {self.contents}.")
            raise SettingError(f"Cannot open {name} here. {cause}")
        self.shell.turn_to(self)
        self.replace_all(new, f"Opened {name}.")

    # Links, and reloads.

    @property
    def entry(self) -> str:
        return self.sandbox.entry

    def plain_link(self) -> str:
        fields, rival = variant_fields(self.variant), self.sandbox.setup.rival
        if rival:
            fields["versus"] = f"{rival.union},{rival.compress}"
        link = "&".join([self.sandbox.link, *(f"{name}={fields[name]}" for name in fields)])
        return link if len(link) < LONGEST_WRITTEN - ROOM_FOR_THE_LOOK else ""

    def address_link(self) -> str:
        return self.plain_link() or join_fields({"v": VERSION, "view": self.name})

    def look(self) -> Mapping[str, object]:
        return {}

    def open_link(self, fields: dict[str, str], entry: str) -> Job[None]:
        setup, step = self.read_setup(fields), read_step(fields)
        yield from self._restore()
        if typed := self.setups.get(entry):
            setup = typed._replace(variant=setup.variant, rival=setup.rival)
        new = yield from self.build(setup)
        if new.script.bad_lines and not typed:
            raise MazeError(f"In its {self.contents}, {new.script.bad_lines[0].cause}.")
        if step is not None:
            yield from new.playhead.go(new.timeline, (yield from new.timeline.cue(step)))
        self.shell.turn_to(self)
        if entry:
            self.show(replace(new, entry=entry))
            self.undoable = []
        else:
            self.replace_all(new)
        self.shell.preferences.textbook = setup.variant.textbook

    def kept(self) -> dict[str, str]:
        return {"setup": json.dumps(self.sandbox.setup)}

    def _restore(self) -> Job[None]:
        """Bring back the work from before a reload, comments and all."""
        if kept := self.take_kept():
            n, text, variant, rival, is_own, options = json.loads(kept["setup"])
            setup = Setup(n, text, Variant(*variant), rival and Variant(*rival), is_own, options)
            self.show(replace((yield from self.build(setup)), entry=kept["entry"]))
            self.undoable = []

    def prepare(self) -> Job[None]:
        yield from self._restore()
        textbook = self.shell.preferences.textbook
        if self.variant.textbook != textbook:
            yield from self.choose_variant(self.variant._replace(textbook=textbook), is_rival=False)

    # What it shows.

    @property
    def tab_in_masthead(self) -> str:
        return "sandbox"

    @property
    def playhead(self) -> Playhead[T]:
        return self.sandbox.playhead

    @property
    def variant(self) -> Variant:
        return self.sandbox.setup.variant

    @property
    def is_settled(self) -> bool:
        return self.sandbox.timeline.is_at(self.playhead.cue)

    def pending_job(self) -> Job[None] | None:
        return None if self.is_settled else self.sandbox.timeline.seek(self.playhead.cue)

    def name_of(self, element: int) -> str:
        return self.sandbox.timeline.recording.name(element)

    def summary(self) -> Summary:
        timeline, playhead = self.sandbox.timeline, self.playhead
        message = timeline.summary() if playhead.is_over else timeline.progress(playhead.cue)
        is_racing = playhead.is_playing or not self.is_settled
        return Summary("Running…" if is_racing else message, "" if self.practice else self.prompt())

    def view(self) -> View:
        script, timeline, cue = self.sandbox.script, self.sandbox.timeline, self.playhead.cue
        line = script.lines[cue.steps_done] if cue.part else -1
        return View(
            sandbox=SandboxText(
                label=self.contents.capitalize(),
                sizeLabel=self.size_label,
                n=self.size,
                text=self.sandbox.setup.text,
                revision=self.revision,
                badLines=[each.line for each in script.bad_lines[:MOST_BAD_LINES_MARKED]],
                examples=list(self.examples.items()),
            ),
            runningLine=line if line >= 0 else None,
            variants=list(map(forest_view.choice_of, timeline.variants)),
            panes=self.panes() if self.is_settled else None,
            code=forest_view.code_of(self.variant, timeline.recording if self.is_settled else None),
        )

    @property
    def size(self) -> int:
        """What the field above the text shows."""
        return self.sandbox.script.n

    def panes(self) -> list[Pane]:
        selection, timeline = self.shell.selection, self.sandbox.timeline
        picked = [] if selection.picked is None else [selection.picked]
        pointed = [] if selection.pointed is None else [selection.pointed]
        by_keys = pointed if selection.is_by_keys else []
        is_brief = self.playhead.is_playing and timeline.n > forest_view.MOST_READ_IN_MOTION
        lit = next(iter(by_keys + picked + pointed), None)
        interest = Interest(lit, picked + by_keys, timeline.usual_elements, is_brief)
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
        return (yield from self.build(self.sandbox.setup)).timeline

    def forests(self) -> list[WatchedForest]:
        timeline = self.sandbox.timeline
        return [
            WatchedForest(recording, variant, timeline.question_at)
            for recording, variant in zip(timeline.recordings, timeline.variants, strict=True)
        ]
