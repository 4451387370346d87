"""Grids, and the shapes that they are made from. These words keep one meaning everywhere:

place     A spot that the shape has for a cell, numbered in reading order.
position  A place as (row, column).
cell      A place that the mask keeps. Cells have numbers of their own, from 0 with no gaps.
point     (x, y) in the drawing, in maze units: about one to a cell.
side      One edge of one cell. A cell's sides are numbered clockwise.
wall      What stands on a side. An inner wall parts two cells, and has a number; it can fall.
crossing  In a weave, a cell that is a bridge. A tunnel under it joins the cells on either side.
exit      A neighbour of a cell, with the wall between the two.
move      Going from a cell to a neighbour.
"""

from unionmaze.core.grids.circle import Circle
from unionmaze.core.grids.grid import Exit, Grid, build_grid
from unionmaze.core.grids.hex import Hex
from unionmaze.core.grids.shape import OUTSIDE, Point, Position, Shape
from unionmaze.core.grids.square import Square
from unionmaze.core.grids.triangle import Triangle

SHAPES: dict[str, type[Shape]] = {shape.name: shape for shape in (Square, Hex, Triangle, Circle)}

__all__ = ["OUTSIDE", "SHAPES", "Exit", "Grid", "Point", "Position", "Shape", "build_grid"]
