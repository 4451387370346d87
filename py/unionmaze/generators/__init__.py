"""The ways to knock walls down. This table feeds the menus, the flags and the tests."""

from collections.abc import Callable
from typing import NamedTuple

from unionmaze.chance import Chance
from unionmaze.generators.kruskal import kruskal
from unionmaze.steps import Steps
from unionmaze.walls import Walls


class Generator(NamedTuple):
    run: Callable[[Walls, Chance], Steps]
    label: str
    description: str


GENERATORS = {
    "kruskal": Generator(
        kruskal, "Kruskal", "Tries walls in random order; one falls if it joins two sets."
    ),
}
