"""A Scene as a few long strokes and areas: the form that picture files want."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, pi, radians, sin, tau
from typing import NamedTuple

from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import WALL_WIDTH, Pin, Scene
from unionmaze.grids import OUTSIDE, Grid, Point, Position
from unionmaze.grids.geometry import Edge, beyond_doorway, outline
from unionmaze.jobs import Job, for_each, in_batches

Chain = list[Edge]  # Each edge starts where the one before it ends.

# Corners and directions are told apart to one part in so many. A value must never lie just half-way
# between two parts, where an error in its last digit would tip it. So the first is a prime, and the
# second, 9 × 1,024, is a multiple of the cells in a circle's rings.
PARTS_OF_A_UNIT = 997
PARTS_OF_A_TURN = 9216


class Style(NamedTuple):
    thickness: float = 1  # Times the usual width of a wall.
    black_only: bool = False
    has_small_pins: bool = False  # They leave room for a number in the cell.


class Path(NamedTuple):
    chains: list[Chain]
    colour: str
    width: float = 0  # 0 fills the chains instead of stroking them.


class Label(NamedTuple):
    text: str
    at: Point  # Half-way up its letters: at its start, or its middle.
    size: float
    colour: str
    style: str = ""  # Or "bold", or "mono".
    is_centred: bool = False

    @property
    def baseline(self) -> float:
        return self.at[1] + 0.35 * self.size


class Figure(NamedTuple):
    paths: list[Path]
    left: float
    top: float
    width: float
    height: float
    labels: Sequence[Label] = ()


def figure_of(scene: Scene, style: Style) -> Job[Figure]:
    grid, doorways = scene.grid, scene.doorways
    sides = yield from grid.find_sides()
    # Each by ink.
    floors: dict[int, list[Chain]] = defaultdict(list)
    trails, dots, walls = (defaultdict[int, _Strokes](_Strokes) for _ in range(3))

    def trace(numbered: tuple[int, Position]) -> None:
        cell, position = numbered
        edges = outline(grid.shape, position)
        if scene.floors[cell] and not style.black_only:
            floors[scene.floors[cell]].append(edges)
        if scene.dots[cell]:
            dots[scene.dots[cell]].add(_speck(grid.centre(cell)))
        for side, edge in enumerate(edges, sides.first[cell]):
            wall, neighbour = sides.wall_at[side], sides.across[side]
            if neighbour == OUTSIDE:
                if (cell, side - sides.first[cell]) not in doorways:
                    walls[Ink.WALL].add(edge)
            elif scene.walls[wall]:
                if neighbour < cell:  # Once for each wall.
                    walls[scene.walls[wall]].add(edge)
            elif scene.trails[wall]:
                line = grid.shape.centre(*position), edge.middle
                if not style.black_only:
                    trails[scene.trails[wall]].add(Edge(*line))
                elif neighbour < cell:
                    # A black line would pass for a wall, so the way is dotted.
                    for point in *line, grid.centre(neighbour):
                        trails[scene.trails[wall]].add(_speck(point))

    def colour(ink: int) -> str:
        return "#000000" if style.black_only and ink != Ink.PAPER else COLOURS[ink].light

    yield from for_each(enumerate(grid.positions()), grid.cell_count, trace)
    paths = [Path(chains, colour(ink)) for ink, chains in floors.items()]
    for layer in trails, dots, walls:
        for ink in sorted(layer, reverse=True):
            weight = COLOURS[ink].weight * grid.shape.clearance
            width = WALL_WIDTH * style.thickness if layer is walls else weight
            paths.append(Path((yield from layer[ink].chains()), colour(ink), width))
    # On a large maze a pin outgrows its cell, or nobody would find it.
    radius = max(
        (0.2 if style.has_small_pins else 0.4) * grid.shape.clearance, max(grid.shape.size) / 100
    )
    centres = [_pin_centre(grid, pin, radius) for pin in scene.pins]
    if style.has_small_pins:
        centres = [(x + 0.6 * radius, y + 0.8 * radius) for x, y in centres]
    for pin, centre in zip(scene.pins, centres, strict=True):
        badge, letter = _pin(pin, centre, radius)
        paths += [Path([badge], colour(pin.ink)), Path(letter, colour(Ink.PAPER), radius * 0.22)]
    drawn = [path for path in paths if path.chains]
    return (yield from _framed(drawn, walls[Ink.WALL].edges, centres, radius + 0.2))


def _speck(point: Point) -> Edge:
    """So short that its round ends make a dot."""
    return Edge((point[0] - 0.005, point[1]), (point[0] + 0.005, point[1]))


def _pin_centre(grid: Grid, pin: Pin, radius: float) -> Point:
    """A pin that would hide its own doorway stands in front of it instead."""
    if pin.doorway is None or radius < grid.shape.clearance / 2:
        return grid.centre(pin.cell)
    return beyond_doorway(grid, pin.cell, pin.doorway, radius) or grid.centre(pin.cell)


def _framed(paths: list[Path], edges: list[Edge], pins: list[Point], margin: float) -> Job[Figure]:
    xs, ys = map(list, zip(*pins, strict=True))

    def widen(batch: list[Edge]) -> None:
        points = [point for edge in batch for point in (edge.start, *edge.points(0.05))]
        for extremes, lengths in zip((xs, ys), zip(*points, strict=True), strict=True):
            extremes += min(lengths), max(lengths)

    yield from in_batches(edges, len(edges), widen)
    left, top = min(xs) - margin, min(ys) - margin
    return Figure(paths, left, top, max(xs) + margin - left, max(ys) + margin - top)


def _spot(point: Point) -> tuple[int, int]:
    """The same key for one corner, whichever cell it was worked out from."""
    return round(point[0] * PARTS_OF_A_UNIT), round(point[1] * PARTS_OF_A_UNIT)


def _course(angle: float) -> int:
    """The same key for one direction, however many whole turns it was reached by."""
    return round(angle / tau * PARTS_OF_A_TURN) % PARTS_OF_A_TURN


class _Strokes:
    """Takes edges in reading order, and merges those that continue each other."""

    def __init__(self) -> None:
        self.edges: list[Edge] = []
        self._loose_ends: dict[tuple[tuple[int, int], int], int] = {}

    def add(self, edge: Edge) -> None:
        start, end = _spot(edge.start), _spot(edge.end)
        if edge.sweep < 0 or (edge.sweep == 0 and start[::-1] > end[::-1]):
            edge, start, end = edge.reversed(), end, start
        bearing = atan2(edge.end[1] - edge.start[1], edge.end[0] - edge.start[0])
        leaving, arriving = _course(bearing - edge.sweep / 2), _course(bearing + edge.sweep / 2)

        index = self._loose_ends.pop((start, leaving), None)
        before = None if index is None else self.edges[index]
        if index is not None and before and _can_merge(before, edge):
            self.edges[index] = Edge(before.start, edge.end, before.sweep + edge.sweep)
        else:
            index = len(self.edges)
            self.edges.append(edge)
        self._loose_ends[end, arriving] = index

    def chains(self) -> Job[list[Chain]]:
        """The edges, chained round corners where one starts at the end of another."""
        chains: list[Chain] = []
        ending_at: dict[tuple[int, int], Chain] = {}

        def attach(edge: Edge) -> None:
            chain = ending_at.pop(_spot(edge.start), [])
            if not chain:
                chains.append(chain)
            chain.append(edge)
            ending_at[_spot(edge.end)] = chain

        self._loose_ends.clear()
        yield from for_each(self.edges, len(self.edges), attach)
        return chains


def _can_merge(before: Edge, after: Edge) -> bool:
    # Near a half circle, rounding an arc's ends would move its centre a long way.
    return bool(before.sweep) == bool(after.sweep) and before.sweep + after.sweep < 0.6 * pi


def _pin(pin: Pin, centre: Point, radius: float) -> tuple[Chain, list[Chain]]:
    """A badge and its letter. The letters are strokes, so that no file needs a font."""

    def at(x: float, y: float) -> Point:
        return centre[0] + x * radius, centre[1] + y * radius

    def arc(x: float, y: float, size: float, first: int, last: int) -> Chain:
        angles = [radians(first + (last - first) * piece / 4) for piece in range(5)]
        points = [at(x + size * cos(angle), y + size * sin(angle)) for angle in angles]
        return [Edge(a, b, angles[1] - angles[0]) for a, b in pairwise(points)]

    def line(*corners: Point) -> Chain:
        return [Edge(at(*a), at(*b)) for a, b in pairwise(corners)]

    if pin.letter == "S":
        top, bottom = arc(0, -0.27, 0.27, -25, -270), arc(0, 0.27, 0.27, -90, 155)
        return arc(0, 0, 1, 0, 360), [top + bottom]
    square = line((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9), (-0.9, -0.9))
    frame = line((0.3, -0.5), (-0.28, -0.5), (-0.28, 0.5), (0.3, 0.5))
    return square, [frame, line((-0.28, 0), (0.22, 0))]
