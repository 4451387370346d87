"""A sequence of unions and finds as a trial, and the sequences that are hard on a disjoint set."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import Any, NamedTuple

from unionmaze.common.chance import Chance
from unionmaze.common.errors import quoted
from unionmaze.common.wording import abridged, counted
from unionmaze.marking.cases import Case, operations_case
from unionmaze.marking.checks.definitions import Definition
from unionmaze.marking.checks.trial import Failure, Names
from unionmaze.marking.given import unite
from unionmaze.unionfind.operations import as_call
from unionmaze.unionfind.watcher import Operation

MOST_NAMED = 8
FEW_ELEMENTS = 8  # Among so few, it is cheap to try making any two of them one.


class SetsTrial(NamedTuple):
    """Unions and finds to try a learner's DisjointSet on."""

    size: int
    operations: tuple[Operation, ...]
    # As a rule, union gets only two different roots. If this is true, it gets any two elements.
    is_direct: bool = False
    seed: int = 0

    def run(self, names: Names) -> Failure | None:
        sets = names["DisjointSet"](self.size)
        try:
            return self._compare_with_truth(sets)
        except (AttributeError, TypeError):
            # If a method is missing or misdeclared, that is the more helpful thing to say.
            Definition("method", "find", "x").check_call(getattr(sets, "find", None))
            Definition("method", "union", "a, b").check_call(getattr(sets, "union", None))
            raise

    def _compare_with_truth(self, sets: Any) -> Failure | None:
        group_of = list(range(self.size))  # No trees here: too slow to be wrong.
        for number, operation in enumerate(self.operations, 1):
            labels = self.perform(sets, operation)
            if len(operation) == 1:
                continue
            kept, lost = (group_of[element] for element in operation)
            if (labels[0] == labels[1]) != (kept == lost):
                return Failure(_wrong_answer(number, operation, labels, are_joined=kept == lost))
            group_of = [kept if group == lost else group for group in group_of]
        return None

    def perform(self, sets: Any, operation: Operation) -> list[Any]:
        """Do one operation, and give what its finds said beforehand."""
        labels = [sets.find(element) for element in operation]
        if len(operation) == 2:
            # Copied, in case a label is the very set that the union is about to change.
            before = [each.copy() if isinstance(each, set | list) else each for each in labels]
            if self.is_direct:
                sets.union(*operation)
            elif labels[0] != labels[1]:
                unite(sets, operation[0], operation[1], labels[0], labels[1], self.size)
            return before
        return labels

    def simpler(self) -> Iterator["SetsTrial"]:
        operations, cut = self.operations, len(self.operations) // 2
        while cut:
            for first in reversed(range(0, len(operations), cut)):
                yield self._replace(operations=operations[:first] + operations[first + cut :])
            cut //= 2
        used = sorted({element for operation in operations for element in operation})
        yield self._renamed(len(used), {element: rank for rank, element in enumerate(used)})
        for unused in set(range(self.size)).difference(used):
            yield self._renamed(self.size - 1, {each: each - (each > unused) for each in used})
        for gone, heir in permutations(used, 2) if len(used) <= FEW_ELEMENTS else ():
            heirs = {each: heir if each == gone else each for each in used}
            yield self._renamed(self.size - 1, {k: v - (v > gone) for k, v in heirs.items()})

    def _renamed(self, size: int, names: dict[int, int]) -> "SetsTrial":
        operations = tuple(tuple(names[element] for element in each) for each in self.operations)
        return self._replace(size=size, operations=operations)

    def in_words(self) -> str:
        return f"with {counted(self.size, 'element')} and {calls(self.operations)}"

    def as_case(self, is_second_go: bool = False) -> Case | None:
        if self.is_direct:
            return None
        return operations_case(self.size, list(self.operations), is_second_go)


def calls(operations: Sequence[Operation]) -> str:
    """Operations as they are written in code, with the middle of a long list left out.

    >>> calls([(0, 1), (1,)])
    'union(0, 1), find(1)'
    """
    return ", ".join(abridged(list(map(as_call, operations)), MOST_NAMED))


def _wrong_answer(number: int, operation: Operation, labels: list[Any], are_joined: bool) -> str:
    a, b = operation
    truth = "they are in one set by then" if are_joined else "no union has joined them yet"
    hint = " Is a return missing?" if any(label is None for label in labels) else ""
    return (
        f"As operation {number} begins, find({a}) gives {quoted(labels[0])} and "
        f"find({b}) gives {quoted(labels[1])}, but {truth}.{hint}"
    )


def at_random(size: int, seed: int) -> SetsTrial:
    """Random unions, enough to join nearly everything, with a lone find now and then."""
    chance = Chance(seed)
    lengths = (chance.choice((1, 2, 2, 2, 2)) for _ in range(4 * size))
    operations = tuple(tuple(chance.below(size) for _ in range(length)) for length in lengths)
    return SetsTrial(size, operations)


def chains(size: int, anchor: int | None = None) -> list[SetsTrial]:
    """Sequences in which each element in turn joins all before it, in every direction and order.

    A class that links without weighing makes one long chain of at least one of these. Each union
    names the newest member, or else the one that came at `anchor`. The end is a find of the oldest.
    """
    found = []
    for order in (range(size), range(size)[::-1]):
        pairs = [
            (old if anchor is None or place < anchor else order[anchor], new)
            for place, (old, new) in enumerate(pairwise(order))
        ]
        oldest = order[1] if anchor == 0 else order[0]  # The anchor's own path may be compressed.
        for unions in (pairs, [(new, old) for old, new in pairs]):
            found.append(SetsTrial(size, (*unions, (oldest,)), is_direct=anchor is not None))
    return found


def tournaments(size: int) -> list[SetsTrial]:
    """Sequences in which equal sets pair off, which makes a balanced tree as tall as it can be.

    On a tie, either the first element of each set stays its root, or the last does. There is a
    sequence for each, which names only those roots and ends with a find of the deepest element.
    """
    widths = [2**power for power in range(size.bit_length() - 1)]
    firsts = [(low, low + width) for width in widths for low in range(0, size, 2 * width)]
    lasts = [(b - 1, 2 * b - a - 1) for a, b in firsts]
    return [SetsTrial(size, (*firsts, (size - 1,))), SetsTrial(size, (*lasts, (0,)))]
