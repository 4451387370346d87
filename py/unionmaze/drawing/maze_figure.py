"""A Scene as a Figure: a few long strokes and areas, which is the form that picture files want."""

from collections import defaultdict

from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import Job, for_each
from unionmaze.core.grids import OUTSIDE, Point, Position
from unionmaze.core.grids.geometry import Edge, outline
from unionmaze.drawing.ends import bulk_of, end_of
from unionmaze.drawing.figure import BLACK, Figure, PackedChains, Path, Style
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import WALL_WIDTH, Scene
from unionmaze.drawing.strokes import Strokes

# Times the usual width of a wall.
ROUNDED_WALL = 1.7
LETTER_OUTLINE, BLACK_LETTER_OUTLINE, BRIDGE_WALL = 2.4, 4, 0.6  # In black, there is no tint.
BLACK_PATH = 0.45  # Of a cell. Beside walls over half as wide, a solution is dotted instead.
MARGIN, MARGIN_SHARE = 0.6, 0.01  # In cells, and as a share of the maze’s bulk.
MOST_ROUNDED_CELLS = 100_000


def figure_of(scene: Scene, style: Style) -> Job[Figure]:
    grid, doorways = scene.grid, scene.doorways
    if style.is_rounded and grid.cell_count > MOST_ROUNDED_CELLS:
        raise SettingError(f"Rounded walls are for mazes of up to {MOST_ROUNDED_CELLS:,} cells.")
    sides = yield from grid.find_sides()
    wall_width = WALL_WIDTH * style.thickness * (ROUNDED_WALL if style.is_rounded else 1)
    is_dotted = style.black_only and wall_width > BLACK_PATH * grid.shape.clearance / 2
    # Each by ink; and walls by their weight too.
    floors = defaultdict[int, PackedChains](PackedChains)
    trails, dots = defaultdict[int, Strokes](Strokes), defaultdict[int, Strokes](Strokes)
    walls = defaultdict[tuple[int, float], Strokes](lambda: Strokes(style.is_rounded))
    parts = scene.lettering or bytes(grid.cell_count)
    outer_weights: dict[int, float] = {
        Ink.LETTER: BLACK_LETTER_OUTLINE if style.black_only else LETTER_OUTLINE,
        Ink.BRIDGE: BRIDGE_WALL,
    }

    def trace(numbered: tuple[int, Position]) -> None:
        cell, position = numbered
        edges, floor = outline(grid.shape, position), scene.floors[cell]
        if floor and floor != Ink.BRIDGE and not style.black_only:
            floors[floor].extend([edges])
        if scene.dots[cell]:
            dots[scene.dots[cell]].add(_speck(grid.centre(cell)))
        for side, edge in enumerate(edges, sides.first[cell]):
            wall, neighbour = sides.wall_at[side], sides.across[side]
            if neighbour == OUTSIDE:
                if (cell, side - sides.first[cell]) not in doorways:
                    walls[Ink.WALL, outer_weights.get(parts[cell], 1)].add(edge)
            elif scene.walls[wall]:
                if neighbour < cell:  # Once for each wall.
                    walls[scene.walls[wall], 1].add(edge)
            elif scene.trails[wall]:
                line = grid.shape.centre(*position), edge.middle
                if not is_dotted:
                    trails[scene.trails[wall]].add(Edge(*line))
                elif neighbour < cell:
                    for point in *line, grid.centre(neighbour):
                        trails[scene.trails[wall]].add(_speck(point))

    def colour(ink: int) -> str:
        return BLACK if style.black_only else COLOURS[ink].light

    yield from for_each(enumerate(grid.positions()), grid.cell_count, trace)
    paths = [Path(chains, colour(ink)) for ink, chains in floors.items()]
    for layer in trails, dots:
        for ink in sorted(layer, reverse=True):
            weight = BLACK_PATH if style.black_only and not is_dotted else COLOURS[ink].weight
            paths.append(
                Path((yield from layer[ink].chains()), colour(ink), weight * grid.shape.clearance)
            )
    boxes = []
    for ink, weight in sorted(walls, reverse=True):
        chains = yield from walls[ink, weight].chains()
        paths.append(Path(chains, colour(ink), wall_width * weight))
        boxes.append(chains.box)
    for marks, (x, y), radius in (end_of(grid, pin, style) for pin in scene.pins):
        paths += marks
        boxes.append((x - radius, y - radius, x + radius, y + radius))
    return _framed([path for path in paths if path.chains], boxes)


def _speck(point: Point) -> Edge:
    """An edge so short that its round ends make a dot."""
    return Edge((point[0] - 0.005, point[1]), (point[0] + 0.005, point[1]))


def _framed(paths: list[Path], boxes: list[tuple[float, float, float, float]]) -> Figure:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    width, height = max(rights) - min(lefts), max(bottoms) - min(tops)
    margin = MARGIN + MARGIN_SHARE * bulk_of(width, height)
    left, top = min(lefts) - margin, min(tops) - margin
    return Figure(paths, left, top, width + 2 * margin, height + 2 * margin)
