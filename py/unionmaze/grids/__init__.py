"""Grids, and the shapes that they are made from."""

from unionmaze.grids.circle import Circle
from unionmaze.grids.grid import Grid
from unionmaze.grids.hex import Hex
from unionmaze.grids.shape import OUTSIDE, Point, Position, Shape
from unionmaze.grids.square import Square
from unionmaze.grids.triangle import Triangle

SHAPES: dict[str, type[Shape]] = {shape.name: shape for shape in (Square, Hex, Triangle, Circle)}

__all__ = ["OUTSIDE", "SHAPES", "Grid", "Point", "Position", "Shape"]
