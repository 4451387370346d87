"""What a teacher asks of a submission, besides being right. The page and the command share it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from unionmaze.common.errors import one_of

Trait = Literal["balanced", "compressed", "shortest", "perfect"]
TRAITS: tuple[Trait, ...] = get_args(Trait)


class Rules(NamedTuple):
    require: tuple[Trait, ...] = ()
    # What union is given: any two elements; only two different roots; or, if it never looks its
    # arguments up, whichever of those it is right for.
    union_takes: Literal["any", "roots", "either"] = "any"
    names: Mapping[str, str] = {}  # Of the class, the find and the union, in place of a guess.
    has_usual_task: bool = True  # The task is the exercise's own, and so is what that requires.
    seed: int = 0  # Of the mazes that a script makes without one.


def read_traits(text: str) -> tuple[Trait, ...]:
    """
    >>> read_traits("Compressed, balanced")
    ('compressed', 'balanced')
    """
    names = filter(None, (each.strip().lower() for each in text.split(",")))
    return tuple(dict.fromkeys(one_of("require", name, TRAITS) for name in names))
