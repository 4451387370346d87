"""Ready graphs, each as a link's `edges` field."""

from itertools import product

from unionmaze.applications.graphs.graph import Graph
from unionmaze.applications.graphs.layout import SIDE, Place
from unionmaze.common.chance import Chance

MAZE_ROWS, MAZE_COLUMNS = 3, 4
# The two cells of each inner wall, which are numbered along the rows.
MAZE_WALLS = [
    *((cell, cell + 1) for cell in range(MAZE_ROWS * MAZE_COLUMNS) if (cell + 1) % MAZE_COLUMNS),
    *((cell, cell + MAZE_COLUMNS) for cell in range((MAZE_ROWS - 1) * MAZE_COLUMNS)),
]
MAZE_PLACES: dict[str, Place] = {
    str(cell): (round(SIDE * (column + 0.5) / MAZE_COLUMNS), round(SIDE * (row + 0.5) / MAZE_ROWS))
    for cell, (row, column) in enumerate(product(range(MAZE_ROWS), range(MAZE_COLUMNS)))
}


def is_the_maze(graph: Graph) -> bool:
    """Whether it is drawn with walls. Its weights may have been changed."""
    pairs = sorted((min(a, b), max(a, b)) for a, b, _, _ in graph.edges)
    return graph.names == list(MAZE_PLACES) and pairs == sorted(MAZE_WALLS)


_WEIGHTS = Chance(4).shuffled(range(1, len(MAZE_WALLS) + 1))

# For each: its label, its point and its edges.
GRAPHS = {
    "towns": (
        "Seven towns",
        "Which roads join all seven at the least cost?",
        "A-B:4,A-C:8,B-C:9,B-D:11,C-D:2,C-E:6,D-E:5,D-F:12,E-F:10,E-G:14,F-G:3",
    ),
    "maze": (
        "A maze is a spanning tree",
        "To knock walls down in a random order is to give them random weights, and run Kruskal.",
        ",".join(f"{a}-{b}:{next(_WEIGHTS)}" for a, b in MAZE_WALLS),
    ),
    "ties": (
        "Equal weights",
        "Swap two lines of equal weight: the tree may change, but its weight cannot.",
        "A-B:1,B-C:1,A-C:1,C-D:2,B-D:2,D-E:2,C-E:3",
    ),
    "odd": (
        "Odd edges, in two pieces",
        "A negative weight is merely light, a self-loop is a cycle, and each piece gets a tree.",
        "A-B:-2,A-B:3,B-C:1.5,C-C:0,A-C:4,D-E:2,E-F:5,D-F:-1",
    ),
}
