"""The maze that the page opens on, drawn at build time so that it shows before Python does.

Its making is played by CSS. Each frame has the floors that change colour in it, which then appear,
and the walls that fall in it, which then vanish. With no animation, only the finished maze shows.
"""

from collections import defaultdict
from functools import cache
from itertools import pairwise

from unionmaze.common.jobs import finish
from unionmaze.core.board import grid_for
from unionmaze.core.grids.geometry import outline
from unionmaze.core.link import read_fields, write_link
from unionmaze.core.recipe import Recipe
from unionmaze.drawing.figure import Chain, Figure, Path, Style
from unionmaze.drawing.inks import COLOURS, SET_INKS, Ink
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.png import png_of
from unionmaze.drawing.scene import HEIGHT, WALL_WIDTH, WIDTH, Scene, scene_of
from unionmaze.drawing.svg import path_elements, svg_of
from unionmaze.drawing.viewport import Viewport
from unionmaze.replay.making import record_making

FRAMES, SECONDS = 30, 2.6  # The last colour then goes, as stage.css says.
POSTER_LINK = write_link(Recipe()) or ""
PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630


@cache
def _scenes(recipe: Recipe) -> list[Scene]:
    """A maze's making at even intervals, from every wall standing; and then the result."""
    board, making = finish(record_making(recipe, finish(grid_for(recipe))))
    assert making
    scenes = []
    for frame in range(FRAMES + 1):
        finish(making.seek(frame * making.length // FRAMES))
        scenes.append(making.scene())
    return [*scenes, finish(scene_of(board))]


def poster() -> str:
    """The default maze as SVG, framed as the canvas frames it."""
    scenes = _scenes(Recipe())
    scale, x, y, _ = Viewport(scenes[-1].grid.shape).transform
    figure = finish(figure_of(scenes[-1], Style()))._replace(
        left=-x / scale, top=-y / scale, width=WIDTH / scale, height=HEIGHT / scale
    )
    opening, paper, *maze = finish(svg_of(figure)).decode().splitlines()
    floors, walls = zip(*(_changes(*pair) for pair in pairwise(scenes[:-1])), strict=True)
    return "".join([opening, paper, _frames("floors", floors), _frames("walls", walls), *maze])


def _changes(before: Scene, after: Scene) -> tuple[list[Path], list[Path]]:
    """The floors that take a set's colour, and the walls that fall."""
    grid, sides = after.grid, after.grid.sides
    floors: dict[int, list[Chain]] = defaultdict(list)
    fallen = []
    for cell, position in enumerate(grid.positions()):
        edges = outline(grid.shape, position)
        if (ink := after.floors[cell]) != before.floors[cell] and ink in SET_INKS:
            floors[ink].append(edges)
        for at, edge in enumerate(edges, sides.first[cell]):
            wall = sides.wall_at[at]
            if sides.across[at] > cell and before.walls[wall] and not after.walls[wall]:
                fallen.append([edge])
    coloured = [Path(chains, COLOURS[ink].light) for ink, chains in floors.items()]
    return coloured, [Path(fallen, COLOURS[Ink.WALL].light, WALL_WIDTH)]


def _frames(name: str, frames: tuple[list[Path], ...]) -> str:
    groups = (
        "".join(part for path in each for part in finish(path_elements(path))) for each in frames
    )
    return f'<g class="{name}">{"".join(f"<g>{group}</g>" for group in groups)}</g>'


def poster_style() -> str:
    """CSS that times the frames, squares the walls, and gives the dark colours."""
    timing = (
        f"#poster g>:nth-child({frame}){{--at:{SECONDS * frame / FRAMES:.2f}s}}"
        for frame in range(1, FRAMES + 1)
    )
    lines = [(ink, "stroke") for ink in (Ink.PAPER, Ink.WALL, Ink.START, Ink.END)]
    areas = [(ink, "fill") for ink in (Ink.PAPER, Ink.START, Ink.END, *SET_INKS)]
    dark = (
        f'#poster [{paint}="{COLOURS[ink].light}"]{{{paint}:{COLOURS[ink].dark}}}'
        for ink, paint in (*lines, *areas)
    )
    # Round ends take half as long again to draw, while Python needs the processor to start.
    ends = "stroke-linecap:square;stroke-linejoin:miter"
    walls = f'#poster [stroke="{COLOURS[Ink.WALL].light}"]{{{ends}}}'
    in_the_dark = f"@media screen and (prefers-color-scheme:dark){{{''.join(dark)}}}"
    return "".join([*timing, walls, in_the_dark])


def preview_png() -> bytes:
    """The picture that other sites show for a link: a wide maze, while its colours are merging."""
    scenes = _scenes(finish(read_fields({"rows": "12", "columns": "24", "seed": "7"})))
    scene = scenes[FRAMES // 2]
    scene = scene._replace(walls=bytes(Ink.WALL * bool(wall) for wall in scene.walls))
    figure = finish(figure_of(scene, Style()))
    scale = min(PREVIEW_WIDTH / figure.width, PREVIEW_HEIGHT / figure.height)
    (across, down), width, height = (
        scene.grid.shape.size,
        PREVIEW_WIDTH / scale,
        PREVIEW_HEIGHT / scale,
    )
    framed = Figure(figure.paths, (across - width) / 2, (down - height) / 2, width, height)
    return finish(png_of(framed, scale))
