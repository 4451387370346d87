"""Generators that need a whole rectangle of squares, where cell + columns is the cell below."""

from itertools import pairwise

from unionmaze.common.chance import Chance
from unionmaze.core.steps import NO_WALL, Act, Steps
from unionmaze.core.walls import Carving

ODDS_OF_ANOTHER_DOOR = 3  # In Eller's algorithm, one cell in this many opens downwards unasked.


def _rows(maze: Carving) -> list[range]:
    columns = maze.grid.shape.columns
    return [range(first, first + columns) for first in range(0, maze.grid.cell_count, columns)]


def binary_tree(maze: Carving, chance: Chance) -> Steps:
    """Every cell opens either upwards or to the right."""
    for row in _rows(maze):
        for cell in row:
            options = [cell - len(row)] if row.start > 0 else []
            options += [cell + 1] if cell + 1 in row else []
            if options:
                yield maze.join_cells(cell, chance.choice(options))


def sidewinder(maze: Carving, chance: Chance) -> Steps:
    """Cut each row into runs, and open each run upwards once."""
    for row in _rows(maze):
        first = row.start
        for cell in row:
            if cell + 1 in row and (row.start == 0 or chance.coin()):
                yield maze.join_cells(cell, cell + 1)
            elif row.start > 0:
                yield Act.FOCUS, first, cell, NO_WALL
                door = chance.choice(range(first, cell + 1))
                yield maze.join_cells(door, door - len(row))
                first = cell + 1


def eller(maze: Carving, chance: Chance) -> Steps:
    """One row at a time: join some neighbours, then open every set downwards at least once."""
    *upper_rows, last_row = _rows(maze)
    for row in upper_rows:
        yield Act.FOCUS, row[0], row[-1], NO_WALL
        for cell, neighbour in pairwise(row):
            if chance.coin():
                yield maze.join_cells(cell, neighbour)
        sets: dict[int, list[int]] = {}
        for cell in row:
            sets.setdefault(maze.sets.find(cell), []).append(cell)
        for cells in sets.values():
            certain = chance.choice(cells)
            for cell in cells:
                if cell == certain or chance.below(ODDS_OF_ANOTHER_DOOR) == 0:
                    yield maze.join_cells(cell, cell + len(row))
    yield Act.FOCUS, last_row[0], last_row[-1], NO_WALL
    for cell, neighbour in pairwise(last_row):
        yield maze.join_cells(cell, neighbour)


def division(maze: Carving, chance: Chance) -> Steps:
    """Cut a chamber in two, leave one door in the cut, and do the same with each half."""
    grid, width = maze.grid, maze.grid.shape.columns
    # A row is known by its first cell, so that a row plus a column is a cell.
    chambers = [(range(0, grid.cell_count, width), range(width))]
    while chambers:
        rows, columns = chambers.pop()
        if len(rows) == len(columns) == 1:
            continue
        yield Act.FOCUS, rows[0] + columns[0], rows[-1] + columns[-1], NO_WALL

        if len(rows) > len(columns) or (len(rows) == len(columns) and chance.coin()):
            at = 1 + chance.below(len(rows) - 1)
            cut = [grid.wall_between(rows[at - 1] + c, rows[at] + c) for c in columns]
            chambers += (rows[at:], columns), (rows[:at], columns)
        else:
            at = 1 + chance.below(len(columns) - 1)
            cut = [grid.wall_between(r + columns[at - 1], r + columns[at]) for r in rows]
            chambers += (rows, columns[at:]), (rows, columns[:at])

        door = chance.choice(cut)
        yield from ((Act.CUT, grid.cell_a[w], grid.cell_b[w], w) for w in cut if w != door)
        yield maze.join(door)
