"""Amortised cost: what one union costs on average, as the number of elements grows."""

from collections.abc import Iterator

from unionmaze.common.chance import Chance
from unionmaze.common.jobs import Job
from unionmaze.unionfind.variants import Variant

SIZES = (3, 10, 30, 100, 300, 1000, 3000)
UNIONS_AN_ELEMENT = 2
UNIONS_A_TURN = 50


def trials(n: int) -> Iterator[list[tuple[int, int]]]:
    """Random pairs to unite, the same for every variant. A small n gets more lists of them."""
    chance = Chance(n)
    for _ in range(SIZES[-1] // n):
        yield [(chance.below(n), chance.below(n)) for _ in range(UNIONS_AN_ELEMENT * n)]


def average_cost(variant: Variant, n: int) -> Job[float]:
    """The pointer hops of one union. Each entry that quick-find's link reads counts as one too."""
    cost = unions = 0
    for pairs in trials(n):
        sets = variant.make(n)
        entries = vars(sets)["id" if variant.is_quick_find else "parent"]
        for pair in pairs:
            roots = []
            for element in pair:
                cost += _depth(entries, element)
                roots.append(sets.find(element))
            sets.union(*roots)
            if variant.is_quick_find and roots[0] != roots[1]:
                cost += n
            unions += 1
            if unions % UNIONS_A_TURN == 0:
                yield unions / (UNIONS_AN_ELEMENT * SIZES[-1])
    return cost / unions


def _depth(entries: list[int], element: int) -> int:
    """A root's entry is itself, or in Weiss's notation is negative."""
    depth = 0
    while 0 <= entries[element] != element:
        element, depth = entries[element], depth + 1
    return depth
