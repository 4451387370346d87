"""Events of the sandbox."""

from dataclasses import replace

from unionmaze.common.errors import SettingError, one_of, whole_number
from unionmaze.common.jobs import Job
from unionmaze.common.wording import sentences
from unionmaze.page.form import typed_number
from unionmaze.page.history import new_entry
from unionmaze.page.sandbox import Sandbox, Setup, sandbox_of
from unionmaze.page.state import News, State
from unionmaze.replay.playhead import Cue
from unionmaze.unionfind.examples import EXAMPLES
from unionmaze.unionfind.operations import (
    MOST_ELEMENTS,
    MOST_OPERATIONS,
    as_call,
    as_text,
    comment_in,
    read_script,
)
from unionmaze.unionfind.recording import Part
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation

FIRST_EXAMPLE = "ten"


def the_sandbox(state: State) -> Job[Sandbox]:
    """In the textbook that is chosen. At first it has an example."""
    textbook = state.panel.variant.textbook
    if not state.sandbox:
        first = yield from sandbox_of(_example(FIRST_EXAMPLE, textbook))
        state.show_sandbox(replace(first, entry=new_entry()))
    elif (setup := state.sandbox.setup).variant.textbook != textbook:
        variant = setup.variant._replace(textbook=textbook)
        yield from change_setup(state, setup._replace(variant=variant))
    assert state.sandbox
    return state.sandbox


def type_operations(state: State, text: str) -> Job[None]:
    if old := state.sandbox:
        new = yield from sandbox_of(old.setup._replace(text=text), like=old)
        state.show_sandbox(replace(new, is_own=True), is_typed=True)


def set_elements(state: State, text: str) -> Job[None]:
    n = whole_number("elements", typed_number(text), 1, MOST_ELEMENTS)
    if (old := state.sandbox) and n != old.script.n:
        lines = old.setup.text.split("\n")
        if old.script.count_line is not None:
            lines[old.script.count_line] = str(n)
        yield from change_setup(state, old.setup._replace(n=n, text="\n".join(lines)))


def change_setup(state: State, setup: Setup) -> Job[None]:
    old = state.sandbox
    new = yield from sandbox_of(setup, like=old)
    state.show_sandbox(replace(new, is_own=bool(old and old.is_own)))


def choose_variant(state: State, variant: Variant, is_rival: bool) -> Job[None]:
    if old := state.sandbox:
        if is_rival:
            yield from change_setup(state, old.setup._replace(rival=variant))
        else:
            yield from change_setup(state, old.setup._replace(variant=variant))


def compare(state: State, on: bool) -> Job[None]:
    if old := state.sandbox:
        has_no_tricks = not (old.setup.variant.is_weighted or old.setup.variant.compresses)
        contrast = Variant() if has_no_tricks else Variant("none", "off")
        yield from change_setup(state, old.setup._replace(rival=contrast if on else None))


def choose_example(state: State, name: str) -> Job[None]:
    if old := state.sandbox:
        setup = _example(one_of("example", name, EXAMPLES), old.setup.variant.textbook)
        example = EXAMPLES[name]
        new = yield from sandbox_of(setup._replace(rival=old.setup.rival))
        if example.stops_at_last_find:
            yield from new.playhead.go(new.timeline, Cue(len(example.operations) - 1, Part.FIND_A))
        replace_all(state, new, example.point)


def open_operations(state: State, name: str, text: str) -> Job[None]:
    script = yield from read_script(text)
    if not script.operations:
        cause = str(script.bad_lines[0]) if script.bad_lines else "It has no operations."
        raise SettingError(f"Cannot open {name} in the sandbox. {cause}")
    if old := state.sandbox:
        setup = old.setup._replace(n=script.n, text=text)
        replace_all(state, replace((yield from sandbox_of(setup)), is_own=True), f"Opened {name}.")


def replace_all(state: State, new: Sandbox, news: str = "") -> None:
    """In a new entry of the history; and say so if the user's own work goes."""
    old = state.sandbox
    state.show_sandbox(replace(new, entry=new_entry()))
    state.turn_to("sandbox")
    own_text = old.setup.text.strip() if old and old.is_own else ""
    is_loss = own_text not in ("", new.setup.text.strip())
    loss = "This replaces your operations." if is_loss else ""
    state.news = News(sentences(news, loss), offers_undo=is_loss)


def _example(name: str, textbook: str) -> Setup:
    variant, operations = EXAMPLES[name].in_notation(textbook)
    return Setup(EXAMPLES[name].n, as_text(operations), variant)


def click_element(state: State, element: int) -> Job[None]:
    """The first click picks an element. A second unites it with another, or finds it."""
    first, state.picked = state.picked, element if state.picked is None else None
    if first is not None:
        yield from _insert(state, (element,) if element == first else (first, element))


def _insert(state: State, operation: Operation) -> Job[None]:
    """Right after the operation in view, so that it works on the forest that was clicked."""
    if not (old := state.sandbox):
        return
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

    new = yield from sandbox_of(old.setup._replace(text="\n".join(lines) + "\n"))
    timeline, last = new.timeline, Cue(number, Part.LINK)
    if state.preferences.animate or state.practice:
        first = yield from timeline.cue(timeline.number(Cue(number)) + 1)
        yield from new.playhead.go(timeline, first)
        if timeline.number(first) < timeline.number(last):
            yield from new.playhead.play(timeline, until=last)
    else:
        yield from new.playhead.go(timeline, (yield from timeline.cue(timeline.number(last))))
    state.show_sandbox(replace(new, is_own=True))


def undo(state: State) -> Job[None]:
    if state.earlier_setups:
        earlier = state.earlier_setups[:-1]
        new = yield from sandbox_of(state.earlier_setups[-1], like=state.sandbox)
        state.show_sandbox(replace(new, is_own=True))
        state.earlier_setups, state.news = earlier, News("Undone.")
