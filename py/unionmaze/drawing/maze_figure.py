"""A Scene as a Figure: a few long strokes and areas, which is the form that picture files want."""

from collections import defaultdict

from unionmaze.drawing.ends import End, end_of
from unionmaze.drawing.figure import BLACK, Chain, Figure, Path, Style
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import WALL_WIDTH, Scene
from unionmaze.drawing.strokes import Strokes
from unionmaze.grids import OUTSIDE, Point, Position
from unionmaze.grids.geometry import Edge, outline
from unionmaze.jobs import Job, for_each, in_batches

# Times the usual width of a wall.
ROUNDED_WALL = 1.7
LETTER_OUTLINE, BLACK_LETTER_OUTLINE, BRIDGE_WALL = 2.4, 4, 0.6  # In black, there is no tint.
BLACK_WAY = 0.45  # Of a cell. Beside walls over half as wide, the way is dotted instead.


def figure_of(scene: Scene, style: Style) -> Job[Figure]:
    grid, doorways = scene.grid, scene.doorways
    sides = yield from grid.find_sides()
    wall_width = WALL_WIDTH * style.thickness * (ROUNDED_WALL if style.is_rounded else 1)
    is_dotted = style.black_only and wall_width > BLACK_WAY * grid.shape.clearance / 2
    # Each by ink; and walls by their weight too.
    floors: dict[int, list[Chain]] = defaultdict(list)
    trails, dots = defaultdict[int, Strokes](Strokes), defaultdict[int, Strokes](Strokes)
    walls = defaultdict[tuple[int, float], Strokes](lambda: Strokes(style.is_rounded))
    outer_weights: dict[int, float] = {
        Ink.LETTER: BLACK_LETTER_OUTLINE if style.black_only else LETTER_OUTLINE,
        Ink.BRIDGE: BRIDGE_WALL,
    }

    def trace(numbered: tuple[int, Position]) -> None:
        cell, position = numbered
        edges, floor = outline(grid.shape, position), scene.floors[cell]
        if floor and floor != Ink.BRIDGE and not style.black_only:
            floors[floor].append(edges)
        if scene.dots[cell]:
            dots[scene.dots[cell]].add(_speck(grid.centre(cell)))
        for side, edge in enumerate(edges, sides.first[cell]):
            wall, neighbour = sides.wall_at[side], sides.across[side]
            if neighbour == OUTSIDE:
                if (cell, side - sides.first[cell]) not in doorways:
                    walls[Ink.WALL, outer_weights.get(floor, 1)].add(edge)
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
            weight = BLACK_WAY if style.black_only and not is_dotted else COLOURS[ink].weight
            paths.append(
                Path((yield from layer[ink].chains()), colour(ink), weight * grid.shape.clearance)
            )
    for ink, weight in sorted(walls, reverse=True):
        paths.append(
            Path((yield from walls[ink, weight].chains()), colour(ink), wall_width * weight)
        )
    ends = [end_of(grid, pin, style) for pin in scene.pins]
    drawn = [
        path for path in (*paths, *(path for end in ends for path in end.paths)) if path.chains
    ]
    edges = [edge for strokes in walls.values() for edge in strokes.edges]
    return (yield from _framed(drawn, edges, ends))


def _speck(point: Point) -> Edge:
    """So short that its round ends make a dot."""
    return Edge((point[0] - 0.005, point[1]), (point[0] + 0.005, point[1]))


def _framed(paths: list[Path], edges: list[Edge], ends: list[End]) -> Job[Figure]:
    xs = [end.centre[0] + side * end.radius for end in ends for side in (-1, 1)]
    ys = [end.centre[1] + side * end.radius for end in ends for side in (-1, 1)]

    def widen(batch: list[Edge]) -> None:
        points = [point for edge in batch for point in (edge.start, *edge.points(0.05))]
        for extremes, lengths in zip((xs, ys), zip(*points, strict=True), strict=True):
            extremes += min(lengths), max(lengths)

    yield from in_batches(edges, len(edges), widen)
    margin = 0.6 + 0.01 * max(max(xs) - min(xs), max(ys) - min(ys))
    left, top = min(xs) - margin, min(ys) - margin
    return Figure(paths, left, top, max(xs) + margin - left, max(ys) + margin - top)
