"""A Scene as a few long strokes and areas: the form that picture files want."""

from itertools import pairwise
from math import atan2, cos, pi, radians, sin, tau
from typing import NamedTuple

from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.drawing.scene import Pin, Scene
from unionmaze.grids import Point, Position
from unionmaze.grids.geometry import Edge, outline
from unionmaze.jobs import Job, for_each

Run = list[Edge]  # Each edge starts where the one before it ends.

WALL_WIDTH = 0.1


class Style(NamedTuple):
    thickness: float = 1  # Times the usual width of a wall.
    black_only: bool = False


class Path(NamedTuple):
    runs: list[Run]
    colour: str
    width: float = 0  # 0 fills the runs instead of stroking them.


class Figure(NamedTuple):
    paths: list[Path]
    left: float
    top: float
    width: float
    height: float


def figure_of(scene: Scene, style: Style) -> Job[Figure]:
    grid = scene.grid
    shade: list[Run] = []
    walls, trails = _Strokes(), _Strokes()

    def trace(numbered: tuple[int, Position]) -> None:
        cell, position = numbered
        edges = outline(grid.shape, position)
        if scene.floors[cell] and not style.black_only:
            shade.append(edges)
        for side, edge in zip(grid.sides(cell), edges, strict=True):
            wall, neighbour = grid.wall_at[side], grid.across[side]
            if scene.walls[wall]:
                if neighbour < cell:  # Once for each wall; the outside is less than every cell.
                    walls.add(edge)
            elif neighbour >= 0 and scene.trails[wall]:
                line = grid.shape.centre(*position), edge.middle
                if not style.black_only:
                    trails.add(Edge(*line))
                elif neighbour < cell:
                    # A black line would pass for a wall, so the way is dotted.
                    for x, y in *line, grid.centre(neighbour):
                        trails.add(Edge((x - 0.005, y), (x + 0.005, y)))

    def colour(ink: Ink) -> str:
        return "#000000" if style.black_only and ink != Ink.PAPER else COLOURS[ink].light

    yield from for_each(enumerate(grid.positions()), grid.cell_count, trace)
    way_width = COLOURS[Ink.WAY].weight * grid.shape.room
    paths = [
        Path(shade, colour(Ink.OUT_OF_REACH)),
        Path((yield from trails.runs()), colour(Ink.WAY), way_width),
        Path((yield from walls.runs()), colour(Ink.WALL), WALL_WIDTH * style.thickness),
    ]
    # On a large maze a pin outgrows its cell, or nobody would find it.
    radius = max(0.4 * grid.shape.room, max(grid.shape.size) / 100)
    for pin in scene.pins:
        badge, letter = _pin(pin, grid.centre(pin.cell), radius)
        paths += [Path([badge], colour(pin.ink)), Path(letter, colour(Ink.PAPER), radius * 0.22)]
    return _framed([path for path in paths if path.runs], walls.edges, radius + 0.2)


def _framed(paths: list[Path], edges: list[Edge], margin: float) -> Figure:
    points = [point for edge in edges for point in (edge.start, *edge.points(0.05))]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    left, top = min(xs) - margin, min(ys) - margin
    return Figure(paths, left, top, max(xs) + margin - left, max(ys) + margin - top)


def _spot(point: Point) -> tuple[int, int]:
    """The same key for one corner, whichever cell it was worked out from."""
    return round(point[0] * 997), round(point[1] * 997)


def _course(angle: float) -> int:
    """The same key for one direction, however many whole turns it was reached by."""
    return round(angle / tau * 9216) % 9216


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

    def runs(self) -> Job[list[Run]]:
        """The edges, chained round corners where one starts at the end of another."""
        runs: list[Run] = []
        ending_at: dict[tuple[int, int], Run] = {}

        def attach(edge: Edge) -> None:
            run = ending_at.pop(_spot(edge.start), [])
            if not run:
                runs.append(run)
            run.append(edge)
            ending_at[_spot(edge.end)] = run

        self._loose_ends.clear()
        yield from for_each(self.edges, len(self.edges), attach)
        return runs


def _can_merge(before: Edge, after: Edge) -> bool:
    # Near a half circle, rounding an arc's ends would move its centre a long way.
    return bool(before.sweep) == bool(after.sweep) and before.sweep + after.sweep < 0.6 * pi


def _pin(pin: Pin, centre: Point, radius: float) -> tuple[Run, list[Run]]:
    """A badge and its letter. The letters are strokes, so that no file needs a font."""

    def at(x: float, y: float) -> Point:
        return centre[0] + x * radius, centre[1] + y * radius

    def arc(x: float, y: float, size: float, first: int, last: int) -> Run:
        angles = [radians(first + (last - first) * piece / 4) for piece in range(5)]
        points = [at(x + size * cos(angle), y + size * sin(angle)) for angle in angles]
        return [Edge(a, b, angles[1] - angles[0]) for a, b in pairwise(points)]

    def line(*corners: Point) -> Run:
        return [Edge(at(*a), at(*b)) for a, b in pairwise(corners)]

    if pin.letter == "S":
        top, bottom = arc(0, -0.27, 0.27, -25, -270), arc(0, 0.27, 0.27, -90, 155)
        return arc(0, 0, 1, 0, 360), [top + bottom]
    square = line((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9), (-0.9, -0.9))
    frame = line((0.3, -0.5), (-0.28, -0.5), (-0.28, 0.5), (0.3, 0.5))
    return square, [frame, line((-0.28, 0), (0.22, 0))]
