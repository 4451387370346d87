"""Tells whether a find shortens its path, from the pointers or else from its work."""

from itertools import pairwise
from typing import NamedTuple

from unionmaze.common.wording import counted
from unionmaze.marking.cases import Case, operations_case
from unionmaze.marking.checks.balance import Scales
from unionmaze.marking.checks.findings import has, lacks
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.sequences import calls
from unionmaze.marking.checks.verdict import Finding
from unionmaze.marking.flaws import route
from unionmaze.marking.interfaces import LearnerSets, SetsInterface
from unionmaze.unionfind.watcher import Operation

# Heights of a tree. In the tallest, even halving moves three pointers. The others are the lowest in
# which a find can be seen to move none, and to move only one where halving would move two.
TALLEST, LOWEST, LOW = 6, 2, 4


class _TallTree(NamedTuple):
    sets: LearnerSets
    unions: list[Operation]
    path: list[int]  # Its longest find path.

    @property
    def n(self) -> int:
        return len(self.unions) + 1

    @property
    def in_words(self) -> str:
        interface = self.sets.interface
        climbed = route([each + interface.first for each in self.path])
        find = interface.as_call((self.path[0],))
        return f"after {calls(interface, self.unions)}, {find} climbs {climbed}"

    @property
    def case(self) -> Case:
        return operations_case(self.n, [*self.unions, (self.path[0],)])


def compression(runner: TrialRunner, interface: SetsInterface) -> Finding:
    with runner.running():
        tree = _tall_tree(runner, interface, TALLEST)
        moved = _pointers_moved(tree)
        if moved is None:
            return _by_work(runner, interface)
        if len(moved) > 1:
            words = (
                f"A find shortens its path: on one of {TALLEST} pointers, it moves {len(moved)}."
            )
            return has("compressed", words)
        # The same again on a smaller tree, which is easier to follow.
        small = _tall_tree(runner, interface, LOW if moved else LOWEST)
        if (fewer := _pointers_moved(small)) is not None and len(fewer) == len(moved):
            tree, moved = small, fewer
    if not moved:
        words = f"A find never shortens its path: {tree.in_words}, and moves no pointer."
        return lacks("compressed", words, tree.case)
    words = (
        f"Path compression is broken: {tree.in_words}, and moves only the pointer of "
        f"{moved[0] + interface.first}. The others on the path stay as they were."
    )
    return lacks("compressed", words, tree.case)


def _tall_tree(runner: TrialRunner, interface: SetsInterface, height: int) -> _TallTree:
    """Equal trees pair off. Only roots are ever named, so no path is shortened on the way."""
    n, unions = 2**height, list[Operation]()
    sets, scales, roots = interface.make(runner.code, n), Scales(interface, n), list(range(n))
    while len(roots) > 1:
        for a, b in zip(roots[::2], roots[1::2], strict=True):
            names = [sets.find(a), sets.find(b)]
            sets.union(a, b)
            scales.weigh(a, b, names, sets.find(a))
            unions.append((a, b))
        roots = list(map(scales.root, roots[::2]))
    return _TallTree(sets, unions, scales.longest_path(0))


def _pointers_moved(tree: _TallTree) -> list[int] | None:
    """Whose pointers a find of the deepest element moves. None if no list holds the path."""
    before = tree.sets.lists(tree.n)
    tree.sets.find(tree.path[0])
    for old, new in zip(before, tree.sets.lists(tree.n), strict=False):
        if len(old) == len(new) == tree.n and all(old[x] == up for x, up in pairwise(tree.path)):
            return [each for each in tree.path[:-1] if new[each] != old[each]]
    return None


def _by_work(runner: TrialRunner, interface: SetsInterface) -> Finding:
    """A find of the deepest element must make one from further up its path faster too."""
    costs = []
    for is_after_a_find in (False, True):
        tree = _tall_tree(runner, interface, TALLEST)
        deepest, _, further_up = tree.path[:3]
        if is_after_a_find:
            tree.sets.find(deepest)
        before = runner.code.work_done
        tree.sets.find(further_up)
        costs.append(runner.code.work_done - before)
    first, second = interface.as_call((deepest,)), interface.as_call((further_up,))
    among = f"among {counted(tree.n, 'element')}"
    if costs[1] < costs[0]:
        return has(
            "compressed", f"A find shortens its path: {among}, {first} makes {second} faster."
        )
    words = (
        f"A find does not shorten its path: {among}, after {calls(interface, tree.unions)}, "
        f"{second} does as much work after {first} as before it."
    )
    return lacks("compressed", words, tree.case)
