"""The lab's part of the state: the code on show, what it was asked to do, and what came of that."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from unionmaze.common.errors import MazeError, one_of
from unionmaze.common.jobs import Job
from unionmaze.core.board import Board
from unionmaze.core.link import LONGEST_WRITTEN, VERSION, join_fields, squeeze, unsqueeze
from unionmaze.marking.cases import (
    MOST_CELLS_IN_LAB,
    Case,
    maze_case,
    operations_case,
)
from unionmaze.marking.checks.verdict import Finding, Verdict, read_verdict
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.marking.faults import Fault, MisuseError
from unionmaze.marking.log import Log, read_log
from unionmaze.marking.program import MOST_CODE
from unionmaze.marking.replays.replay import Replay
from unionmaze.marking.replays.sets import SetsReplay
from unionmaze.marking.replays.solving import SolverReplay
from unionmaze.page.history import new_entry
from unionmaze.page.shown import Trial
from unionmaze.replay.playhead import Playhead
from unionmaze.unionfind.recording import Recording
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation

# The side panel's tabs for each exercise. The first is open at first.
TABS = {
    "sets": ("forest", "cost", "maze", "verdict"),
    "generator": ("maze", "verdict"),
    "solver": ("maze", "compare", "verdict"),
    "script": ("verdict",),
}
# What reading an answer may raise, since their code ran beside whatever wrote it.
NONSENSE = ValueError, TypeError, LookupError, OverflowError, RecursionError, MisuseError
UPSET = "The code has upset the lab’s own Python, and no sense can be made of the result."


class Guest(NamedTuple):
    """Code that is on show in place of the draft, which it never replaces unasked."""

    code: str
    origin: str


class Errand(NamedTuple):
    """What the lab's worker is busy with. With no case, it is a check."""

    ticket: int
    exercise: str
    code: str
    case: Case | None
    board: Board | None = None  # That of the case, if it is at hand.
    is_of_a_finding: bool = False

    def is_outdated_by(self, board: Board) -> bool:
        return self.board not in (None, board)

    @property
    def request(self) -> bytes:
        asked = {"exercise": self.exercise, "code": self.code, "case": self.case}
        return json.dumps(asked).encode()


class Outcome(NamedTuple):
    """Of a run. There is no replay if the worker had to be ended."""

    errand: Errand
    fault: Fault | None
    playhead: Playhead[Replay]

    @property
    def replay(self) -> Replay | None:
        return self.playhead.timeline


class Desk:
    """One exercise's work. Each keeps its own while another is shown."""

    def __init__(self, exercise: str) -> None:
        self.tab = TABS[exercise][0]
        self.guest: Guest | None = None
        self.outcome: Outcome | None = None
        self.verdict: tuple[str, Verdict] | None = None  # With the code that it is about.


