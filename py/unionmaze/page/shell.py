"""The shell: it holds a workspace for each view, and what the views share."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from unionmaze.common.errors import MazeError, one_of
from unionmaze.common.jobs import Job
from unionmaze.common.wording import sentences
from unionmaze.core.grids import Point, Position
from unionmaze.drawing.viewport import Viewport
from unionmaze.page.events import VIEWS
from unionmaze.page.packs import require
from unionmaze.page.protocol import Effect, StoredDraft
from unionmaze.unionfind.diagram import Box

if TYPE_CHECKING:
    from unionmaze.page.workspace import Workspace
    from unionmaze.printing.books.plan import Puzzle

FIRST_VIEW = "maze"
SAVED_IN_A_FRAME = (
    "Asked the browser to save {}. If no file came, the site round this page forbids that: "
    "use Share to open it in a tab of its own."
)


class News(NamedTuple):
    """What has just happened. It goes when the thing that it is about does."""

    text: str = ""
    offers_undo: bool = False
    of_link: str = ""  # If given, it is news only while this is the link.


@dataclass
class Preferences:
    animate: bool = True
    speed: float = 50
    textbook: str = ""


@dataclass
class Gesture:
    """A press that is not yet released. Its points and lengths are in canvas units."""

    first: Point
    last: Point
    slop: float  # How far it may stray, or miss a cell, and still be a tap.
    is_grabbed: bool
    has_moved: bool = False


class Cursor(NamedTuple):
    """The place on the canvas that is pointed at."""

    position: Position
    moved_by: Literal["pointer", "keys", "forest"]
    point: Point | None = None


@dataclass
class Selection:
    """The elements of the forest that the user has singled out."""

    pointed: int | None = None
    picked: int | None = None  # By a click.
    is_by_keys: bool = False

    def toggle(self, element: int) -> None:
        self.picked = None if self.picked == element else element


class Shell:
    """Everything that the page remembers between two events. Each view's work is in a workspace."""

    def __init__(self) -> None:
        self.workspaces: dict[str, Workspace] = {}
        self.preferences = Preferences()
        self.is_presenting = self.is_in_a_frame = False

        # What the browser has kept from before a reload. It waits here until a workspace takes it.
        self.session: dict[str, dict[str, str]] = {}
        self.stored_drafts: dict[str, StoredDraft | None] = {}

        self.news = News()
        self.problem: MazeError | None = None
        self.effects: list[tuple[Effect, bytes]] = []  # For the page to do once, with their bytes.
        self.planned_book: tuple[object, list[Puzzle]] | None = None  # With what it came from.

        # There is one canvas and one forest on the page, whichever view fills them.
        self.current: Workspace = self.workspace(FIRST_VIEW)
        self.viewport = Viewport(self.current.board.grid.shape)
        self.gesture: Gesture | None = None
        self.cursor: Cursor | None = None
        self.forest_box = Box()
        self.selection = Selection()

    def workspace(self, view: str) -> Any:
        """A view's workspace. Ask for it before changing anything: its pack may be missing."""
        if view not in self.workspaces:
            kind = VIEWS[one_of("view", view, VIEWS)]
            require(kind.pack)
            make = resolve_name(f"{__package__}.{view}.workspace:{kind.workspace}")
            self.workspaces[view] = make(self)
        return self.workspaces[view]

    def turn_to(self, workspace: "Workspace") -> None:
        self.session.pop(workspace.look_key, None)
        if workspace is not self.current:
            self.current.playhead.pause()
            self.current.put_tool_down()
            self.current, self.is_presenting, self.cursor = workspace, False, None
            self.forget_what_was_said()

    def forget_what_was_said(self) -> None:
        self.news, self.selection = News(), Selection()
        if self.cursor and self.cursor.moved_by == "keys":
            self.cursor = self.cursor._replace(moved_by="pointer")

    @property
    def is_pointer_in_forest(self) -> bool:
        """Whether a node is pointed at where it is drawn, and so must not be moved into sight."""
        is_from_forest = not self.cursor or self.cursor.moved_by == "forest"
        return is_from_forest and not self.selection.is_by_keys

    def fit_the_canvas(self) -> None:
        if (shape := self.current.board.grid.shape) != self.viewport.shape:
            self.viewport.fit(shape)
            self.cursor = self.gesture = None

    def save(self, effect: Effect, content: bytes, *notes: str) -> None:
        """Hand a file to the browser. A frame may forbid that, and would not say so."""
        self.effects.append((effect, content))
        words = SAVED_IN_A_FRAME if self.is_in_a_frame else "Saved {}."
        self.news = News(sentences(words.format(effect["name"]), *notes))

    def undo(self) -> Job[None]:
        yield 0  # It waits its turn behind the change that it is to undo.
        yield from self.current.undo()

    def cancel(self) -> None:
        for workspace in self.workspaces.values():
            workspace.cancel()

    def present(self, on: bool) -> None:
        self.is_presenting = on and self.current.lay_out_to_present()

    def back_out(self) -> None:
        """Escape lets go of what is picked; or else puts the tool down and stops presenting."""
        if self.selection.picked is None:
            self.is_presenting = False
            if self.current.tool.hides_timeline:
                self.current.put_tool_down()
        self.selection.picked = None

    def dismiss(self) -> None:
        self.problem = None
