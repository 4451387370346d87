"""What pointing at the maze means. One tool is in hand at a time."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point, Position
from unionmaze.drawing.marks import Mark
from unionmaze.drawing.scene import Scene
from unionmaze.page.state import Cursor, State

FAR = 10  # Places, for an arrow key with Shift.
# The next place is looked for in strides of a quarter of a maze unit, up to two units away.
STRIDES = [quarters / 4 for quarters in range(1, 9)]


class Grip(NamedTuple):
    """A disc that can be taken hold of and dragged."""

    name: str
    at: Point
    radius: float


class Tool(ABC):
    name: str
    outlasts_maze = False  # Whether it stays in hand when another maze is made.
    hides_timeline = True
    closes_in = False  # Whether it zooms in, which ends when it is put down.
    takes_every_drag = False
    takes_keys_anywhere = False

    @abstractmethod
    def prompt(self, state: State) -> str:
        """What to do next, for the status line."""

    def result(self) -> str | None:
        """What to say in place of the maze's description."""
        return None

    def news(self, state: State) -> str:
        return ""

    def can_tap(self, state: State, position: Position) -> bool:
        return state.board.grid.cell(position) is not None

    @abstractmethod
    def tap(self, state: State, position: Position, point: Point) -> Job[None] | None:
        """A click, a tap, or Enter on the cursor."""

    def grips(self, state: State) -> list[Grip]:
        return []

    def grab(self, state: State, point: Point) -> bool:
        """A press begins. True if dragging from here is this tool's business."""
        return False

    def drag(self, state: State, source: Point, target: Point) -> Job[None] | None:
        return None

    def drop(self, state: State) -> Job[None] | None:
        return None

    def marks(self, state: State) -> list[Mark]:
        return []

    def decorate(self, state: State, scene: Scene) -> Scene:
        return scene

    def steer(self, state: State, direction: Point, far: bool) -> Job[None] | None:
        """An arrow key: move the cursor to the next place that way, or ten places."""
        board = state.board_in_view
        grid = board.grid
        shape = grid.shape
        position = state.cursor.position if state.cursor else grid.position(board.start)
        x, y = shape.centre(*position)
        for _ in range(FAR if far else 1):
            for stride in STRIDES:
                ahead = x + direction[0] * stride, y + direction[1] * stride
                if (other := shape.position_at(*ahead)) != position and shape.has(other):
                    position, (x, y) = other, shape.centre(*other)
                    break
        state.cursor = Cursor(position, "keys")
        state.viewport.keep_in_sight((x, y))
        return None
