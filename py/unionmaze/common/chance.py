"""Random choices that are the same for a seed on every machine and in every Python.

Python promises that only of `random()`, so everything here is built on it.
"""

import random
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

LARGEST_SEED = 2**32 - 1

_SYSTEM = random.SystemRandom()
_seeds: ContextVar[random.Random] = ContextVar("seeds", default=_SYSTEM)


def fresh_seed() -> int:
    """A seed short enough to read out to a class."""
    return int(_seeds.get().random() * 1_000_000)


@contextmanager
def seeds_following(seed: int) -> Iterator[None]:
    """In this block, fresh seeds are the same every time."""
    token = _seeds.set(random.Random(seed))
    try:
        yield
    finally:
        _seeds.reset(token)


class Chance:
    """A seeded source of random choices. Each costs one call of `random()`."""

    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def coin(self) -> bool:
        return self.fraction() < 0.5

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, numbers: Iterable[int]) -> Iterator[int]:
        """Fisher and Yates' shuffle, dealt one at a time so that a caller may stop early."""
        deck, fraction = array("I", numbers), self.fraction
        for last in reversed(range(len(deck))):
            pick = int(fraction() * (last + 1))
            yield deck[pick]
            deck[pick] = deck[last]
