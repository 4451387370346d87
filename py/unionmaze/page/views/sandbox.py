"""The sandbox's text, and what is said about it."""

from unionmaze.common.wording import counted, sentences, sets_after
from unionmaze.page.protocol import Problem, SandboxText
from unionmaze.page.sandbox import Sandbox
from unionmaze.unionfind.examples import EXAMPLES

MOST_POINTED_AT = 100  # Bad lines.


def text_of(sandbox: Sandbox) -> SandboxText:
    return SandboxText(
        n=sandbox.script.n,
        text=sandbox.setup.text,
        revision=sandbox.revision,
        badLines=[each.line for each in sandbox.script.bad_lines[:MOST_POINTED_AT]],
        examples=[(name, example.label) for name, example in EXAMPLES.items()],
    )


def running_line(sandbox: Sandbox) -> int | None:
    cue = sandbox.playhead.cue
    return sandbox.script.lines[cue.steps_done] if cue.part else None


def problem_in(sandbox: Sandbox) -> Problem | None:
    if not (bad_lines := sandbox.script.bad_lines):
        return None
    others = len(bad_lines) - 1
    left_out = f"It and {counted(others, 'other line')} are" if others else "It is"
    return Problem(text=sentences(str(bad_lines[0]), f"{left_out} left out."), setting="operations")


def describe(sandbox: Sandbox) -> str:
    playhead, total = sandbox.playhead, len(sandbox.script.operations)
    if playhead.is_playing:
        return "Running…"
    if playhead.cue.part:
        return f"Operation {playhead.cue.steps_done + 1:,} of {total:,}."
    if not playhead.is_over or not total:
        return f"{counted(total, 'operation')} to do." if total else "There are no operations yet."
    return sets_after(total, sandbox.timeline.recording.forest.set_count)


def prompt(picked: int | None) -> str:
    if picked is None:
        return "Click two elements to unite them, or one twice to find it."
    return f"Click another element to unite it with {picked}, or {picked} again to find it."
