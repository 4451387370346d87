"""The Stats tab: a maze's figures, the farthest ends, and the distance map."""

from array import array
from dataclasses import replace

from unionmaze.app.ends import move_ends
from unionmaze.app.state import State
from unionmaze.app.tool import Tool
from unionmaze.drawing.inks import DISTANCE_INKS, Ink
from unionmaze.drawing.scene import Pin, Scene
from unionmaze.errors import MazeError
from unionmaze.grids import Position
from unionmaze.jobs import Job
from unionmaze.measures import farthest_pair, grade, measure
from unionmaze.walls import UNREACHED
from unionmaze.wording import counted


def take_figures(state: State) -> Job[None]:
    measures = yield from measure(state.board)
    score = measures.difficulty
    state.figures = [
        ("Difficulty", "–" if score is None else f"{grade(score)} ({score})"),
        ("Cells", f"{measures.cells:,}"),
        ("Dead ends", f"{measures.dead_ends:,} ({measures.dead_ends / measures.cells:.0%})"),
        ("Junctions", f"{measures.junctions:,}"),
        ("Loops", f"{measures.loops:,}"),
        ("Shortest way", "None" if measures.moves is None else counted(measures.moves, "move")),
        ("Decisions on it", "–" if measures.moves is None else f"{measures.decisions:,}"),
    ]


def spread_ends(state: State) -> Job[None]:
    board = state.board
    start, end = yield from farthest_pair(board)
    if start == end:
        raise MazeError("No other cell can be reached from the start.")
    if board.walls_follow_ends:
        # The walls would be made again for the new ends, and those would no longer be far apart.
        board = board.with_ends(start, end)
        board.settings = replace(
            board.settings, mask=board.grid.mask, walls=bytes(board.walls.is_open)
        )
        board.step_count = board.walls.fallen_count
        state.replace_walls(board)
    news = "The ends are as far apart as they can be."
    if board.has_loops:
        news = "The ends are far apart. With loops, two other cells may be farther."
    yield from move_ends(state, start, end, news)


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
