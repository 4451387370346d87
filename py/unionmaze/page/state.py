"""Everything that the page remembers between two events."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.wording import sentences
from unionmaze.core.board import Board
from unionmaze.core.grids import Point, Position
from unionmaze.drawing.viewport import Viewport
from unionmaze.page.form import Form
from unionmaze.page.history import MOST_KEPT, History, new_entry
from unionmaze.page.protocol import Effect
from unionmaze.page.sandbox import Sandbox, Setup
from unionmaze.page.shown import PAINTED, Shown, Trial
from unionmaze.replay.playhead import Cue, Playhead, Timeline
from unionmaze.unionfind.diagram import Box
from unionmaze.unionfind.variants import Variant

if TYPE_CHECKING:
    from unionmaze.page.lab import Lab
    from unionmaze.page.reading import Reading
    from unionmaze.page.tools.tool import Tool
    from unionmaze.printing.books.plan import Puzzle

ViewName = Literal["maze", "sandbox", "lab"]

VIEWS: tuple[ViewName, ...] = "maze", "sandbox", "lab"
PANELS = ("inside", "cost", "compare", "stats")
SAVED_IN_A_FRAME = (
    "Asked the browser to save {}. If no file came, the site round this page forbids that: "
    "use Share to open it in a tab of its own."
)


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
    of_link: str = ""  # If given, it is news only while this is the link.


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
    point: Point | None = None


@dataclass
class Score:
    """Of the practice under way."""

    first_answers: dict[int, bool] = field(default_factory=dict)  # By step.
    verdict: tuple[Cue, str] | None = None  # It is shown only at the step that it was given at.

    @property
    def in_words(self) -> str:
        right, tried = sum(self.first_answers.values()), len(self.first_answers)
        return f"{right} of {tried} at the first try" if tried else ""


class State:
    def __init__(self, shown: Shown, usual_tools: Mapping[str, Callable[[], "Tool"]]) -> None:
        self.shown = shown
        self.history = History()
        self.sandbox: Sandbox | None = None
        self.earlier_setups: list[Setup] = []
        self.lab: Lab | None = None
        self.reading: Reading | None = None  # Of the last file that was opened.
        self.awaited_picture = 0  # The number of the one that the browser is unpacking, if any.
        self.planned: tuple[object, list[Puzzle]] | None = None  # A book, and what it came from.
        self.drafts: dict[str, str] = {}  # Of the lab's code, by exercise.
        self.view: ViewName = "maze"
        self.is_presenting = self.is_in_a_frame = False
        self.practice: Score | None = None
        self.panel = Panel()
        self.preferences = Preferences()
        self.viewport = Viewport(shown.board.grid.shape)

        self.form = Form(shown.board.recipe)
        self.typing: Typing | None = None
        self._usual_tools = usual_tools  # By view.
        self.tool = usual_tools[self.view]()
        self.gesture: Gesture | None = None
        self.cursor: Cursor | None = None
        self.forest_box = Box()
        # Elements of the forest: the one under the pointer, and the one that was clicked.
        self.pointed: int | None = None
        self.picked: int | None = None
        self.is_pointed_by_keys = False

        self.trials: tuple[Board, dict[str, Trial]] | None = None  # For the Compare tab.
        self.news = News()
        self.problem: MazeError | None = None
        # Things for the page to do once, each with its bytes.
        self.effects: list[tuple[Effect, bytes]] = []

    @property
    def board(self) -> Board:
        return self.shown.board

    @property
    def open_sandbox(self) -> Sandbox | None:
        """The sandbox, if that is the view on show."""
        return self.sandbox if self.view == "sandbox" else None

    @property
    def open_lab(self) -> "Lab | None":
        return self.lab if self.view == "lab" else None

    @property
    def board_in_view(self) -> Board:
        """In the lab, this is the one that the code made or was run on."""
        replay = self.open_lab and self.open_lab.replay
        return (replay and replay.board) or self.board

    @property
    def reading_in_view(self) -> "Reading | None":
        """While the maze that was read is on show, or the reason why none was."""
        reading = self.reading if self.view == "maze" else None
        if reading and reading.refusal:
            return reading if self.problem is reading.refusal else None
        return reading if reading and reading.number == self.shown.reading else None

    @property
    def shows_fine_tiles(self) -> bool:
        reading = self.reading_in_view
        return bool(
            reading and not reading.refusal and reading.original and reading.original.is_fine
        )

    @property
    def open_tab(self) -> str:
        """Of the Maze view's panel, if that is on show."""
        return self.panel.tab if self.view == "maze" else ""

    @property
    def is_canvas_shown(self) -> bool:
        """Operations have no maze, and their forest takes its place."""
        return self.open_lab.has_canvas if self.open_lab else not self.open_sandbox

    @property
    def playhead(self) -> Playhead[Any]:
        """The one that the timeline's controls apply to."""
        return (self.open_sandbox or self.open_lab or self.shown).playhead

    @property
    def forest_timeline(self) -> Timeline | None:
        """The playhead's timeline, if its forest is on show."""
        if self.open_sandbox:
            return self.open_sandbox.timeline
        timeline = self.shown.making.timeline
        is_open = self.panel.tab == "inside" and not self.shown.solved and not self.open_lab
        return timeline if is_open and timeline and timeline.recording else None

    @property
    def element_count(self) -> int:
        timeline = self.playhead.timeline if self.view != "maze" else None
        recording = timeline and timeline.recording
        return len(recording.forest.parent) if recording else self.board_in_view.grid.cell_count

    def turn_to(self, view: ViewName) -> None:
        """Each view keeps its work while another is shown."""
        if view != self.view:
            self.playhead.pause()
            self.view, self.is_presenting, self.practice = view, False, None
            self.news, self.cursor, self.pointed, self.picked = News(), None, None, None
            self.put_tool_down()

    def show_sandbox(self, sandbox: Sandbox, is_typed: bool = False) -> None:
        """A change to the one that is there. Undo takes back those that rewrite its text."""
        old = self.sandbox or sandbox
        is_rewritten = not is_typed and sandbox.setup.text != old.setup.text
        if is_rewritten:
            self.earlier_setups = [*self.earlier_setups[-MOST_KEPT:], old.setup]
        else:
            self.earlier_setups = []
        self.sandbox = replace(
            sandbox, entry=sandbox.entry or old.entry, revision=old.revision + is_rewritten
        )
        self.history.note_sandbox(self.sandbox)
        if self.open_sandbox:
            self.forget_what_was_said()

    def forget_what_was_said(self) -> None:
        self.news, self.pointed, self.picked = News(), None, None
        if self.cursor and self.cursor.moved_by == "keys":
            self.cursor = self.cursor._replace(moved_by="pointer")
        if self.practice:
            self.practice.verdict = None

    def show(self, shown: Shown, news: str = "") -> None:
        """Everything that depends on the maze follows it here, and nowhere else."""
        old, self.shown = self.shown, shown
        self.forget_what_was_said()
        self.news, self.typing = News(news), None
        if old.entry != shown.entry:
            self.history.leave(old)
        if self.lab and shown.board is not old.board:
            self.lab.follow(shown.board)
        self.fit_the_view()
        is_outdated = shown.board is not old.board and not self.tool.outlasts_maze
        if is_outdated or (self.tool.hides_timeline and (shown.solved or shown.making.is_playing)):
            self.put_tool_down()

    def fit_the_view(self) -> None:
        if (shape := self.board_in_view.grid.shape) != self.viewport.shape:
            self.viewport.fit(shape)
            self.cursor = self.gesture = None

    def show_another(self, shown: Shown, news: str = "", entry: str = "") -> None:
        """A new maze, which can be undone. Unless an entry is given, it gets one of its own."""
        old = self.shown
        is_same = shown.board.recipe == old.board.recipe
        self.show(replace(shown, entry=entry or (old.entry if is_same else new_entry())))
        self.form.follow(shown.board.recipe)
        if not is_same:
            self.history.remember(old)
        self.tell(news, since=old)

    def tell(self, news: str, since: Shown) -> None:
        """Give the news, and say if work of the user's own has left the screen."""
        loss = _loss(since, self.shown)
        self.news = News(sentences(news, loss), offers_undo=bool(loss))

    def save(self, effect: Effect, content: bytes, *notes: str) -> None:
        """Hand a file to the browser. A frame may forbid that, and would not say so."""
        self.effects.append((effect, content))
        words = SAVED_IN_A_FRAME if self.is_in_a_frame else "Saved {}."
        self.news = News(sentences(words.format(effect["name"]), *notes))

    def take_up(self, tool: "Tool") -> None:
        """Change tools, on the finished and unsolved maze."""
        self.turn_to("maze")
        self.shown.making.go_to_end()
        self.show(replace(self.shown, solved=None))
        self.history.forget_undo()  # The tool's Undo is for what is done with it.
        self.tool, self.gesture = tool, None

    def put_tool_down(self) -> None:
        if self.tool.closes_in:
            self.viewport.fit(self.viewport.shape)
        self.tool, self.gesture = self._usual_tools[self.view](), None


def _loss(old: Shown, new: Shown) -> str:
    was_painted, is_painted = (each.outline and each.outline.name == PAINTED for each in (old, new))
    is_painted_on = new.board.is_saved and is_painted
    has_other_walls = old.board.recipe.source != new.board.recipe.source
    if old.board.is_saved and has_other_walls and not is_painted_on:
        return "This replaces the maze that was opened."
    if old.is_built_here and not new.board.knock_count:
        return "This replaces the walls that were knocked by hand."
    return "This replaces the painted outline." if was_painted and not is_painted else ""
