"""Compares the difficulty score with the effort of simulated solvers.

    python -m tools.rates.difficulty [COUNT]

The solvers share no code with the score. COUNT mazes are made for each line of the table.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from math import dist
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple

from unionmaze.common.jobs import finish
from unionmaze.core.board import Board, make_board
from unionmaze.core.grids import SHAPES
from unionmaze.core.measures import LEVEL_NAMES, difficulty_of
from unionmaze.core.recipe import Layout, Method, Recipe
from unionmaze.printing.levels import Kind, make_at_level

RUNS = 20  # Of each solver on each maze.
SIZES = (6, 8), (10, 12), (16, 20), (25, 30)
ALGORITHMS = "kruskal", "backtracker", "prim", "wilson", "hunt-and-kill", "growing-tree"

# Given how far a turn leaves it from the end, a solver ranks it. It tries the lowest first.
Preference = Callable[[float, Random], float]
SOLVERS: dict[str, Preference] = {
    "random": lambda _, random: random.random(),
    "wavering": lambda gap, random: gap + random.gauss(0, 1),
    "heading": lambda gap, random: gap + random.random() / 1000,
}


class Trial(NamedTuple):
    score: float
    efforts: dict[str, float]  # Each solver's mean number of moves.


def trial_of(board: Board) -> Trial:
    grid, random = board.grid, Random(board.recipe.seed)
    passages: dict[int, list[int]] = defaultdict(list)
    for a, b, is_open in zip(grid.cell_a, grid.cell_b, board.walls.is_open, strict=True):
        if is_open:
            passages[a].append(b)
            passages[b].append(a)
    gaps = [dist(grid.centre(cell), grid.centre(board.end)) for cell in range(grid.cell_count)]

    def effort(preference: Preference) -> int:
        """The moves of a depth-first search, forwards and back."""
        trail, seen, moves = [board.start], {board.start}, 0
        while trail[-1] != board.end:
            if fresh := [cell for cell in passages[trail[-1]] if cell not in seen]:
                trail.append(min(fresh, key=lambda cell: preference(gaps[cell], random)))
                seen.add(trail[-1])
            else:
                trail.pop()
            moves += 1
        return moves

    efforts = {
        name: fmean(effort(preference) for _ in range(RUNS)) for name, preference in SOLVERS.items()
    }
    return Trial(finish(difficulty_of(board)) or 0, efforts)


def plain_maze(seed: int, size: tuple[int, int], policy: str = "perfect") -> Board:
    """A maze from corner to corner, with nothing chosen by its score."""
    method = Method(ALGORITHMS[seed % len(ALGORITHMS)], policy)
    return finish(make_board(Recipe(Layout(SHAPES["square"](*size)), method=method, seed=seed)))


def ranks(values: Sequence[float]) -> list[float]:
    """The rank of each value. Equal values share the mean of their ranks."""
    runs = groupby(enumerate(sorted(values)), key=lambda each: each[1])
    rank_of = {value: fmean(rank for rank, _ in run) for value, run in runs}
    return [rank_of[value] for value in values]


def report(label: str, trials: Sequence[Trial]) -> None:
    """Print Spearman's correlation for each solver."""
    scores = ranks([trial.score for trial in trials])
    efforts = (ranks([trial.efforts[name] for trial in trials]) for name in SOLVERS)
    print(f"{label:22}", *(f"{correlation(scores, each):9.2f}" for each in efforts))


def main(count: int) -> None:
    print(f"{'':22}", *(f"{name:>9}" for name in SOLVERS))
    everything: list[Trial] = []
    for size in SIZES:
        trials = [trial_of(plain_maze(seed, size)) for seed in range(count)]
        report("{}×{}".format(*size), trials)
        everything += trials
    report("all four sizes", everything)
    looped = [trial_of(plain_maze(seed, (16, 20), "cycles")) for seed in range(count)]
    report("16×20 with loops", looped)

    shapes, levels = list(SHAPES), LEVEL_NAMES
    jobs = (
        make_at_level(levels[seed % len(levels)], seed, Kind(shapes[seed % len(shapes)]))
        for seed in range(count)
    )
    report("all levels and shapes", [trial_of(finish(job).board) for job in jobs])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 120)
