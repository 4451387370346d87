# maze.cells             0 to n - 1
# maze.neighbours(cell)  through open walls
# maze.estimate(a, b)    at least so many moves
# maze.position(cell)    (row, column)


def solve(maze, start, end):
    came_from = {start: None}
    waiting = [start]
    while waiting:
        # To do: which cell should come next?
        cell = waiting.pop()
        if cell == end:
            return path_to(end, came_from)
        for other in maze.neighbours(cell):
            if other not in came_from:
                came_from[other] = cell
                waiting.append(other)
    return None


def path_to(cell, came_from):
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
