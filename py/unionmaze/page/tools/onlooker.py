"""The lab's tool. The maze there is the code's, so pointing at it changes nothing."""

from unionmaze.core.grids import Point, Position
from unionmaze.page.state import State
from unionmaze.page.tools.tool import Tool


class Onlooker(Tool):
    name = "ends"
    outlasts_maze = True
    hides_timeline = False

    def prompt(self, state: State) -> str:
        return ""

    def can_tap(self, state: State, position: Position) -> bool:
        return False

    def tap(self, state: State, position: Position, point: Point) -> None:
        pass
