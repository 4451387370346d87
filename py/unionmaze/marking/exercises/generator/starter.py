import random

# grid.cells             0 to n - 1
# grid.walls             a list of (a, b)
# grid.neighbours(cell)  walls or no walls
# grid.remove_wall(a, b)
# grid.position(cell)    (row, column)


def generate(grid):
    cell = 0
    visited = {cell}
    while True:
        fresh = [
            other
            for other in grid.neighbours(cell)
            if other not in visited
        ]
        if not fresh:
            return  # To do: go back instead.
        other = random.choice(fresh)
        grid.remove_wall(cell, other)
        visited.add(other)
        cell = other
