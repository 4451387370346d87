"""Every event that the page can send, with the function that handles it.

A handler takes the state and the event's details; its signature is the event's type in
static/types.d.ts. It does at once what must not be lost, and may return a job for the rest.
"""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.page.actions import (
    files,
    handouts,
    lab,
    links,
    making,
    masking,
    opening,
    panels,
    pointer,
    practice,
    sandbox,
    solving,
    stats,
    transport,
    views,
)
from unionmaze.page.address import LinkError
from unionmaze.page.state import State
from unionmaze.page.tools import distance_map, mend, paint, play


class Work(Flag):
    """Kinds of job. One can be dropped at any point, since it changes the state only at its end."""

    LINK = auto()
    FILE = auto()
    FORM = auto()
    GENERATE = auto()
    SOLVE = auto()
    SEEK = auto()
    PANEL = auto()  # The panel asks again for what it still needs.
    EXPORT = auto()
    TYPING = auto()  # In the sandbox.
    PREVIEW = auto()
    LAB = auto()
    OTHER = auto()

    ON_THE_OLD_MAZE = SOLVE | SEEK | PANEL


class Event(NamedTuple):
    handler: Callable[..., Job[None] | None]
    work: Work = Work.OTHER
    drops: Work = Work(0)  # Waiting jobs whose results this would only replace.
    is_incidental: bool = False  # The user meant nothing by it, so a problem stays on show.


def refuse(state: State, text: str, is_of_a_link: bool = False) -> None:
    """The browser could not read what it was given, or fetch what that needs."""
    raise (LinkError if is_of_a_link else MazeError)(text)


def note_frame(state: State, is_in_one: bool) -> None:
    state.is_in_a_frame = is_in_one


def dismiss(state: State) -> None:
    state.problem = None


def back_out(state: State) -> None:
    """Let go of what is picked; else put the tool down and stop presenting."""
    if state.picked is None:
        state.is_presenting = False
        if state.tool.hides_timeline:
            state.put_tool_down()
    state.picked = None


EVENTS = {
    "link": Event(links.open_link, Work.LINK, drops=~Work.EXPORT),
    "frame": Event(note_frame, is_incidental=True),
    "copied": Event(links.note_copy, is_incidental=True),
    "open": Event(opening.open_file, Work.FILE, drops=Work.ON_THE_OLD_MAZE | Work.FILE),
    "pixels": Event(opening.open_pixels, Work.FILE),
    "read-again": Event(opening.read_again, Work.FILE, drops=Work.ON_THE_OLD_MAZE | Work.FILE),
    "mend": Event(mend.mend, drops=Work.ON_THE_OLD_MAZE),
    "export-original": Event(files.export_on_the_original, Work.EXPORT),
    "export": Event(files.export, Work.EXPORT, drops=Work.PREVIEW),
    "preview": Event(files.preview, Work.PREVIEW, drops=Work.PREVIEW, is_incidental=True),
    "level": Event(making.choose_level, Work.GENERATE, drops=Work.ON_THE_OLD_MAZE | Work.GENERATE),
    "word": Event(masking.use_word),
    "export-step": Event(handouts.export_step, Work.EXPORT),
    "slides": Event(handouts.export_slides, Work.EXPORT),
    "quiz": Event(handouts.export_quiz, Work.EXPORT),
    "view": Event(views.choose_view, drops=Work.SEEK | Work.PANEL),
    "operations": Event(sandbox.type_operations, Work.TYPING, drops=Work.TYPING),
    "elements": Event(sandbox.set_elements),
    "example": Event(sandbox.choose_example),
    "compare": Event(sandbox.compare),
    "drafts": Event(lab.set_drafts, is_incidental=True),
    "exercise": Event(lab.choose_exercise, drops=Work.SEEK | Work.PANEL),
    "code": Event(lab.type_code),
    "show-code": Event(lab.show_code),
    "keep-code": Event(lab.keep_guest),
    "save-code": Event(lab.save_code),
    "lab-tab": Event(lab.choose_tab, drops=Work.PANEL),
    "subject": Event(lab.choose_subject),
    "run": Event(lab.run, Work.LAB, drops=Work.LAB | Work.SEEK | Work.PANEL),
    "check": Event(lab.check, drops=Work.LAB),
    "finding": Event(lab.play_finding, drops=Work.LAB | Work.SEEK | Work.PANEL),
    "stop": Event(lab.stop, drops=Work.LAB),
    "answer": Event(lab.receive, Work.LAB, drops=Work.SEEK | Work.PANEL, is_incidental=True),
    "no-answer": Event(lab.lose, is_incidental=True),
    "take-maze": Event(lab.take_maze),
    "practice": Event(practice.set_practice),
    "present": Event(panels.present),
    "click-node": Event(panels.click_node),
    "forest-key": Event(panels.key_in_forest),
    "forest-size": Event(panels.measure_forest, is_incidental=True),
    "set": Event(making.set_fields, Work.FORM, drops=Work.ON_THE_OLD_MAZE | Work.FORM),
    "generate": Event(
        making.generate, Work.GENERATE, drops=Work.ON_THE_OLD_MAZE | Work.FORM | Work.GENERATE
    ),
    "restart": Event(making.restart, drops=Work.ON_THE_OLD_MAZE | Work.GENERATE),
    "undo": Event(making.undo, drops=Work.ON_THE_OLD_MAZE),
    "cancel": Event(making.cancel, drops=~Work(0)),
    "solve": Event(solving.solve, Work.SOLVE, drops=Work.SOLVE),
    "solver": Event(solving.choose_solver, Work.SOLVE),
    "watch": Event(solving.watch_solver, Work.SOLVE, drops=Work.SOLVE),
    "unsolve": Event(solving.hide_solution, drops=Work.ON_THE_OLD_MAZE),
    "panel": Event(panels.open_panel, drops=Work.PANEL),
    "variant": Event(panels.choose_variant, drops=Work.PANEL),
    "node": Event(panels.point_at_node, is_incidental=True),
    "tick": Event(transport.tick, is_incidental=True),
    "speed": Event(transport.set_speed, is_incidental=True),
    "animate": Event(transport.set_animate, Work.SEEK, is_incidental=True),
    "toggle": Event(transport.toggle_playing, Work.SEEK),
    "step": Event(transport.step_by, Work.SEEK),
    "seek": Event(transport.seek, Work.SEEK, drops=Work.SEEK),
    "skip": Event(transport.skip_to_end, Work.SEEK, drops=Work.SEEK),
    "press": Event(pointer.press),
    "point": Event(pointer.point, is_incidental=True),
    "release": Event(pointer.release),
    "leave": Event(pointer.leave, is_incidental=True),
    "key": Event(pointer.key),
    "zoom": Event(pointer.zoom),
    "fit": Event(pointer.fit),
    "resize": Event(pointer.resize, is_incidental=True),
    "mask": Event(masking.choose_mask),
    "silhouette": Event(masking.use_silhouette),
    "paint": Event(paint.paint, drops=Work.ON_THE_OLD_MAZE),
    "play": Event(play.play),
    "hint": Event(play.hint),
    "run-on": Event(play.set_run_on, is_incidental=True),
    "distances": Event(distance_map.map_distances),
    "spread": Event(stats.spread_ends),
    "done": Event(back_out),
    "refuse": Event(refuse),
    "dismiss": Event(dismiss, drops=Work.PREVIEW),
}
