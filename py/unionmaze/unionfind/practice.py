"""Predict, then see: asks what a step will do, and explains a wrong answer."""

from typing import NamedTuple

from unionmaze.unionfind.recording import Moment, Part, Recording
from unionmaze.unionfind.variants import Variant

YES, NO = -1, -2  # Answers that are no elements.


class YesOrNo(NamedTuple):
    """A question that is answered with a button."""

    text: str
    is_yes: bool
    why: str

    @property
    def answers(self) -> set[int]:
        return {YES if self.is_yes else NO}

    def why_not(self, answer: int) -> str:
        return self.why


class PointerQuestion:
    """Asks which pointer the step at a moment moves. The recording must stand just before it."""

    def __init__(self, recording: Recording, variant: Variant, moment: Moment) -> None:
        self._recording, self._forest, self._variant = recording, recording.forest, variant
        self._elements = recording.operations[moment.operation]
        self._part = moment.part
        self.answers = set(recording.moved_pointers(moment))

    @property
    def text(self) -> str:
        if self._part != Part.LINK:
            how = "halved" if self._variant.compress == "halving" else "compressed"
            climber = self._recording.name(self._climber)
            return f"The path from {climber} is {how} next. Click one whose pointer changes."
        if self._variant.is_quick_find:
            return "The two sets merge next. Click one whose entry changes."
        return "The two trees are linked next. Click the one whose pointer changes."

    def why_not(self, node: int) -> str:
        if not self.answers:
            return "It is in the other forest."
        return self._why_not_linked(node) if self._part == Part.LINK else self._why_not_moved(node)

    @property
    def _climber(self) -> int:
        return self._elements[self._part == Part.COMPRESS_B]

    def _why_not_moved(self, node: int) -> str:
        *under, root = self._forest.path(self._climber)
        name, climber, top = map(self._recording.name, (node, self._climber, root))
        if node == root:
            return f"{name} is the root, and a find never moves a root."
        if node not in under:
            return f"{name} is not on the path from {climber} up to {top}."
        if node == under[-1]:
            return f"{name} points at the root already."
        return f"Halving moves every second pointer from {climber} up, and skips {name}."

    def _why_not_linked(self, node: int) -> str:
        variant, root = self._variant, self._forest.root(node)
        name, top = map(self._recording.name, (node, root))
        roots = list(map(self._forest.root, self._elements))
        if root not in roots:
            return f"{name} is in neither of the two sets."
        if node != root and not variant.is_quick_find:
            return f"A link changes only a root’s pointer, and {name} lies under root {top}."
        loser = "first" if variant.puts_first_under else "second"
        if variant.is_quick_find:
            return f"The {loser} set takes the other’s name, so {name} keeps its own."
        if not variant.is_weighted:
            return f"Nothing is weighed: the {loser} root always goes under. {name} stays a root."
        other = roots[roots[0] == node]
        ours, theirs = (self._recording.weight(each, variant.union) for each in (node, other))
        if ours == theirs:
            return f"Both have {variant.union} {ours}, and on a tie the {loser} root goes under."
        return (
            f"{name} has the greater {variant.union}, {ours} against {theirs}, so it stays a root."
        )
