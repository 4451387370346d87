"""The tool that plays the maze: it turns keys, taps and drags into moves."""

from math import dist

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, finish
from unionmaze.common.wording import counted
from unionmaze.core.grids import Point, Position
from unionmaze.core.grids.geometry import points_between
from unionmaze.core.walls import UNREACHED
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Pin, Scene
from unionmaze.page.state import State
from unionmaze.page.tools.game import Game
from unionmaze.page.tools.tool import Tool

# A press this near the player drags the player, and any other pans: in canvas units, or in cells.
GRIP, GRIP_CELLS = 80, 2


class Play(Tool):
    name = "play"
    closes_in = True
    takes_every_drag = True
    takes_keys_anywhere = True

    def __init__(self, game: Game) -> None:
        self.game = game

    def prompt(self, state: State) -> str:
        if self.game.is_won:
            return "Generate another, or press Play again."
        return "Get to E: drag the dot, tap ahead of it, or use the arrow keys or WASD."

    def result(self) -> str:
        game = self.game
        if game.is_won:
            return game.result
        if game.hint:
            return "The next moves of the shortest path are marked."
        return f"{counted(game.moves, 'move')} so far."

    def can_tap(self, state: State, position: Position) -> bool:
        return True

    def steer(self, state: State, direction: Point, far: bool) -> None:
        first = self.game.exit_towards(direction)
        if first is not None:
            runs_on = far or state.preferences.run_on
            self._move(state, self.game.corridor(first) if runs_on else [first])

    def tap(self, state: State, position: Position, point: Point) -> None:
        """Go there if it is along a corridor or back along the trail; else head that way."""
        game, grid = self.game, state.board.grid
        target = grid.cell(position)
        if target == game.cell:
            return
        corridors = map(game.corridor, state.board.walls.open_neighbours(game.cell))
        for way in (game.trail[-2::-1], *corridors):
            if target is not None and target in way:
                self._move(state, way[: way.index(target) + 1])
                return
        (x, y), (to_x, to_y) = here, there = grid.centre(game.cell), grid.shape.centre(*position)
        length = dist(here, there)
        self.steer(state, ((to_x - x) / length, (to_y - y) / length), far=False)

    def grab(self, state: State, point: Point) -> bool:
        away = dist(point, state.board.grid.centre(self.game.cell))
        return away < max(GRIP_CELLS, GRIP / state.viewport.cell_size) or state.viewport.zoom == 1

    def drag(self, state: State, source: Point, target: Point) -> None:
        # Follow the finger's whole line, however far it went between two events.
        for point in points_between(source, target, spacing=0.25):
            if (cell := state.board.grid.cell_at(point)) is not None:
                self._move(state, self.game.short_path_to(cell), follow=False)

    def drop(self, state: State) -> None:
        self._move(state, [])

    def _move(self, state: State, cells: list[int], follow: bool = True) -> None:
        game = self.game
        game.follow(cells)
        # Under a finger the maze must hold still, so a drag is followed when it ends.
        if follow:
            state.viewport.keep_in_sight(state.board.grid.centre(game.cell))

    def decorate(self, state: State, scene: Scene) -> Scene:
        game = self.game
        scene = finish(scene.with_path(game.trail, Ink.SOLUTION if game.is_won else Ink.TRAIL))
        player = () if game.is_won else (Pin(game.cell, Ink.TRAIL, ""),)
        return finish(scene.with_path(game.hint, Ink.HINT))._replace(pins=(*scene.pins, *player))


def play(state: State) -> Job[None]:
    """Start a game, or start it over."""
    board = state.board
    to_end = yield from board.walls.distances_from(board.end)
    if board.is_blank or to_end[board.start] == UNREACHED:
        raise MazeError("There is no path from the start to the end. Generate a maze to play.")
    state.take_up(Play(Game(board, to_end)))
    state.viewport.close_in(board.grid.centre(board.start))


def hint(state: State) -> None:
    if isinstance(state.tool, Play) and not state.tool.game.is_won:
        state.tool.game.give_hint()


def set_run_on(state: State, on: bool) -> None:
    state.preferences.run_on = on
