"""When to stop. A policy passes on a generator's steps for as long as it wants more."""

from collections.abc import Generator
from itertools import islice

from unionmaze.chance import Chance
from unionmaze.steps import Step, Steps
from unionmaze.walls import Walls

POLICIES = ("perfect", "connected", "cycles")

# Steps, and in the end how many walls fell after the policy's first goal was reached.
Carving = Generator[Step, None, int]


def unused_numbers(policy: str) -> list[str]:
    """The settings that belong to other policies."""
    owners = {"beyond": "connected", "loops": "cycles"}
    return [name for name, owner in owners.items() if owner != policy]


def until_sets_left(steps: Steps, walls: Walls, count: int) -> Steps:
    sets = walls.sets
    if sets.count > count:
        for step in steps:
            yield step
            if sets.count <= count:
                return


def perfect(steps: Steps, walls: Walls) -> Carving:
    """Stop when one set is left: there is then exactly one way between any two cells."""
    yield from until_sets_left(steps, walls, 1)
    return 0


def connected(steps: Steps, walls: Walls, start: int, end: int, beyond: int) -> Carving:
    """Stop when start and end share a set and `beyond` more walls have fallen."""
    sets = walls.sets
    if not sets.connected(start, end):
        for step in steps:
            yield step
            if sets.connected(start, end):
                break
    sets_at_meeting = sets.count
    yield from until_sets_left(steps, walls, max(1, sets_at_meeting - beyond))
    return sets_at_meeting - sets.count


def cycles(steps: Steps, walls: Walls, chance: Chance, percent: int) -> Carving:
    """Make a perfect maze, then knock down a share of the inner walls that still stand."""
    yield from perfect(steps, walls)
    standing = [wall for wall in walls.grid.inner_walls if not walls.is_open[wall]]
    extra = (len(standing) * percent + 99) // 100
    for wall in islice(chance.shuffled(standing), extra):
        yield walls.knock_down(wall, allow_loop=True)
    return extra
