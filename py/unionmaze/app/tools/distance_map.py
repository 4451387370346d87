"""The tool that colours each cell by its distance from one."""

from array import array

from unionmaze.app.state import State
from unionmaze.app.tools.tool import Tool
from unionmaze.drawing.inks import DISTANCE_INKS, Ink
from unionmaze.drawing.scene import Pin, Scene
from unionmaze.grids import Position
from unionmaze.jobs import Job
from unionmaze.walls import UNREACHED
from unionmaze.wording import counted


class DistanceMap(Tool):
    name = "distance"

    def __init__(self, origin: int, distances: "array[int]") -> None:
        self._origin, self._distances = origin, distances
        self.farthest = farthest = max(distances)
        last = len(DISTANCE_INKS) - 1
        ramp = [DISTANCE_INKS[moves * last // max(1, farthest)] for moves in range(farthest + 1)]
        ramp.append(Ink.OUT_OF_REACH)  # At index UNREACHED.
        self._floors = bytes(map(ramp.__getitem__, distances))

    def prompt(self, state: State) -> str:
        cell = state.cursor and state.board.grid.cell(state.cursor)
        if cell is None:
            return "Click a cell to measure from there."
        if self._distances[cell] == UNREACHED:
            return "This cell is out of reach."
        return f"This cell is {counted(self._distances[cell], 'move')} away."

    def tap(self, state: State, position: Position) -> Job[None] | None:
        cell = state.board.grid.cell(position)
        return None if cell is None else map_distances(state, position)

    def decorate(self, state: State, scene: Scene) -> Scene:
        origin = Pin(self._origin, Ink.WALL, "0")
        return scene._replace(floors=self._floors, pins=(*scene.pins, origin))


def map_distances(state: State, position: Position | None = None) -> Job[None]:
    board = state.board
    cell = position and board.grid.cell(position)
    origin = board.start if cell is None else cell
    tool = DistanceMap(origin, (yield from board.walls.distances_from(origin)))
    state.take_up(tool)
    state.message = f"The farthest cell is {counted(tool.farthest, 'move')} from the one marked 0."
