"""What the Sandbox view remembers, and the one place where its operations are replaced."""

from dataclasses import replace

from unionmaze.common.jobs import Job, finish
from unionmaze.common.wording import sentences
from unionmaze.page.sandbox.sandbox import Sandbox, Setup, example_setup, sandbox_of
from unionmaze.page.shell import News, Shell
from unionmaze.page.workspace import MOST_ENTRIES_KEPT, Workspace, new_entry
from unionmaze.replay.playhead import Playhead
from unionmaze.replay.typed import TypedTimeline
from unionmaze.unionfind.variants import Variant

FIRST_EXAMPLE = "ten"


class SandboxState(Workspace):
    """The Sandbox view's fields. SandboxWorkspace adds its answers to the shell."""

    name = "sandbox"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        first = finish(sandbox_of(example_setup(FIRST_EXAMPLE, shell.preferences.textbook)))
        self.sandbox = replace(first, entry=new_entry())
        self.revision = 0  # How often the text was changed by anything but typing.
        self.undoable: list[Setup] = []
        # For Back: the last setup in each entry as it was typed, which is more than its link holds.
        self.setups: dict[str, Setup] = {}

    @property
    def entry(self) -> str:
        return self.sandbox.entry

    @property
    def playhead(self) -> Playhead[TypedTimeline]:
        return self.sandbox.playhead

    @property
    def variant(self) -> Variant:
        return self.sandbox.setup.variant

    def show(self, sandbox: Sandbox, is_typed: bool = False) -> None:
        """Replace the operations. Undo takes back a change that rewrites their text."""
        old, self.sandbox = self.sandbox, replace(sandbox, entry=sandbox.entry or self.entry)
        if is_typed:
            self.undoable = []  # The text box has an undo of its own.
        elif sandbox.setup.text != old.setup.text:
            self.undoable = [*self.undoable[-MOST_ENTRIES_KEPT:], old.setup]
            self.revision += 1
        else:  # Undo leaves a variant that was chosen later as it is.
            _, _, variant, rival, _ = sandbox.setup
            self.undoable = [each._replace(variant=variant, rival=rival) for each in self.undoable]
        latest = list(self.setups.items())[-MOST_ENTRIES_KEPT:]
        self.setups = dict(latest) | {self.entry: sandbox.setup}
        if self.is_current:
            self.shell.forget_what_was_said()

    def change(self, setup: Setup, is_typed: bool = False) -> Job[None]:
        """Go on with another setup, from as nearly the same place as it allows."""
        self.show((yield from sandbox_of(setup, like=self.sandbox)), is_typed)

    def replace_all(self, new: Sandbox, news: str = "") -> None:
        """Show other operations in a new entry of the history, and say if the user's own go."""
        old = self.sandbox.setup
        self.show(replace(new, entry=new_entry()))
        is_loss = old.is_own and old.text.strip() not in ("", new.setup.text.strip())
        loss = "This replaces your operations." if is_loss else ""
        self.shell.news = News(sentences(news, loss), offers_undo=is_loss)

    def undo(self) -> Job[None]:
        if self.undoable:
            *earlier, last = self.undoable
            textbook = self.variant.textbook
            yield from self.change(last._replace(variant=last.variant._replace(textbook=textbook)))
            self.undoable, self.shell.news = earlier, News("Undone.")
