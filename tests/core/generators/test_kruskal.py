from collections import Counter
from itertools import permutations
from types import SimpleNamespace

from tests.oracle import dead_ends
from unionmaze import DisjointSet, Maze
from unionmaze.common.jobs import finish
from unionmaze.core.generators.kruskal import kruskal
from unionmaze.core.grids import build_grid
from unionmaze.core.grids.square import Square
from unionmaze.core.walls import Carving


def test_every_order_of_a_two_by_three_grid():
    grid = finish(build_grid(Square(2, 3)))
    mazes = Counter()
    for order in permutations(range(7)):
        walls = Carving(grid, DisjointSet(6))
        list(kruskal(walls, SimpleNamespace(shuffled=lambda _, order=order: order)))
        mazes[bytes(walls.is_open)] += 1
    middle = grid.wall_between(1, 4)
    assert Counter((maze[middle], times) for maze, times in mazes.items()) == {
        (1, 360): 9,
        (0, 300): 6,
    }


def test_the_share_of_dead_ends():
    assert 0.300 < dead_ends(Maze(100, 100, seed=1).generate()) / 10_000 < 0.312
