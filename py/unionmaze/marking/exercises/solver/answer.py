from collections import deque


def solve(maze, start, end):
    came_from = {start: None}
    waiting = deque([start])
    while waiting:
        # The oldest is nearest to the start.
        cell = waiting.popleft()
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
