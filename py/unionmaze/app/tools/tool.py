"""What pointing at the maze means. One tool is in hand at a time."""

from abc import ABC, abstractmethod

from unionmaze.app import messages
from unionmaze.app.state import State
from unionmaze.drawing.canvas import Mark
from unionmaze.drawing.scene import Scene
from unionmaze.grids import Point, Position
from unionmaze.jobs import Job


class Tool(ABC):
    name: str
    outlasts_maze = False  # Whether it stays in hand when another maze is made.

    @abstractmethod
    def prompt(self, state: State) -> str:
        """What to do next, for the status line."""

    @abstractmethod
    def tap(self, state: State, position: Position) -> Job[None] | None:
        """A click, a tap, or Enter on the cursor."""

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

    def steer(self, state: State, direction: Point, far: bool) -> None:
        """An arrow key: move the cursor to the next place that way, or ten places."""
        grid = state.board.grid
        shape = grid.shape
        position = state.cursor or grid.position(state.board.start)
        x, y = shape.centre(*position)
        for _ in range(10 if far else 1):
            for stride in range(1, 9):
                ahead = x + direction[0] * stride / 4, y + direction[1] * stride / 4
                if (other := shape.position_at(*ahead)) != position and shape.has(other):
                    position, (x, y) = other, shape.centre(*other)
                    break
        state.cursor = position
        state.viewport.keep_in_sight((x, y))
        state.message = f"The cursor is on {messages.place(position)}."
