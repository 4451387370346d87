"""Grids, and the shapes that they are made from."""

from unionmaze.grids.grid import Grid
from unionmaze.grids.shape import OUTSIDE, Point, Position, Shape
from unionmaze.grids.square import Square

SHAPES: dict[str, type[Shape]] = {shape.name: shape for shape in (Square,)}

__all__ = ["OUTSIDE", "SHAPES", "Grid", "Point", "Position", "Shape"]
