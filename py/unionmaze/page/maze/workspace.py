"""The Maze view's answers to the shell."""

from collections.abc import Mapping
from dataclasses import replace

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.core.link import split_link
from unionmaze.core.measures import measure
from unionmaze.page.links import variant_fields
from unionmaze.page.maze import growth, inside, links, status, view
from unionmaze.page.maze.comparing import pending_comparison
from unionmaze.page.maze.state import MazeState
from unionmaze.page.maze.tools.builder import Builder
from unionmaze.page.practice import WatchedForest
from unionmaze.page.protocol import ToolBar, View
from unionmaze.page.workspace import CanvasPicture, Summary
from unionmaze.replay.playhead import Timeline
from unionmaze.unionfind.recording import Recording
from unionmaze.unionfind.variants import Variant


class MazeWorkspace(MazeState):
    """Makes, solves, plays and edits one maze."""

    can_practise = has_slides = True

    def plain_link(self) -> str:
        return self.shown.link or ""

    def look(self) -> Mapping[str, object]:
        fields: dict[str, object] = {"panel": self.tab} if self.tab else {}
        fields |= variant_fields(self.variant) if self.watched else {}
        fields |= self.tool.look()
        return fields | ({"solver": self.shown.solved.solution.solver} if self.shown.solved else {})

    def open_link(self, fields: dict[str, str], entry: str) -> Job[None]:
        return links.open_link(self, fields, entry)

    def kept(self) -> dict[str, str]:
        return links.kept(self)

    def prepare(self) -> Job[None]:
        if link := self.shell.session.get(self.name, {}).get("link"):
            yield from links.use_maze(self, split_link(link))
        self.take_kept()  # If it was too big for a link, nothing has used what was kept.

    def cancel(self) -> None:
        self.awaited_picture = 0
        self.form.pending.clear()
        self.form.follow(self.board.recipe)
        if (
            self.is_current and self.pending_job()
        ):  # Or the panel would ask for the same work again.
            self.open_panel("")

    def pending_job(self) -> Job[None] | None:
        if not inside.is_forest_settled(self):
            return inside.settle_forest(self)
        if self.tab == "growth":
            return growth.pending_measuring(self.variant)
        if self.tab == "stats" and self.shown.measures is None:
            return self._take_measures()
        return pending_comparison(self, self.board) if self.tab == "compare" else None

    def _take_measures(self) -> Job[None]:
        measures = yield from measure(self.board)
        self.shown = replace(self.shown, measures=measures)

    def recordings_on_show(self) -> list[Recording]:
        # Until the forest's own is complete, the run's length is a guess.
        timeline = self.shown.making.timeline
        own = [timeline.recording] if timeline and timeline.recording else []
        return [*inside.racers(self).values(), *own]

    def summary(self) -> Summary:
        return status.summary_of(self)

    def view(self) -> View:
        return view.view_of(self)

    @property
    def problem(self) -> MazeError | None:
        return self.form.problem

    def lay_out_to_present(self) -> bool:
        self.open_panel(self.tab if self.watched else "inside")
        self.put_tool_down()
        return True

    @property
    def step_in_link(self) -> int | None:
        # The last step of a search shows where it has been, which the bare result does not.
        is_at_last_step = self.shown.solved and self.playhead.frame
        return self.playhead.number if is_at_last_step else super().step_in_link

    @property
    def why_no_timeline(self) -> str:
        return self.shown.why_no_timeline

    def timeline(self) -> Job[Timeline | None]:
        if self.why_no_timeline or self.tool.hides_timeline:
            return None
        return (yield from self.playhead.open(None if self.shown.solved else self.watched))

    def skip_to_end(self) -> Job[None]:
        if self.shown.solved and self.playhead.timeline:
            yield from super().skip_to_end()
        else:  # The result is at hand, with no need to paint all the steps that lead to it.
            self.playhead.go_to_end()

    @property
    def is_being_recorded(self) -> bool:
        return bool(
            self.video and self.video.playhead is self.playhead and self.playhead.is_playing
        )

    def timeline_for_slides(self) -> Job[Timeline]:
        if self.why_no_timeline:
            raise MazeError(self.why_no_timeline)
        variant = None if self.shown.solved else self.watched
        return (yield from self.playhead.unwatched().open(variant))

    def choose_variant(self, variant: Variant, is_rival: bool) -> None:
        self.chosen_variant = variant

    def forests(self) -> list[WatchedForest]:
        is_on_show = self.tab == "inside" and not self.shown.solved
        recording = inside.settled_recording(self) if is_on_show else None
        return [WatchedForest(recording, self.variant)] if recording else []

    def click_element(self, element: int) -> Job[None]:
        yield from ()
        if self.forests():
            self.playhead.pause()
            self.shell.selection.toggle(element)

    def start_practice(self) -> None:
        self.show(replace(self.shown, solved=None))  # The questions are about the making.
        super().start_practice()

    @property
    def has_canvas(self) -> bool:
        return True

    def picture(self) -> CanvasPicture:
        return view.picture_of(self)

    def usual_tool(self) -> Builder:
        return Builder(self)

    def tool_bar(self) -> ToolBar:
        return super().tool_bar() | {"canUndo": self.history.can_undo}
