"""The tool that mends a maze that was misread: a click puts a wall up, or takes it down."""

from dataclasses import replace

from unionmaze.common.jobs import Job
from unionmaze.common.wording import counted
from unionmaze.core.board import make_board
from unionmaze.core.grids import Point, Position
from unionmaze.core.recipe import Saved
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.marks import Mark, wall_mark
from unionmaze.page.shown import shown_of
from unionmaze.page.state import State
from unionmaze.page.tools.aiming import across_wall_at, across_wall_towards
from unionmaze.page.tools.tool import Tool


class Mend(Tool):
    name = "mend"
    outlasts_maze = True

    def prompt(self, state: State) -> str:
        return "Click where a wall should be, or should not. Shift and an arrow key do the same."

    def tap(self, state: State, position: Position, point: Point) -> Job[None] | None:
        cell = state.board.grid.cell(position)
        if cell is None:
            return None
        return _toggle(state, cell, across_wall_at(state, cell, point, is_nearest=True))

    def steer(self, state: State, direction: Point, far: bool) -> Job[None] | None:
        cell = state.board.grid.cell(state.cursor.position) if state.cursor and far else None
        if cell is None:
            return super().steer(state, direction, far=False)
        return _toggle(state, cell, across_wall_towards(state.board.grid, cell, direction))

    def marks(self, state: State) -> list[Mark]:
        cursor, grid = state.cursor, state.board.grid
        cell = cursor and grid.cell(cursor.position)
        if not cursor or not cursor.point or cell is None:
            return []
        other = across_wall_at(state, cell, cursor.point, is_nearest=True)
        if other is None:
            return []
        return [wall_mark(grid, cell, other, Ink.POINTER, has_fallen=False)]


def _toggle(state: State, cell: int, neighbour: int | None) -> Job[None]:
    if neighbour is None:
        return
    old, grid = state.shown, state.board.grid
    is_open, wall = bytearray(old.board.walls.is_open), grid.wall_between(cell, neighbour)
    is_open[wall] ^= 1
    layout, walls = old.board.saved_layout, Saved(bytes(is_open))
    board = yield from make_board(
        replace(old.board.recipe, layout=layout, source=walls, by_hand=None), grid
    )
    shown = replace((yield from shown_of(board, old.outline)), entry=old.entry, reading=old.reading)
    state.history.remember(old)
    done = "taken down" if is_open[wall] else "put up"
    state.show(shown, f"The wall is {done}. The maze has {counted(board.loop_count, 'loop')}.")


def mend(state: State) -> None:
    state.take_up(Mend())
