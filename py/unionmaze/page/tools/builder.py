"""The usual tool while the forest is open: a click tries a wall, or shows a cell's set."""

from unionmaze.common.jobs import Job
from unionmaze.common.wording import counted
from unionmaze.core.grids import Point, Position
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.marks import Mark, wall_mark
from unionmaze.drawing.scene import Scene
from unionmaze.page.actions import practice
from unionmaze.page.actions.knocking import knock
from unionmaze.page.state import State
from unionmaze.page.tools.aiming import across_wall_at, across_wall_towards
from unionmaze.page.tools.ends import Ends
from unionmaze.unionfind.forest import Forest


class Builder(Ends):
    """With the forest closed, it sets the ends like any other."""

    def prompt(self, state: State) -> str:
        if not _forest(state) or self._wants_ends(state):
            return super().prompt(state)
        if state.picked is not None and state.cursor and state.cursor.moved_by != "forest":
            return "An arrow key tries the wall on that side."
        return "Click a wall to try its union, or a cell to see its set."

    def _wants_ends(self, state: State) -> bool:
        return state.board.is_blank and self._clicks < 2

    def tap(self, state: State, position: Position, point: Point) -> Job[None]:
        cell = state.board.grid.cell(position)
        if not _forest(state) or cell is None:
            yield from super().tap(state, position, point)
        elif practice.question(state):
            yield from practice.answer(state, cell)
        elif (neighbour := _across_wall_at(state, cell, point)) is not None:
            yield from knock(state, cell, neighbour)
        elif self._wants_ends(state):
            yield from super().tap(state, position, point)
        else:
            state.playhead.pause()
            state.picked = None if state.picked == cell else cell

    def steer(self, state: State, direction: Point, far: bool) -> Job[None] | None:
        grid, cell, state.picked = state.board.grid, state.picked, None
        if cell is None or not state.cursor or grid.cell(state.cursor.position) != cell:
            return super().steer(state, direction, far)
        neighbour = across_wall_towards(grid, cell, direction)
        if neighbour is None or not _stands(state, cell, neighbour):
            return super().steer(state, direction, far)
        return knock(state, cell, neighbour)

    def news(self, state: State) -> str:
        if state.picked is None or not (forest := _forest(state)):
            return ""
        root = forest.root(state.picked)
        size = counted(forest.size[root], "cell")
        return f"Cell {state.picked} is in the set of root {root}, which has {size}."

    def decorate(self, state: State, scene: Scene) -> Scene:
        if state.picked is None or not (forest := _forest(state)):
            return scene
        floors = bytearray(scene.floors)
        for cell in forest.members(state.picked):
            floors[cell] = Ink.PICKED_SET
        return scene._replace(floors=bytes(floors))

    def marks(self, state: State) -> list[Mark]:
        """The wall that a click would try."""
        cursor, grid = state.cursor, state.board.grid
        cell = cursor and grid.cell(cursor.position)
        if not cursor or not cursor.point or cell is None or not _forest(state):
            return []
        neighbour = _across_wall_at(state, cell, cursor.point)
        if neighbour is None or practice.question(state):
            return []
        return [wall_mark(grid, cell, neighbour, Ink.POINTER, has_fallen=False)]


def _forest(state: State) -> Forest | None:
    """The maze's, if it is on show."""
    timeline = None if state.open_sandbox else state.forest_timeline
    return timeline.recording.forest if timeline and timeline.recording else None


def _across_wall_at(state: State, cell: int, point: Point) -> int | None:
    """The cell on the other side, if the point is on one of this cell's standing inner walls."""
    neighbour = across_wall_at(state, cell, point)
    return neighbour if neighbour is not None and _stands(state, cell, neighbour) else None


def _stands(state: State, cell: int, neighbour: int) -> bool:
    return state.shown.scene_now.walls[state.board.grid.wall_between(cell, neighbour)] != Ink.NONE
