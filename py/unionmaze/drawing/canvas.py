"""The page's canvas as Python sees it: flat arrays for the painter, and a few marks on top."""

from array import array
from collections.abc import Iterable
from itertools import chain, starmap
from typing import Any

from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Pin
from unionmaze.grids import Grid, Point, Position, Shape
from unionmaze.grids.geometry import Edge, edge_of, outline
from unionmaze.jobs import Job, batches

Buffers = dict[str, "bytes | array[Any]"]
Mark = dict[str, object]


def geometry_of(grid: Grid) -> Job[Buffers]:
    """What the painter must know of a grid. It crosses to the page once."""
    shape = grid.shape
    corners, centres, sweeps = array("f"), array("f"), array("f")
    flat = chain.from_iterable
    for batch in batches(grid.positions()):
        corners.fromlist([*flat(flat(starmap(shape.corners, batch)))])
        centres.fromlist([*flat(starmap(shape.centre, batch))])
        if shape.sweeps(*batch[0]):
            sweeps.fromlist([*flat(starmap(shape.sweeps, batch))])
        yield len(centres) / 2 / grid.cell_count
    return {
        "corners": corners,
        "centres": centres,
        "sweeps": sweeps,
        "firstSide": grid.first_side,
        "across": grid.across,
        "wallAt": grid.wall_at,
    }


def pin_mark(grid: Grid, pin: Pin) -> Mark:
    at = grid.centre(pin.cell)
    return {
        "kind": "pin",
        "at": at,
        "ink": pin.ink,
        "text": pin.letter,
        "square": pin.letter == "E",
    }


def place_mark(shape: Shape, position: Position, ink: Ink) -> Mark:
    points = _along(outline(shape, position))
    return {"kind": "area", "points": points, "ink": ink}


def wall_mark(grid: Grid, cell: int, neighbour: int, ink: Ink, dashed: bool) -> Mark:
    edge = edge_of(grid, cell, grid.side_facing(cell, neighbour))
    return {"kind": "line", "points": _along([edge]), "ink": ink, "dashed": dashed}


def block_mark(grid: Grid, first: int, last: int, ink: Ink) -> Mark:
    """The rectangle with these two cells in opposite corners."""
    (left, top), (right, bottom) = grid.centre(first), grid.centre(last)
    left, top, right, bottom = left - 0.5, top - 0.5, right + 0.5, bottom + 0.5
    points = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return {"kind": "area", "points": points, "ink": ink}


def stroke_mark(points: list[Point], width: float, ink: Ink) -> Mark:
    return {"kind": "stroke", "points": list(points), "width": width, "ink": ink}


def arrow_mark(grid: Grid, cell: int, target: int, ink: Ink) -> Mark:
    return {"kind": "arrow", "points": [grid.centre(cell), grid.centre(target)], "ink": ink}


def _along(edges: Iterable[Edge]) -> list[Point]:
    return [point for edge in edges for point in (edge.start, *edge.points(0.1))]
