"""A Scene as a Figure: a few long strokes and areas, which is the form that picture files want."""

from collections import defaultdict
from itertools import pairwise
from math import dist

from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import OUTSIDE, Grid, Point, Position
from unionmaze.core.grids.corridors import INSET, corridor_floor, corridor_walls
from unionmaze.core.grids.geometry import Edge, outline
from unionmaze.core.recipe import OUTLINE, TINTED
from unionmaze.drawing.ends import bulk_of, end_of
from unionmaze.drawing.figure import BLACK, Figure, PackedChains, Path, Style
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import WALL_WIDTH, Scene
from unionmaze.drawing.strokes import Strokes

# Times the usual width of a wall. In black there is no tint, so weight must do its work.
ROUNDED_WALL = 1.7
BORDER, BLACK_LETTER_BORDER, BRIDGE_WALL = 2.4, 4, 0.6
BLACK_IN_A_TINT, BLACK_ROUND_A_TINT = 4, 0.7
CORRIDOR_WALL, PARAPET = 0.7, 1.6
# Shares of an opening that a wall's ink may take, so that no style shuts one.
MOST_INK, MOST_INK_IN_A_WEAVE = 0.55, 0.28
BLACK_PATH = 0.45  # Of a cell. Beside walls over half as wide, a solution is dotted instead.
ROUNDING = 0.28  # In cells.
MARGIN, MARGIN_SHARE = 0.6, 0.01  # In cells, and as a share of the maze’s bulk.
MOST_ROUNDED_CELLS = 100_000


def check_style(style: Style, cell_count: int) -> None:
    if style.is_rounded and cell_count > MOST_ROUNDED_CELLS:
        raise SettingError(f"Rounded walls are for mazes of up to {MOST_ROUNDED_CELLS:,} cells.")


def figure_of(scene: Scene, style: Style) -> Job[Figure]:
    grid = scene.grid
    check_style(style, grid.cell_count)
    yield from grid.find_sides()
    tracing = _Tracing(scene, style)
    yield from for_each(enumerate(grid.positions()), grid.cell_count, tracing.add_cell)

    def colour(ink: int) -> str:
        return BLACK if style.black_only else COLOURS[ink].light

    paths = [Path(chains, colour(ink)) for ink, chains in tracing.floors.items()]
    for layer in tracing.trails, tracing.dots:
        for ink in sorted(layer, reverse=True):
            weight = (
                BLACK_PATH if style.black_only and not tracing.is_dotted else COLOURS[ink].weight
            )
            paths.append(
                Path((yield from layer[ink].chains()), colour(ink), weight * grid.shape.clearance)
            )
    boxes = []
    for ink, width in sorted(tracing.walls, reverse=True):
        chains = yield from tracing.walls[ink, width].chains()
        paths.append(Path(chains, colour(ink), width))
        boxes.append(chains.box)
    for marks, (x, y), radius in (end_of(grid, pin, style) for pin in scene.pins):
        paths += marks
        boxes.append((x - radius, y - radius, x + radius, y + radius))
    return _framed([path for path in paths if path.chains], boxes)


