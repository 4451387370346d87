"""Everything that the page remembers between two events."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from unionmaze.app.form import Form
from unionmaze.app.history import History, new_entry
from unionmaze.app.protocol import Effect
from unionmaze.app.shown import PAINTED, Shown
from unionmaze.board import Board
from unionmaze.drawing.viewport import Viewport
from unionmaze.errors import MazeError
from unionmaze.grids import Point, Position
from unionmaze.unionfind.variants import Variant
from unionmaze.wording import sentences

if TYPE_CHECKING:
    from unionmaze.app.tools.tool import Tool

PANELS = ("inside", "cost", "compare", "stats")


class Panel(NamedTuple):
    tab: str = ""  # With none, the panel is folded away.
    variant: Variant = Variant()

    @property
    def watched(self) -> Variant | None:
        return self.variant if self.tab in ("inside", "cost") else None


class News(NamedTuple):
    """What has just happened to the maze on screen. It goes when that maze does."""

    text: str = ""
    offers_undo: bool = False


class Typing(NamedTuple):
    """A field is being edited. Each keystroke starts again from how things were before."""

    field: str
    before: Shown
    texts: dict[str, str]


@dataclass
class Preferences:
    solver: str = "bfs"
    animate: bool = True
    speed: float = 50
    run_on: bool = False  # In play, whether a move runs on to the next junction.


@dataclass
class Gesture:
    """A press that is not yet released. Its points and lengths are in canvas units."""

    first: Point
    last: Point
    slop: float  # How far it may stray, or miss a cell, and still be a tap.
    is_grabbed: bool
    has_moved: bool = False


class Cursor(NamedTuple):
    position: Position
    moved_by: Literal["pointer", "keys", "forest"]


class State:
    def __init__(self, shown: Shown, usual_tool: Callable[[], "Tool"]) -> None:
        self.shown = shown
        self.history = History()
        self.panel = Panel()
        self.preferences = Preferences()
        self.viewport = Viewport(shown.board.grid.shape)

        self.form = Form(shown.board.recipe)
        self.typing: Typing | None = None
        self._usual_tool = usual_tool
        self.tool = usual_tool()
        self.gesture: Gesture | None = None
        self.cursor: Cursor | None = None

        self.news = News()
        self.copied_link = ""
        self.problem: MazeError | None = None
        # Things for the page to do once, each with its bytes.
        self.effects: list[tuple[Effect, bytes]] = []

    @property
    def board(self) -> Board:
        return self.shown.board

    def show(self, shown: Shown, news: str = "") -> None:
        """Everything that depends on the maze follows it here, and nowhere else."""
        old, self.shown = self.shown, shown
        self.news, self.copied_link, self.typing = News(news), "", None
        if old.entry not in ("", shown.entry):
            self.history.leave(old)
        if shown.board.grid.shape != old.board.grid.shape:
            self.viewport.fit(shown.board.grid.shape)
            self.cursor = self.gesture = None
        is_outdated = shown.board is not old.board and not self.tool.outlasts_maze
        if is_outdated or (self.tool.hides_timeline and (shown.solved or shown.making.is_playing)):
            self.put_tool_down()

    def show_another(self, shown: Shown, news: str = "", entry: str = "") -> None:
        """A new maze, which can be undone. Unless an entry is given, it gets one of its own."""
        old = self.shown
        is_same = old.entry and shown.board.recipe == old.board.recipe
        self.show(replace(shown, entry=entry or (old.entry if is_same else new_entry())))
        self.form.follow(shown.board.recipe)
        if old.entry and not is_same:
            self.history.remember(old)
        self.tell(news, since=old)

    def tell(self, news: str, since: Shown) -> None:
        """Give the news, and say if work of the user's own has left the screen."""
        loss = _loss(since, self.shown)
        self.news = News(sentences(news, loss), offers_undo=bool(loss))

    def take_up(self, tool: "Tool") -> None:
        """Change tools, on the finished and unsolved maze."""
        self.shown.making.go_to_end()
        self.show(replace(self.shown, solved=None))
        self.tool, self.gesture = tool, None

    def put_tool_down(self) -> None:
        self.tool, self.gesture = self._usual_tool(), None


def _loss(old: Shown, new: Shown) -> str:
    if old.board.is_saved and old.board.recipe.source != new.board.recipe.source:
        return "This replaces the maze that was opened."
    was_painted, is_painted = (each.outline and each.outline.name == PAINTED for each in (old, new))
    return "This replaces the painted outline." if was_painted and not is_painted else ""
