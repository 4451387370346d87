"""The lab's answers to the shell."""

import re
from collections.abc import Callable, Mapping

from unionmaze.applications.percolation.picture import scene_of_sites
from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.core.grids import Position
from unionmaze.core.link import FIELDS
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.marking.assignment import link_to_share, read_assignment
from unionmaze.marking.cases import read_sites, sites_case
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.page.lab import editing, view
from unionmaze.page.lab.runs import choose_input
from unionmaze.page.lab.state import LabState
from unionmaze.page.maze.comparing import pending_comparison
from unionmaze.page.maze.links import use_maze
from unionmaze.page.protocol import View
from unionmaze.page.tool import Tool
from unionmaze.page.workspace import CanvasPicture, Summary, new_entry
from unionmaze.unionfind.recording import Recording


class Pointer(Tool):
    """Names what is pointed at as the learner's code knows it."""

    def name_of(self, position: Position) -> str:
        if self.shell.workspace("lab").shows_sites:
            return f"Row {position[0] + 1}, column {position[1] + 1}"
        return super().name_of(position)


class LabWorkspace(LabState):
    """Edits a learner's code, and shows what it does and whether it is right."""

    def plain_link(self) -> str:
        """The same assignment, beginning with the code on show."""
        return link_to_share(self.draft.assignment.beginning_with(self.draft.code))

    def address_link(self) -> str:
        """The browser keeps the draft, so the address need not change with every keystroke."""
        return self.draft.assignment.link

    def look(self) -> Mapping[str, object]:
        """What the code is run on."""
        if self.work.sites:
            return self.work.sites["fields"]
        link = self.maze.shown.link if self.takes_the_maze else ""
        link = self.operations.sandbox.link if self.operations else link
        pairs = (part.partition("=") for part in (link or "").split("&") if part)
        return {name: text for name, _, text in pairs if name not in ("v", "view")}

    def open_link(self, fields: dict[str, str], entry: str) -> Job[None]:
        assignment = read_assignment(fields)
        has_sites = "sites" in EXERCISES[assignment.exercise].inputs and fields.keys() & {
            "n",
            "sites",
        }
        sites = sites_case(*read_sites(fields)) if has_sites else None
        yield from self._restore()
        self.shell.forget_what_was_said()
        if maze_fields := {name: text for name, text in fields.items() if name in FIELDS}:
            yield from use_maze(self.maze, maze_fields)
        else:
            yield from self.maze.prepare()
        work = self.works[assignment.exercise]
        if sites != work.sites:
            work.sites, work.result = sites, None
        if fields.keys() & {"n", "ops"} and not sites:
            sandbox = self.shell.workspace("sandbox")
            yield from sandbox.use_operations(fields)
            self.sandbox = sandbox
        elif "operations" in EXERCISES[assignment.exercise].inputs:
            self.sandbox = None
        draft = self.drafts_by_entry.get(entry)
        if not draft or draft.assignment != assignment or draft.state == "deleted":
            draft = self.drafts.draft_for(assignment)
        news = self.shell.news  # The input may have replaced some work.
        self.show(draft, entry or new_entry())
        self.shell.turn_to(self)
        self.shell.news = news

    def kept(self) -> dict[str, str]:
        keys = {f"draft {name}": work.draft.key for name, work in self.works.items()}
        return keys | {
            "exercise": self.exercise_name,
            "input": "sandbox" if self.sandbox else "maze",
        }

    def _restore(self) -> Job[None]:
        """Bring back the drafts and the input that were chosen before a reload."""
        kept = self.take_kept()
        for name, work in self.works.items():
            work.draft = self.drafts.by_key.get(kept.get(f"draft {name}", ""), work.draft)
        if kept.get("exercise") in self.works:
            self.show(self.works[kept["exercise"]].draft, kept["entry"])
            yield from choose_input(self, kept["input"])

    def prepare(self) -> Job[None]:
        yield from self.maze.prepare()
        yield from self._restore()

    def open_code(self, name: str, data: bytes) -> Job[None] | None:
        return editing.open_code(self, name, data)

    def open_text(self, name: str, read: Callable[[], str]) -> None:
        if re.search(r"(?i)\.(java|c|cc|cpp|h|hpp)$", name):
            raise MazeError(
                "The lab runs only Python. The command unionmaze check marks Java and C++."
            )

    def undo(self) -> Job[None]:
        """Undo a change of input, but none that the user cannot see. The editor has its own."""
        if self.shell.news.offers_undo or (self.tab == "maze" and not self.operations):
            yield from (self.operations or self.maze).undo()

    def cancel(self) -> None:
        if self.tab == "compare" and self.pending_job():  # Or it would ask for the same work again.
            self.work.tab = ""

    def pending_job(self) -> Job[None] | None:
        if self.replay and not self.replay.is_at(self.playhead.cue):
            return self.replay.seek(self.playhead.cue)
        return pending_comparison(self.maze, self.board) if self.tab == "compare" else None

    def recordings_on_show(self) -> list[Recording]:
        own = [self.replay.recording] if self.replay and self.replay.recording else []
        return [*view.racers(self).values(), *own]

    def summary(self) -> Summary:
        return Summary(view.message_of(self))

    def view(self) -> View:
        return view.view_of(self)

    @property
    def layout(self) -> str:
        return "lab" if self.has_canvas else "lab-forest"

    @property
    def problem(self) -> MazeError | None:
        return self.maze.form.problem

    @property
    def step_in_link(self) -> None:
        """A link runs no code, so it has no step to open at."""

    @property
    def why_no_timeline(self) -> str:
        return "" if self.replay else "There is nothing to replay until you press Run."

    def usual_tool(self) -> Tool:
        return Pointer(self.shell)

    def picture(self) -> CanvasPicture:
        replay, frame = self.replay, self.playhead.frame
        scene = (frame and frame.scene) or self._scene_before_a_run()
        marks = replay.marks() if replay and replay.is_at(self.playhead.cue) else []
        return CanvasPicture(scene, scene, marks, wants_numbers=not self.shows_sites)

    def _scene_before_a_run(self) -> Scene:
        if not self.shows_sites:
            return self.maze.shown.scene
        n = self.board.grid.shape.rows
        return scene_of_sites(n, bytes([Ink.BLOCKED_SITE]) * n * n)
