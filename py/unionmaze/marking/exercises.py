"""The four exercises: a task, a starter that runs, and a worked answer, in short lines."""

from typing import NamedTuple


class Exercise(NamedTuple):
    label: str
    task: str
    starter: str
    answer: str


SETS = Exercise(
    "Sets",
    "Your class builds the maze: a wall falls when its two cells have different finds. The starter "
    "is right, but slow. Keep its trees low, and make find shorten the path that it climbs.",
    '''\
class DisjointSet:
    """The elements are 0 to n - 1."""

    def __init__(self, n):
        self.parent = list(range(n))

    def find(self, x):
        while self.parent[x] != x:
            x = self.parent[x]
        # To do: point the path at the root.
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a != b:
            # To do: the smaller goes under.
            self.parent[b] = a
''',
    """\
class DisjointSet:
    def __init__(self, n):
        self.parent = list(range(n))
        self.size = [1] * n

    def find(self, x):
        root = x
        while self.parent[root] != root:
            root = self.parent[root]
        # Climb again, to shorten the path.
        while x != root:
            above = self.parent[x]
            self.parent[x] = root
            x = above
        return root

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b:
            return
        # The smaller tree goes under.
        if self.size[a] < self.size[b]:
            a, b = b, a
        self.parent[b] = a
        self.size[a] += self.size[b]
""",
)

GENERATOR = Exercise(
    "Generator",
    "Remove walls until every cell can be reached, and make no loop. The starter walks until it "
    "is stuck. Make it step back and go on, or write another generator of your own.",
    """\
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
            return  # To do: step back instead.
        other = random.choice(fresh)
        grid.remove_wall(cell, other)
        visited.add(other)
        cell = other
""",
    """\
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
            trail.pop()  # Stuck: step back.
""",
)

SOLVER = Exercise(
    "Solver",
    "Return the cells from start to end, or None if there is no path. The starter finds a way, "
    "but not always the shortest once the maze has loops. Make it find the shortest.",
    """\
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
            return way_to(end, came_from)
        for other in maze.neighbours(cell):
            if other not in came_from:
                came_from[other] = cell
                waiting.append(other)
    return None


def way_to(cell, came_from):
    way = []
    while cell is not None:
        way.append(cell)
        cell = came_from[cell]
    return way[::-1]
""",
    """\
from collections import deque


def solve(maze, start, end):
    came_from = {start: None}
    waiting = deque([start])
    while waiting:
        # The oldest is nearest to the start.
        cell = waiting.popleft()
        if cell == end:
            return way_to(end, came_from)
        for other in maze.neighbours(cell):
            if other not in came_from:
                came_from[other] = cell
                waiting.append(other)
    return None


def way_to(cell, came_from):
    way = []
    while cell is not None:
        way.append(cell)
        cell = came_from[cell]
    return way[::-1]
""",
)

SCRIPT = Exercise(
    "Script",
    "The classic assignment. Make a maze 80 wide and 50 high, knock walls down until its ends "
    "meet and 100 more after that, and draw it. Each drawing is a step of the timeline.",
    """\
# Maze(width, height)
# maze.decimateWalls(beyond)
# maze.getMaze()    its disjoint set
# maze.drawWalls()  draws on the canvas

maze = Maze(80, 50)
maze.drawWalls()
print(maze.getMaze().count, "sets")

# To do: knock walls down, and draw again.
""",
    """\
maze = Maze(80, 50)
sets = maze.getMaze()
maze.drawWalls()
print(sets.count, "sets")

maze.decimateWalls(100)
maze.drawWalls()
print(sets.count, "sets")

last = len(sets) - 1
print(sets.find(0) == sets.find(last))
""",
)

EXERCISES = {"sets": SETS, "generator": GENERATOR, "solver": SOLVER, "script": SCRIPT}
