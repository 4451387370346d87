"""When to stop. A policy passes on a generator's steps for as long as it wants more."""

from array import array
from itertools import islice

from unionmaze.common.chance import Chance
from unionmaze.core.steps import FALL, KEEP, Act, Steps
from unionmaze.core.walls import Carving, Walls

POLICIES = ("perfect", "connected", "cycles", "braid")


def unused_numbers(policy: str) -> list[str]:
    """The settings that belong to other policies."""
    owners = {"beyond": "connected", "loops": "cycles"}
    return [name for name, owner in owners.items() if owner != policy]


def after_first(walls: list[int], steps: Steps, maze: Carving) -> Steps:
    """Knock these walls down, and then let the generator fill in the rest."""
    yield from map(maze.join, walls)
    for step in steps:
        is_stale = step and step[0] in (KEEP, Act.CUT) and maze.is_open[step[3]]
        yield None if is_stale else step


def until_fallen(steps: Steps, wall_count: int) -> Steps:
    """Stop when this many more walls have fallen."""
    if wall_count > 0:
        for step in steps:
            yield step
            if step and step[0] is FALL:
                wall_count -= 1
                if wall_count == 0:
                    return


def first(steps: Steps, count: int) -> Steps:
    """Stop after this many steps."""
    for step in steps if count > 0 else ():
        yield step
        count -= bool(step)
        if count == 0:
            return


def perfect(steps: Steps, maze: Carving) -> Steps:
    """Stop when one set is left: there is then exactly one path between any two cells."""
    return until_fallen(steps, maze.sets.count - 1)


def connected(steps: Steps, maze: Carving, start: int, end: int, beyond: int) -> Steps:
    """Stop when start and end share a set and `beyond` more walls have fallen."""
    sets = maze.sets
    if not sets.connected(start, end):
        for step in steps:
            yield step
            if step and step[0] is FALL and sets.connected(start, end):
                break
    maze.fallen_beyond = min(beyond, sets.count - 1)
    yield from until_fallen(steps, maze.fallen_beyond)


def cycles(steps: Steps, maze: Carving, chance: Chance, percent: int) -> Steps:
    """Make a perfect maze, then knock down a share of the inner walls that still stand."""
    yield from perfect(steps, maze)
    standing = array("I")
    for wall in maze.grid.inner_walls:
        if not maze.is_open[wall]:
            standing.append(wall)
        yield None
    maze.fallen_beyond = (len(standing) * percent + 99) // 100  # Rounded up.
    for wall in islice(chance.shuffled(standing), maze.fallen_beyond):
        yield maze.force(wall)


def braid(steps: Steps, maze: Carving, chance: Chance) -> Steps:
    """Make a perfect maze, then open each dead end: into another, if there is one beside it."""
    yield from perfect(steps, maze)
    walls = Walls(maze.grid, maze.is_open)

    def is_dead_end(cell: int) -> bool:
        return len(walls.open_exits(cell)) == 1

    for cell in chance.shuffled(range(maze.grid.cell_count)):
        exits = maze.grid.exits(cell) if is_dead_end(cell) else []
        if shut := [(other, wall) for other, wall in exits if not maze.is_open[wall]]:
            _, wall = chance.choice([each for each in shut if is_dead_end(each[0])] or shut)
            maze.fallen_beyond += 1
            yield maze.force(wall)
        else:
            yield None
