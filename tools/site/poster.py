"""The maze that the page opens on, drawn at build time so that it shows before Python does."""

from unionmaze.common.jobs import finish
from unionmaze.core.board import make_board
from unionmaze.core.link import write_link
from unionmaze.core.recipe import Recipe
from unionmaze.drawing.figure import Style
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.scene import HEIGHT, WIDTH, scene_of
from unionmaze.drawing.svg import svg_of
from unionmaze.drawing.viewport import Viewport


def poster() -> tuple[str, str]:
    """The default maze as SVG, framed as the canvas frames it; and its link."""
    board = finish(make_board(Recipe()))
    scale, x, y, _ = Viewport(board.grid.shape).transform
    figure = finish(figure_of(finish(scene_of(board)), Style()))._replace(
        left=-x / scale, top=-y / scale, width=WIDTH / scale, height=HEIGHT / scale
    )
    return finish(svg_of(figure)).decode(), write_link(board.recipe) or ""


def poster_style() -> str:
    """CSS that swaps the poster's colours for the dark ones."""
    rules = (
        f'#poster [{paint}="{COLOURS[ink].light}"]{{{paint}:{COLOURS[ink].dark}}}'
        for ink in (Ink.PAPER, Ink.WALL, Ink.START, Ink.END)
        for paint in ("fill", "stroke")
    )
    return f"@media screen and (prefers-color-scheme:dark){{{''.join(rules)}}}"
