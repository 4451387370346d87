"""What the lab remembers: the code on show, what it was asked to do, and what came of that."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from unionmaze.applications.percolation.picture import board_of_sites
from unionmaze.core.board import Board
from unionmaze.marking.assignment import FIRST_EXERCISE, Assignment
from unionmaze.marking.cases import Case, side_for
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.exercises.table import EXERCISES, Exercise
from unionmaze.marking.faults import Fault
from unionmaze.marking.replays.replay import Replay
from unionmaze.marking.replays.sets import SetsReplay
from unionmaze.marking.rules import Rules
from unionmaze.page.lab.drafts import Draft, Drafts
from unionmaze.page.maze.state import MazeState
from unionmaze.page.sandbox.workspace import SandboxWorkspace
from unionmaze.page.shell import Shell
from unionmaze.page.workspace import MOST_ENTRIES_KEPT, Workspace, new_entry
from unionmaze.replay.playhead import Playhead


class RunRequest(NamedTuple):
    """What the lab's worker is asked to do. With no case, that is a check."""

    ticket: int
    exercise: str
    code: str
    rules: Rules
    case: Case | None
    board: Board | None = None  # That of the case, if it is the Maze view's.
    is_of_a_finding: bool = False


class RunResult(NamedTuple):
    """What came of a run. Its playhead has no timeline if there are no steps to show."""

    request: RunRequest
    fault: Fault | None
    playhead: Playhead[Replay]


@dataclass
class ExerciseWork:
    """What each exercise keeps while another is shown."""

    draft: Draft
    tab: str = ""
    result: RunResult | None = None
    verdict: tuple[RunRequest, Verdict] | None = None
    seed: int = 0  # Of the mazes that a script makes. Run and Check share it.
    sites: Case | None = None  # From a link. Run takes them, until another maze is made.


class LabState(Workspace):
    """The lab's fields. LabWorkspace adds its answers to the shell."""

    name = "lab"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.drafts = Drafts()
        self.drafts.take(shell.stored_drafts)
        self.works = {
            name: ExerciseWork(self.drafts.draft_for(Assignment(name))) for name in EXERCISES
        }
        self.exercise_name = FIRST_EXERCISE
        self.entry_name = new_entry()
        self.drafts_by_entry: dict[str, Draft] = {}  # For Back.

        self.maze: MazeState = shell.workspace("maze")
        self.maze.followers.append(self._follow)
        self.sandbox: SandboxWorkspace | None = None  # If its operations are chosen as the input.
        self.request: RunRequest | None = None  # The one that is not yet answered.
        self.tickets = 0
        self.set_by_teacher: Mapping[
            str, str
        ] = {}  # The form for a new assignment, as link fields.
        self._idle = Playhead[Replay](0)

    @property
    def exercise(self) -> Exercise:
        return EXERCISES[self.exercise_name]

    @property
    def work(self) -> ExerciseWork:
        return self.works[self.exercise_name]

    @property
    def draft(self) -> Draft:
        return self.work.draft

    @property
    def rules(self) -> Rules:
        return self.draft.assignment.rules._replace(seed=self.work.seed)

    @property
    def entry(self) -> str:
        return self.entry_name

    @property
    def playhead(self) -> Playhead[Replay]:
        return self.work.result.playhead if self.work.result else self._idle

    @property
    def replay(self) -> Replay | None:
        return self.playhead.timeline

    @property
    def board(self) -> Board:
        """The maze that the code made or was run on; or else the one that it would be run on."""
        if self.replay and self.replay.board:
            return self.replay.board
        if not self.shows_sites:
            return self.maze.board
        sites = self.work.sites
        return board_of_sites(int(sites["fields"]["n"]) if sites else side_for(self.maze.board))

    @property
    def shows_sites(self) -> bool:
        return "sites" in self.exercise.inputs

    @property
    def operations(self) -> SandboxWorkspace | None:
        """The sandbox, if its operations are what this exercise is run on."""
        return self.sandbox if "operations" in self.exercise.inputs else None

    @property
    def takes_the_maze(self) -> bool:
        return "maze" in self.exercise.inputs and not self.operations

    @property
    def has_canvas(self) -> bool:
        """Operations have no maze, and their forest takes its place."""
        return not isinstance(self.replay, SetsReplay) or bool(self.replay.board)

    @property
    def tabs(self) -> list[str]:
        return [tab for tab in self.exercise.tabs if self.has_canvas or tab != "forest"]

    @property
    def tab(self) -> str:
        return self.work.tab if self.work.tab in self.tabs else self.tabs[0]

    def show(self, draft: Draft, entry: str = "") -> None:
        """Put a draft in the editor. Unless an entry is given, another draft gets a new one."""
        self.playhead.pause()
        self.entry_name = entry or (self.entry if draft is self.work.draft else new_entry())
        self.exercise_name = draft.assignment.exercise
        self.work.draft = draft
        latest = list(self.drafts_by_entry.items())[-MOST_ENTRIES_KEPT:]
        self.drafts_by_entry = dict(latest) | {self.entry: draft}

    def _follow(self, board: Board) -> None:
        """Another maze is the one to run on. Runs on the old one go, unless they made this one."""
        if self.request and self.request.board not in (None, board):
            self.request = None
        for name, work in self.works.items():
            work.sites = None
            replay = work.result and work.result.playhead.timeline
            if "maze" in EXERCISES[name].inputs and replay and replay.board not in (None, board):
                work.result = None
