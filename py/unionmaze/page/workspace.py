"""What the shell asks of every view."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job
from unionmaze.core.board import Board
from unionmaze.drawing.marks import Mark
from unionmaze.drawing.scene import Scene
from unionmaze.page.practice import Practice, WatchedForest
from unionmaze.page.protocol import ToolBar, View
from unionmaze.page.shell import FIRST_VIEW, Shell
from unionmaze.page.tool import Tool
from unionmaze.replay.playhead import Playhead, Timeline
from unionmaze.unionfind.recording import Recording
from unionmaze.unionfind.variants import Variant

MOST_ENTRIES_KEPT = 40


def new_entry() -> str:
    """A name for an entry in the browser's history. It is random, as entries outlive the page."""
    return os.urandom(6).hex()


class Summary(NamedTuple):
    """A view's part of the status line."""

    message: str
    prompt: str = ""
    news: str = ""
    is_triumph: bool = False
    is_solved: bool = False


class CanvasPicture(NamedTuple):
    """What a view puts on the canvas."""

    scene: Scene
    on_paper: Scene  # What the browser's own Print shows.
    marks: list[Mark]
    wants_numbers: bool
    has_walls: bool = True
    solution: list[int] | None = None  # The one on show, for an export to draw.


class Workspace(ABC):
    """One view's work, which it keeps while another is shown.

    A view must answer the abstract methods. The others suit a view that lacks the thing asked for.
    """

    name: ClassVar[str]
    can_practise: ClassVar[bool] = False
    has_slides: ClassVar[bool] = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.tool = self.usual_tool()
        self.practice: Practice | None = None

    @property
    def is_current(self) -> bool:
        return self.shell.current is self

    # Its link, and what else outlasts a reload.

    @property
    @abstractmethod
    def entry(self) -> str:
        """The entry of the browser's history that its work belongs in."""

    @abstractmethod
    def plain_link(self) -> str:
        """A link to the work alone. Empty if that is too big for one."""

    @abstractmethod
    def look(self) -> Mapping[str, object]:
        """The fields to add to the plain link, for the work as it is shown."""

    def address_link(self) -> str:
        """The plain link as the address bar has it."""
        return self.plain_link()

    @abstractmethod
    def open_link(self, fields: dict[str, str], entry: str) -> Job[None]:
        """Show a link's work, and turn to it. `entry` is given after Back, Forward or a reload."""

    @abstractmethod
    def kept(self) -> dict[str, str]:
        """What the tab is to keep over a reload, since no link holds it."""

    def take_kept(self) -> dict[str, str]:
        """What `kept` gave before the reload. It is given once."""
        return self.shell.session.pop(self.name, {})

    @property
    def look_key(self) -> str:
        """Where the shell's session has its look, which waits until the view is next shown."""
        return f"{self.name} look"

    @abstractmethod
    def prepare(self) -> Job[None]:
        """Get ready to be turned to without a link."""

    def open_text(self, name: str, read: Callable[[], str]) -> Job[None] | None:
        """Open a file that is no picture. None leaves it to be read as a maze."""
        return None

    # Changes.

    @abstractmethod
    def undo(self) -> Job[None]: ...

    def cancel(self) -> None:  # noqa: B027
        """The waiting jobs have been dropped, so let go of whatever counted on them."""

    @abstractmethod
    def pending_job(self) -> Job[None] | None:
        """The next job that must be done before all of the view can be shown."""

    def recordings_on_show(self) -> list[Recording]:
        """Any of these that are not complete are recorded in spare moments."""
        return []

    # What it shows.

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def view(self) -> View:
        """The parts of the View that are its own."""

    @property
    def tab_in_masthead(self) -> str:
        return self.name

    @property
    def layout(self) -> str:
        """What `data-in` calls its arrangement of the page."""
        return self.name

    @property
    def problem(self) -> MazeError | None:
        """What is wrong with something that is typed in it."""
        return None

    def lay_out_to_present(self) -> bool:
        """Get ready for a projector. False if the view has no such layout."""
        return False

    # Its timeline.

    @property
    @abstractmethod
    def playhead(self) -> Playhead[Any]:
        """The one that the timeline's controls move."""

    @property
    def step_in_link(self) -> int | None:
        return None if self.playhead.is_over else self.playhead.number

    @property
    def why_no_timeline(self) -> str:
        return ""

    def timeline(self) -> Job[Timeline | None]:
        """The playhead's timeline, recorded now if nobody has watched it before."""
        yield from ()
        return self.playhead.timeline

    def skip_to_end(self) -> Job[None]:
        if timeline := self.playhead.timeline:
            yield from self.playhead.go(timeline, self.playhead.end)

    @property
    def is_being_recorded(self) -> bool:
        """Whether what is playing goes into a video."""
        return False

    def timeline_for_slides(self) -> Job[Timeline]:
        """Another timeline of the same steps, so that what is on screen stays where it is."""
        raise MazeError("This view has no steps to export.")

    # Its forest.

    @property
    def variant(self) -> Variant:
        return Variant(textbook=self.shell.preferences.textbook)

    def choose_variant(self, variant: Variant, is_rival: bool) -> Job[None] | None:
        return None

    def forests(self) -> list[WatchedForest]:
        """Those that are on show and can be asked about, from left to right."""
        return []

    @property
    def element_count(self) -> int:
        timeline = self.playhead.timeline
        recording = timeline and timeline.recording
        return len(recording.forest.parent) if recording else self.board.grid.cell_count

    def name_of(self, element: int) -> str:
        return str(element)

    def click_element(self, element: int) -> Job[None]:
        yield from ()

    def start_practice(self) -> None:
        self.practice = Practice()

    # Its canvas.

    @property
    def board(self) -> Board:
        """The maze that is pointed at and exported."""
        board: Board = self.shell.workspace(FIRST_VIEW).board
        return board

    @property
    def has_canvas(self) -> bool:
        return False

    @property
    def takes_the_maze(self) -> bool:
        """Whether a maze that is opened shows here, with no need to turn to the Maze view."""
        return False

    def picture(self) -> CanvasPicture | None:
        return None

    def usual_tool(self) -> Tool:
        return Tool(self.shell)

    def tool_bar(self) -> ToolBar:
        return ToolBar(name=self.tool.name, hidesTimeline=self.tool.hides_timeline, canUndo=False)

    def put_tool_down(self) -> None:
        if self.tool.zooms_in:
            self.shell.viewport.fit(self.shell.viewport.shape)
        self.tool, self.shell.gesture = self.usual_tool(), None
