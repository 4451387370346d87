"""Events that change the sandbox's operations: typing, clicking, an example or a file."""

from unionmaze.common.errors import SettingError, one_of, whole_number
from unionmaze.common.jobs import Job
from unionmaze.page.sandbox.sandbox import example_setup, sandbox_of
from unionmaze.page.sandbox.state import SandboxState
from unionmaze.page.typed_numbers import typed_number
from unionmaze.replay.playhead import Cue
from unionmaze.unionfind.examples import EXAMPLES
from unionmaze.unionfind.operations import (
    MOST_ELEMENTS,
    MOST_OPERATIONS,
    as_call,
    comment_in,
    read_script,
)
from unionmaze.unionfind.recording import Part
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation


def type_operations(state: SandboxState, text: str) -> Job[None]:
    old = state.sandbox
    yield from state.change(old.setup._replace(text=text, is_own=True), is_typed=True)
    if state.practice and state.sandbox.link == old.link:  # Only a comment or a space was typed.
        state.practice.keep_score()


def set_elements(state: SandboxState, text: str) -> Job[None]:
    n, old = whole_number("elements", typed_number(text), 1, MOST_ELEMENTS), state.sandbox
    if n != old.script.n:
        lines = old.setup.text.split("\n")
        if old.script.count_line is not None:
            lines[old.script.count_line] = str(n)
        yield from state.change(old.setup._replace(n=n, text="\n".join(lines)))
        state.undoable = []  # Or Undo would take this typing back with an earlier change.


def compare(state: SandboxState, on: bool) -> Job[None]:
    has_no_tricks = not (state.variant.is_weighted or state.variant.compresses)
    contrast = Variant() if has_no_tricks else Variant("none", "off")
    yield from state.change(state.sandbox.setup._replace(rival=contrast if on else None))


def choose_example(state: SandboxState, name: str) -> Job[None]:
    example = EXAMPLES[one_of("example", name, EXAMPLES)]
    setup = example_setup(name, state.variant.textbook)
    new = yield from sandbox_of(setup._replace(rival=state.sandbox.setup.rival))
    if example.stops_at_last_find:
        yield from new.playhead.go(new.timeline, Cue(len(example.operations) - 1, Part.FIND_A))
    state.replace_all(new, example.point)


def open_operations(state: SandboxState, name: str, text: str) -> Job[None]:
    script = yield from read_script(text)
    if not script.operations:
        cause = str(script.bad_lines[0]) if script.bad_lines else "It has no operations."
        raise SettingError(f"Cannot open {name} in the sandbox. {cause}")
    setup = state.sandbox.setup._replace(n=script.n, text=text, is_own=True)
    state.replace_all((yield from sandbox_of(setup)), f"Opened {name}.")


def click_element(state: SandboxState, element: int) -> Job[None]:
    """The first click picks an element. A second unites it with another, or finds it."""
    selection = state.shell.selection
    first, selection.picked = selection.picked, element if selection.picked is None else None
    if first is not None:
        yield from _insert(state, (element,) if element == first else (first, element))


def _insert(state: SandboxState, operation: Operation) -> Job[None]:
    """Add it right after the operation in view, so that it works on the forest that was clicked."""
    old = state.sandbox
    script, cue = old.script, old.playhead.cue
    if len(script.operations) >= MOST_OPERATIONS:
        raise SettingError(f"There can be at most {MOST_OPERATIONS:,} operations.", "operations")
    number = min(cue.steps_done + bool(cue.part), len(script.operations))
    lines = old.setup.text.rstrip("\n").split("\n") if old.setup.text.strip() else []
    line = script.lines[number] if number < len(script.lines) else len(lines)
    # The operations that share that line get a line each, so that the new one can go between.
    sharing = [index for index, each in enumerate(script.lines) if each == line]
    if sharing and sharing[0] < number:
        calls = [as_call(script.operations[index]) for index in sharing]
        lines[line : line + 1] = [*calls[:-1], f"{calls[-1]}  {comment_in(lines[line])}".strip()]
        line += number - sharing[0]
    lines.insert(line, as_call(operation))

    new = yield from sandbox_of(old.setup._replace(text="\n".join(lines) + "\n", is_own=True))
    timeline, last = new.timeline, Cue(number, Part.LINK)
    if state.shell.preferences.animate:
        first = yield from timeline.cue(timeline.number(Cue(number)) + 1)
        yield from new.playhead.go(timeline, first)
        if timeline.number(first) < timeline.number(last):
            yield from new.playhead.play(timeline, until=last)
    else:
        yield from new.playhead.go(timeline, (yield from timeline.cue(timeline.number(last))))
    state.show(new)
