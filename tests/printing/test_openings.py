"""Whatever the style, a pencil can pass through every opening on paper."""

import io
from itertools import product

import pytest
from PIL import Image

from unionmaze.common.jobs import finish
from unionmaze.core.board import make_board
from unionmaze.core.grids.geometry import edge_of
from unionmaze.core.link import read_fields, split_link
from unionmaze.core.recipe import Recipe
from unionmaze.drawing.figure import Style
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.png import png_of
from unionmaze.drawing.scene import scene_of
from unionmaze.printing.books.names import word_maze

PIXELS_A_CELL = 24
LINKS = [
    "shape=hex",
    "shape=triangle",
    "shape=circle",
    "weave=60",
    "mask=star",
    "mask=star&picture=tinted",
]


@pytest.mark.parametrize("link", ["Hi", *LINKS])
def test_no_style_inks_an_opening_shut(link):
    if "=" in link:
        board = finish(make_board(finish(read_fields(split_link(f"rows=7&columns=8&{link}")))))
    else:
        board = finish(word_maze(link, "outline", Recipe()))
    grid, scene = board.grid, finish(scene_of(board))._replace(pins=())
    for thickness, is_rounded in product((2, 5), (False, True)):
        figure = finish(figure_of(scene, Style(thickness, black_only=True, is_rounded=is_rounded)))
        image = Image.open(io.BytesIO(finish(png_of(figure, PIXELS_A_CELL)))).convert("L")
        for wall in board.walls.fallen():
            cell, other = grid.cell_a[wall], grid.cell_b[wall]
            x, y = edge_of(grid, cell, grid.around(cell).index(other)).middle
            x, y = round((x - figure.left) * PIXELS_A_CELL), round((y - figure.top) * PIXELS_A_CELL)
            assert image.crop((x - 1, y - 1, x + 1, y + 1)).getextrema()[0] > 200
