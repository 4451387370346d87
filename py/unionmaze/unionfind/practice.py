"""Predict, then see: asks which pointer a step will change, and explains a wrong answer."""

from unionmaze.unionfind.recording import Moment, Part, Recording
from unionmaze.unionfind.variants import Variant


class Question:
    """Asks which pointer the step at a moment moves. The recording must stand just before it."""

    def __init__(self, recording: Recording, variant: Variant, moment: Moment) -> None:
        self._recording, self._forest, self._variant = recording, recording.forest, variant
        self._elements = recording.operations[moment.operation]
        self._part = moment.part
        self.answers = recording.moved_pointers(moment)

    @property
    def text(self) -> str:
        if self._part != Part.LINK:
            how = "halved" if self._variant.compress == "halving" else "compressed"
            return f"The path from {self._climber} is {how} next. Click one whose pointer changes."
        if self._variant.is_quick_find:
            return "The two sets merge next. Click one whose entry changes."
        return "The two trees are linked next. Click the one whose pointer changes."

    def why_not(self, node: int) -> str:
        return self._why_not_linked(node) if self._part == Part.LINK else self._why_not_moved(node)

    @property
    def _climber(self) -> int:
        return self._elements[self._part == Part.COMPRESS_B]

    def _why_not_moved(self, node: int) -> str:
        *under, root = self._forest.path(self._climber)
        if node == root:
            return f"{node} is the root, and a find never moves a root."
        if node not in under:
            return f"{node} is not on the path from {self._climber} up to {root}."
        if node == under[-1]:
            return f"{node} points at the root already."
        return f"Halving moves every second pointer from {self._climber} up, and skips {node}."

    def _why_not_linked(self, node: int) -> str:
        variant, root = self._variant, self._forest.root(node)
        roots = list(map(self._forest.root, self._elements))
        if root not in roots:
            return f"{node} is in neither of the two sets."
        if node != root and not variant.is_quick_find:
            return f"A link changes only a root’s pointer, and {node} lies under root {root}."
        loser = "first" if variant.puts_first_under else "second"
        if variant.is_quick_find:
            return f"The {loser} set takes the other’s name, so {node} keeps its own."
        if not variant.is_weighted:
            return f"Nothing is weighed: the {loser} root always goes under. {node} stays a root."
        other = roots[roots[0] == node]
        ours, theirs = (self._recording.weight(each, variant.union) for each in (node, other))
        if ours == theirs:
            return f"Both have {variant.union} {ours}, and on a tie the {loser} root goes under."
        return (
            f"{node} has the greater {variant.union}, {ours} against {theirs}, so it stays a root."
        )
