"""Events of the lab. Its modules are fetched when it is first opened."""

import re
from typing import TYPE_CHECKING

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.page.actions import sandbox
from unionmaze.page.packs import require
from unionmaze.page.protocol import Effect
from unionmaze.page.shown import shown_of
from unionmaze.page.state import News, State

if TYPE_CHECKING:
    from unionmaze.page.lab import Errand, Lab

# What each exercise's code defines, to know where a file belongs.
SIGNS = {
    "sets": r"^class DisjointSet\b",
    "generator": r"^def generate\b",
    "solver": r"^def solve\b",
    "script": r"\bMaze\(",
}


def the_lab(state: State) -> "Lab":
    require("files", "lab")
    from unionmaze.page.lab import Lab

    state.lab = state.lab or Lab(state.drafts)
    return state.lab


def set_drafts(state: State, drafts: dict[str, str]) -> None:
    """What the browser has kept: at the start, and when another tab changes one."""
    before = state.lab and state.lab.code
    state.drafts.update(drafts)
    if state.lab and state.lab.code != before:
        state.lab.revision += 1


def choose_exercise(state: State, name: str) -> None:
    the_lab(state).choose(name)
    state.forget_what_was_said()


def type_code(state: State, text: str, revision: int) -> None:
    if (lab := the_lab(state)).revision == revision:
        lab.type_in(text)


def show_code(state: State, name: str) -> None:
    """The worked "answer", the "starter", or the "draft" again."""
    lab = the_lab(state)
    if name == "draft":
        lab.show(None)
    else:
        lab.show_ours(name)


def keep_guest(state: State) -> None:
    lab = the_lab(state)
    lab.drafts[lab.exercise], lab.desk.guest = lab.code, None
    effect = Effect(do="keep", name=lab.exercise, type="text/x-python")
    state.effects.append((effect, lab.code.encode(errors="replace")))


def exercises_in(code: str) -> list[str]:
    return [name for name, sign in SIGNS.items() if re.search(sign, code, re.MULTILINE)]


def open_code(state: State, name: str, code: str) -> None:
    lab = the_lab(state)
    from unionmaze.page.lab import Guest, checked_code

    guest, exercises = Guest(checked_code(code), f"This is {name}."), exercises_in(code)
    if exercises and lab.exercise not in exercises:
        lab.choose(exercises[0])
    lab.show(guest)
    if not lab.has_draft:
        keep_guest(state)
    state.turn_to("lab")
    state.news = News(f"Opened {name}.")


def save_code(state: State) -> None:
    lab = the_lab(state)
    effect = Effect(do="save", name=f"my_{lab.exercise}.py", type="text/x-python")
    state.save(effect, lab.code.encode(errors="replace"))


def choose_tab(state: State, name: str) -> None:
    the_lab(state).desk.tab = name


def choose_subject(state: State, name: str) -> None:
    the_lab(state).uses_sandbox = one_of("subject", name, ("maze", "sandbox")) == "sandbox"


def run(state: State) -> Job[None]:
    return _run(state, the_lab(state))


def _run(state: State, lab: "Lab") -> Job[None]:
    yield 0  # It waits its turn behind a maze that is being made.
    typed = None
    if lab.takes_operations:
        script = (yield from sandbox.the_sandbox(state)).script
        typed = script.n, script.operations
    case = lab.case_for(state.board, typed)
    _send(state, lab.send_for(case, state.board if lab.takes_the_maze else None))


def check(state: State) -> None:
    _send(state, the_lab(state).send_for(None))


def play_finding(state: State, number: int) -> None:
    lab = the_lab(state)
    findings = lab.desk.verdict[1]["findings"] if lab.desk.verdict else []
    if 0 <= number < len(findings) and (case := findings[number]["case"]):
        _send(state, lab.send_for(case, is_of_a_finding=True))


def _send(state: State, errand: "Errand") -> None:
    state.playhead.pause()
    state.forget_what_was_said()
    state.effects.append((Effect(do="run", name=str(errand.ticket), type=""), errand.request))


def stop(state: State) -> None:
    """The page has ended the worker already, if it was busy."""
    lab = the_lab(state)
    if lab.errand:
        lab.errand, state.news = None, News("Stopped.")
    lab.playhead.pause()


def receive(state: State, ticket: int, payload: bytes) -> Job[None] | None:
    lab = the_lab(state)
    if not (errand := lab.errand) or errand.ticket != ticket:
        return None
    lab.errand = None
    return _receive(state, lab, errand, payload)


def _receive(state: State, lab: "Lab", errand: "Errand", payload: bytes) -> Job[None]:
    if errand.is_outdated_by(state.board):  # It has waited behind the making of another maze.
        return
    # To play a finding is to ask to see it, even with Animate off.
    animate = state.preferences.animate or errand.is_of_a_finding
    is_watched = bool(state.open_lab) and errand.exercise == lab.exercise
    yield from lab.receive(errand, payload, animate and is_watched)


def lose(state: State, ticket: int, cause: str, line: int, detail: str = "") -> None:
    """The worker fell "silent", "died", or was "absent". `line` is the last that it named."""
    lab = the_lab(state)
    if not lab.errand or lab.errand.ticket != ticket:
        return
    message = {
        "silent": "The code stopped answering, so it was ended. It was last seen at this line. "
        "Is there an endless loop inside try and except, or a call that takes for ever?",
        "died": "The code brought its Python down: too much memory, too deep a recursion, or an "
        "order to exit. It was last seen at this line. A new Python has taken its place.",
    }.get(cause, f"The lab’s Python could not start. {detail}")
    lab.lose(lab.errand, {"message": message, "line": line or None, "frames": []})


def take_maze(state: State) -> Job[None]:
    """The maze that the code made becomes the one in the Maze view."""
    if state.open_lab and state.board_in_view is not state.board:
        shown = yield from shown_of(state.board_in_view)
        state.turn_to("maze")
        state.show_another(shown, "This is the maze that your code made.")
