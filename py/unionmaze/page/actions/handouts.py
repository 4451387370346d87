"""Events that export what is being taught: a step, a range of steps, or a quiz."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from unionmaze.common.chance import fresh_seed
from unionmaze.common.errors import MazeError, one_of
from unionmaze.common.jobs import Job
from unionmaze.page.actions.transport import why_no_timeline
from unionmaze.page.form import typed_number
from unionmaze.page.packs import require
from unionmaze.page.protocol import Effect
from unionmaze.page.state import State
from unionmaze.replay.typed import record_operations

if TYPE_CHECKING:
    from unionmaze.drawing.figure import Figure

PDF, SVG = "application/pdf", "image/svg+xml"


def export_step(state: State, kind: str) -> Job[None]:
    one_of("format", kind, ("svg", "png", "pdf"))
    require("files")
    if kind == "pdf":
        require("pdf")
    state.playhead.pause()
    return _export_step(state, kind, state.playhead.number)


def _export_step(state: State, kind: str, step: int) -> Job[None]:
    from unionmaze.printing.handouts import files

    slides, name = (yield from _slides(state, [step])), f"{_subject(state)}-step-{step}.{kind}"
    if kind == "pdf":
        state.save(Effect(do="save", name=name, type=PDF), (yield from files.pdf_file(slides)))
    else:
        # The browser has fonts, so it is the one to make a PNG.
        effect = Effect(do="rasterise" if kind == "png" else "save", name=name, type=SVG)
        state.save(effect, (yield from files.file_of(slides[0], "svg")))


def export_slides(state: State, first: str, last: str) -> Job[None]:
    require("files", "pdf")
    from unionmaze.printing.handouts.slides import checked_range

    steps = checked_range(typed_number(first), typed_number(last), state.playhead.length)
    return _export_slides(state, steps)


def _export_slides(state: State, steps: range) -> Job[None]:
    from unionmaze.printing.handouts import files

    content = yield from files.pdf_file((yield from _slides(state, steps)))
    name = f"{_subject(state)}-steps-{steps[0]}-{steps[-1]}.pdf"
    state.save(Effect(do="save", name=name, type=PDF), content)


def export_quiz(state: State, count: str, seed: str, paper: str) -> Job[None]:
    require("files", "pdf")
    chosen_seed = typed_number(seed) if seed.strip() else fresh_seed()
    return _export_quiz(state, typed_number(count), chosen_seed, paper)


def _export_quiz(state: State, count: object, seed: object, paper: str) -> Job[None]:
    from unionmaze.printing.handouts import files
    from unionmaze.printing.handouts.quiz import quiz_pages

    variant = state.open_sandbox.setup.variant if state.open_sandbox else state.panel.variant
    content = yield from files.pdf_file((yield from quiz_pages(variant, count, seed, paper)))
    state.save(Effect(do="save", name=f"quiz-seed-{seed}.pdf", type=PDF), content)


def _slides(state: State, steps: Iterable[int]) -> Job[list["Figure"]]:
    """From timelines of their own, so that what is on screen stays where it is."""
    from unionmaze.printing.handouts import slides

    if sandbox := state.open_sandbox:
        typed = sandbox.timeline
        own = yield from record_operations(typed.n, typed.operations, typed.variants)
        return (yield from slides.of_operations(own, list(steps)))
    shown, panel = state.shown, state.panel
    if obstacle := why_no_timeline(shown):
        raise MazeError(obstacle)
    numbering = yield from shown.playhead.unwatched().open(None if shown.solved else panel.watched)
    return (yield from slides.of_run(numbering, panel.variant, shown.scene.pins, list(steps)))


def _subject(state: State) -> str:
    from unionmaze.exporting.export import file_name

    return "forest" if state.open_sandbox else file_name(state.board.recipe, "")
