import random


def generate(grid):
    trail = [0]
    visited = {0}
    while trail:
        cell = trail[-1]
        fresh = [
            other
            for other in grid.neighbours(cell)
            if other not in visited
        ]
        if fresh:
            other = random.choice(fresh)
            grid.remove_wall(cell, other)
            visited.add(other)
            trail.append(other)
        else:
            trail.pop()  # Stuck: go back.
