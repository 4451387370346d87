"""The kinds of question, and a quiz made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from unionmaze.common.chance import LARGEST_SEED, Chance
from unionmaze.common.errors import MazeError, one_of, whole_number
from unionmaze.common.jobs import Job
from unionmaze.unionfind.quiz import height, mst, possible, trace
from unionmaze.unionfind.quiz.question import Question
from unionmaze.unionfind.variants import Variant

MOST_QUESTIONS = 100

# For each kind, what says its task and its rules, and what makes one question.
KINDS = {
    "trace": (trace.task, trace.ask),
    "possible": (possible.task, possible.ask),
    "height": (height.task, height.ask),
    "mst": (mst.task, mst.ask),
}


class Item(NamedTuple):
    number: int
    kind: str
    task: str
    question: Question


class Quiz(NamedTuple):
    variant: Variant
    seed: int
    items: list[Item]


def make_quiz(variant: Variant, kinds: Sequence[str], count: object, seed: object) -> Job[Quiz]:
    """The kinds share the questions evenly. Each kind's stay together, under one task."""
    kinds = [one_of("kind", kind, KINDS) for kind in dict.fromkeys(kinds)]
    if not kinds:
        raise MazeError("Choose at least one kind of question.")
    why = "at least one of each kind" if kinds[1:] else ""
    total = whole_number("questions", count, len(kinds), MOST_QUESTIONS, why)
    quiz = Quiz(variant, whole_number("seed", seed, 0, LARGEST_SEED), [])
    chance = Chance(quiz.seed)
    while (done := len(quiz.items)) < total:
        kind = kinds[done * len(kinds) // total]
        task, ask = KINDS[kind]
        question = ask(variant, chance)
        if all(question.given != item.question.given for item in quiz.items):
            quiz.items.append(Item(done + 1, kind, task(variant), question))
        yield done / total
    return quiz
