"""Seeded questions that cannot be answered without knowing the variant's rules."""

from typing import NamedTuple

from unionmaze.common.chance import Chance
from unionmaze.common.jobs import finish
from unionmaze.unionfind.recording import Moment, Part, Recording
from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation

ELEMENTS = 10
UNIONS, FINDS = 8, 2
LATE_PLACES = 3  # A find comes in one of the last few places, when there is something to climb.
MOST_QUESTIONS = 100


class QuizQuestion(NamedTuple):
    """Operations to be done on paper, and the forest that they leave."""

    operations: list[Operation]
    answer: Recording  # At its end.


def make_question(variant: Variant, chance: Chance) -> QuizQuestion:
    """A question with a compression, and a tie between two trees that are not lone elements."""
    while True:
        operations = _random_operations(chance)
        recording = Recording.of(variant.make, ELEMENTS, operations)
        has_tie = has_compression = False
        for number, operation in enumerate(operations):
            finish(recording.seek(Moment(number)))
            has_tie |= _is_tie(recording, variant, operation)
            finish(recording.record(number + 1))
            has_compression |= bool({Part.COMPRESS_A, Part.COMPRESS_B} & {*recording.parts(number)})
        finish(recording.seek(Moment(len(operations))))
        is_telling = has_tie and (has_compression or not variant.compresses)
        if is_telling and recording.forest.set_count <= ELEMENTS - UNIONS + 1:
            return QuizQuestion(operations, recording)


def _random_operations(chance: Chance) -> list[Operation]:
    pairs: dict[frozenset[int], Operation] = {}
    while len(pairs) < UNIONS:
        a, b = chance.below(ELEMENTS), chance.below(ELEMENTS)
        if a != b:
            pairs.setdefault(frozenset((a, b)), (a, b))
    operations = list(pairs.values())
    for _ in range(FINDS):
        operations.insert(len(operations) - chance.below(LATE_PLACES), (chance.below(ELEMENTS),))
    return operations


def _is_tie(recording: Recording, variant: Variant, operation: Operation) -> bool:
    forest = recording.forest
    roots = set(map(forest.root, operation))
    weights = {recording.weight(root, variant.union) for root in roots}
    return len(roots) == 2 and len(weights) == 1 and forest.size[min(roots)] > 1