class _Tracing:
    """A scene's edges, sorted by ink; and its walls by their width too."""

    def __init__(self, scene: Scene, style: Style) -> None:
        self._scene, self._grid, self._is_black = scene, scene.grid, style.black_only
        self._doorways = scene.doorways
        self._widest = _widest_wall(scene.grid)
        self._width = WALL_WIDTH * style.thickness * (ROUNDED_WALL if style.is_rounded else 1)
        if scene.grid.crossings:  # A bridge's sides must stay the heavier.
            self._width = min(self._width, self._widest / PARAPET)
        room = scene.grid.shape.clearance - 2 * INSET * bool(scene.grid.crossings)
        is_tight = scene.grid.crossings or self._width > BLACK_PATH * room / 2
        self.is_dotted = style.black_only and is_tight
        rounding = style.is_rounded * (INSET if scene.grid.crossings else ROUNDING)
        self.floors = defaultdict[int, PackedChains](PackedChains)
        self.trails = defaultdict[int, Strokes](Strokes)
        self.dots = defaultdict[int, Strokes](Strokes)
        self.walls = defaultdict[tuple[int, float], Strokes](lambda: Strokes(rounding))

    def add_cell(self, numbered: tuple[int, Position]) -> None:
        (cell, position), scene, grid = numbered, self._scene, self._grid
        edges, floor, sides = outline(grid.shape, position), scene.floors[cell], grid.sides
        if grid.crossings:
            floor = Ink.GROUND
        if floor == Ink.REVEALED or (floor and floor != Ink.BRIDGE and not self._is_black):
            self.floors[floor].extend([edges])
        if scene.dots[cell]:
            self.dots[scene.dots[cell]].add(_speck(grid.centre(cell)))
        for side, edge in enumerate(edges):
            wall, neighbour = sides.wall_at[at := sides.first[cell] + side], sides.across[at]
            if neighbour == OUTSIDE:
                ink: int = Ink.NONE if (cell, side) in self._doorways else Ink.WALL
            elif not (ink := scene.walls[wall]) and scene.trails[wall]:
                self._add_trail(scene.trails[wall], grid.centre(cell), edge.middle)
            if grid.crossings:
                self._add_corridor(cell, side, ink)
            elif ink and neighbour < cell:  # Once for each wall.
                self._add_wall(ink, self._weight(cell, neighbour) if scene.picture else 1, edge)

    def _add_corridor(self, cell: int, side: int, ink: int) -> None:
        if not self._is_black:
            floor = self._scene.floors[cell] or Ink.PAPER
            self.floors[floor].extend([corridor_floor(self._grid, cell, side, is_open=not ink)])
        weight = PARAPET if ink and self._grid.is_crossing(cell) else CORRIDOR_WALL
        for edge in corridor_walls(self._grid, cell, side, is_open=not ink):
            self._add_wall(ink or Ink.WALL, weight, edge)

    def _add_trail(self, ink: int, centre: Point, edge: Point) -> None:
        for each in map(_speck, (centre, edge)) if self.is_dotted else [Edge(centre, edge)]:
            self.trails[ink].add(each)

    def _add_wall(self, ink: int, weight: float, edge: Edge) -> None:
        self.walls[ink, min(self._width * weight, self._widest)].add(edge)

    def _weight(self, cell: int, neighbour: int) -> float:
        scene = self._scene
        if scene.picture == TINTED and self._is_black and neighbour != OUTSIDE:
            is_inside = Ink.LETTER in (scene.floors[cell], scene.floors[neighbour])
            heavy = min(BLACK_IN_A_TINT, self._widest / self._width)
            return heavy * (1 if is_inside else BLACK_ROUND_A_TINT / BLACK_IN_A_TINT)
        if scene.picture != OUTLINE or neighbour != OUTSIDE:
            return 1
        if scene.lettering and scene.lettering[cell] == Ink.BRIDGE:
            return BRIDGE_WALL
        return BLACK_LETTER_BORDER if scene.lettering and self._is_black else BORDER


def _widest_wall(grid: Grid) -> float:
    """An opening is as wide as a side, less half a wall at each end. Rings have none shorter."""
    if grid.crossings:
        return MOST_INK_IN_A_WEAVE * (1 - 2 * INSET)
    corners = grid.shape.corners(min(3, grid.shape.rows - 1), 0)
    return MOST_INK * min(grid.shape.clearance, *(dist(a, b) for a, b in pairwise(corners)))


def _speck(point: Point) -> Edge:
    """An edge so short that its round ends make a dot."""
    return Edge((point[0] - 0.005, point[1]), (point[0] + 0.005, point[1]))


def _framed(paths: list[Path], boxes: list[tuple[float, float, float, float]]) -> Figure:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    width, height = max(rights) - min(lefts), max(bottoms) - min(tops)
    margin = MARGIN + MARGIN_SHARE * bulk_of(width, height)
    left, top = min(lefts) - margin, min(tops) - margin
    return Figure(paths, left, top, width + 2 * margin, height + 2 * margin)
