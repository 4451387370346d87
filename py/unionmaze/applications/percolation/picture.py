"""A grid of sites as a Scene, so that the maze's canvas can show it."""

from functools import lru_cache

from unionmaze.common.jobs import finish
from unionmaze.core.board import Board, make_board
from unionmaze.core.grids.square import Square
from unionmaze.core.recipe import Blank, Layout, Recipe
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene

MOST_RULED = 50  # Sites a side. Past this, lines between them would hide the water.


@lru_cache(maxsize=2)
def board_of_sites(n: int) -> Board:
    """Site `row * n + column` is the cell of that number."""
    return finish(make_board(Recipe(Layout(Square(n, n)), Blank())))


def scene_of_sites(n: int, inks: bytes) -> Scene:
    """`inks` has BLOCKED_SITE, OPEN_SITE, FULL_SITE or BACKWASH for each site."""
    grid = board_of_sites(n).grid
    walls = len(grid.inner_walls)
    lines = bytes([Ink.UNDECIDED_WALL if n <= MOST_RULED else Ink.NONE]) * walls
    return Scene(grid, inks, trails=bytes(walls), dots=bytes(n * n), walls=lines, pins=())