class Lab:
    def __init__(self, drafts: dict[str, str]) -> None:
        self.drafts = drafts  # Shared with the state, which has them before there is a lab.
        self.desks = {name: Desk(name) for name in EXERCISES}
        self.exercise = "sets"
        self.uses_sandbox = False
        self.errand: Errand | None = None
        self.revision = 0  # How often the code was changed by anything but typing.
        self.entry = new_entry()
        self._tickets = 0
        self._idle = Playhead[Replay](0)

    @property
    def desk(self) -> Desk:
        return self.desks[self.exercise]

    @property
    def playhead(self) -> Playhead[Replay]:
        return self.desk.outcome.playhead if self.desk.outcome else self._idle

    @property
    def replay(self) -> Replay | None:
        return self.playhead.timeline

    @property
    def takes_the_maze(self) -> bool:
        return self.exercise != "script" and not self.takes_operations

    @property
    def takes_operations(self) -> bool:
        return self.uses_sandbox and self.exercise == "sets"

    @property
    def has_canvas(self) -> bool:
        return not isinstance(self.replay, SetsReplay) or bool(self.replay.board)

    def racers(self, variants: list[Variant]) -> dict[Variant, Recording]:
        """The textbook's variants on the same operations, if the Cost tab is on show."""
        replay = self.replay
        if not isinstance(replay, SetsReplay) or self.tab != "cost":
            return {}
        return {variant: replay.racer(variant) for variant in variants}

    def trial_on(self, board: Board) -> tuple[Trial, bool] | None:
        """How the learner's solver did, if it ran on this maze; and whether it was right."""
        outcome = self.desks["solver"].outcome
        replay = outcome and not outcome.fault and outcome.replay
        if not isinstance(replay, SolverReplay) or replay.board is not board:
            return None
        moves = len(replay.path) - 1 if replay.path else None
        return Trial(len(replay.explored), moves), not replay.flaw

    @property
    def tabs(self) -> list[str]:
        return [tab for tab in TABS[self.exercise] if self.has_canvas or tab != "forest"]

    @property
    def tab(self) -> str:
        return self.desk.tab if self.desk.tab in self.tabs else self.tabs[0]

    @property
    def draft(self) -> str:
        return self.drafts.get(self.exercise, EXERCISES[self.exercise].starter)

    @property
    def has_draft(self) -> bool:
        return self.draft.strip() not in ("", EXERCISES[self.exercise].starter.strip())

    @property
    def code(self) -> str:
        return self.desk.guest.code if self.desk.guest else self.draft

    @property
    def is_typing_kept(self) -> bool:
        """Whether typing goes into the draft. With no draft to lose, a guest becomes one."""
        return not self.desk.guest or not self.has_draft

    def follow(self, board: Board) -> None:
        """Another maze is the one to run on. Runs on the old one go, unless they made this one."""
        if self.errand and self.errand.is_outdated_by(board):
            self.errand = None
        for name, desk in self.desks.items():
            replay = desk.outcome and desk.outcome.replay
            if name != "script" and replay and replay.board not in (None, board):
                desk.outcome = None

    def choose(self, exercise: str) -> None:
        self.playhead.pause()
        self.exercise = one_of("exercise", exercise, EXERCISES)
        self.revision += 1

    def type_in(self, code: str) -> None:
        if self.desk.guest and not self.is_typing_kept:
            self.desk.guest = self.desk.guest._replace(code=code)
        else:
            self.drafts[self.exercise], self.desk.guest = code, None

    def show(self, guest: Guest | None) -> None:
        """In an entry of its own, so that Back returns to a guest that was edited."""
        before = self.code
        self.desk.guest = guest if guest and guest.code != self.draft else None
        if self.code != before:
            self.revision, self.entry = self.revision + 1, new_entry()

    def show_ours(self, name: str) -> None:
        exercise = EXERCISES[self.exercise]
        ours = {
            "answer": Guest(exercise.answer, "This is a worked answer."),
            "starter": Guest(exercise.starter, "This is the starter."),
        }
        self.show(ours[one_of("code", name, ours)])

    def link(self, with_draft: bool) -> str:
        """Empty if the code is too long for one."""
        fields = {"v": str(VERSION), "view": "lab", "exercise": self.exercise}
        if self.desk.guest or (with_draft and self.has_draft):
            fields["code"] = _packed(self.code)
        link = join_fields(fields)
        return link if len(link) <= LONGEST_WRITTEN and len(self.code) <= MOST_CODE else ""

    def send_for(
        self, case: Case | None, board: Board | None = None, is_of_a_finding: bool = False
    ) -> Errand:
        checked_code(self.code)
        self._tickets += 1
        self.errand = Errand(self._tickets, self.exercise, self.code, case, board, is_of_a_finding)
        return self.errand

    def case_for(self, board: Board, typed: tuple[int, list[Operation]] | None) -> Case:
        if self.exercise == "script":
            return operations_case(1, [])  # A script makes its own mazes.
        if typed:
            return operations_case(*typed)
        if board.grid.shape.place_count > MOST_CELLS_IN_LAB:
            raise MazeError(
                f"The lab takes mazes of up to {MOST_CELLS_IN_LAB:,} cells, and this one has "
                f"{board.grid.shape.place_count:,}. Choose a smaller one under Input."
            )
        return maze_case(board)

    def lose(self, errand: Errand, fault: Fault) -> None:
        """The worker was ended, or what it sent makes no sense."""
        desk, self.errand = self.desks[errand.exercise], None
        if errand.case:
            desk.outcome = Outcome(errand, fault, Playhead(0))
            return
        finding = Finding(
            kind="fault", trait="", words=fault["message"], line=fault["line"], case=None
        )
        verdict = Verdict(passed=False, summary="The check did not finish.", findings=[finding])
        desk.verdict, desk.tab = (errand.code, verdict), "verdict"

    def receive(self, errand: Errand, answer: bytes, animate: bool) -> Job[None]:
        desk = self.desks[errand.exercise]
        try:
            if errand.case:
                log = read_log(json.loads(answer))
                playhead = yield from _playhead_for(errand, errand.case, log, animate)
                desk.outcome = Outcome(errand, log["fault"], playhead)
            else:
                desk.verdict, desk.tab = (errand.code, read_verdict(json.loads(answer))), "verdict"
        except NONSENSE:
            self.lose(errand, Fault(message=UPSET, line=None, frames=[]))


def _playhead_for(errand: Errand, case: Case, log: Log, animate: bool) -> Job[Playhead[Replay]]:
    replay = yield from EXERCISES[errand.exercise].replay(log, case, errand.board)
    playhead = Playhead[Replay](replay.length - 1)
    if log["fault"] and not log["events"] and not log["output"] and not errand.is_of_a_finding:
        return Playhead(0)  # It never got going, so there is nothing to show but the fault.
    yield from replay.prepare()
    # A crash is shown where it happened; the steps that led there can be played afterwards.
    if animate and replay.events and (errand.is_of_a_finding or not log["fault"]):
        yield from playhead.play(replay)
    else:
        yield from playhead.go(replay, playhead.end)
    return playhead


def checked_code(code: str) -> str:
    if len(code) > MOST_CODE:
        raise MazeError(f"The lab takes at most {MOST_CODE:,} characters of code.")
    return code


@lru_cache(maxsize=1)
def _packed(code: str) -> str:
    return squeeze(code.encode(errors="replace"))


def read_work(fields: Mapping[str, str]) -> tuple[str, Guest | None]:
    """The exercise and the code of a link."""
    exercise = one_of("exercise", fields.get("exercise", "sets"), EXERCISES)
    if "code" not in fields:
        return exercise, None
    code = unsqueeze("code", fields["code"], 4 * MOST_CODE).decode(errors="replace")
    words = "This code came with the link, and runs only when you press Run or Check."
    return exercise, Guest(checked_code(code.replace("\r\n", "\n")), words)
