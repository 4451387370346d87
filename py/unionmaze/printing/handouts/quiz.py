"""A quiz on paper: its questions, and then the answer key."""

from unionmaze.common.chance import LARGEST_SEED, Chance
from unionmaze.common.errors import one_of, whole_number
from unionmaze.common.jobs import Job, batches
from unionmaze.common.wording import sentences
from unionmaze.drawing.figure import Figure
from unionmaze.drawing.page_drawing import RULE, SOFT, PageDrawing, Rect
from unionmaze.printing.handouts.trees import draw_array, draw_trees
from unionmaze.printing.options import PAPERS
from unionmaze.unionfind.diagram import Box
from unionmaze.unionfind.operations import as_call
from unionmaze.unionfind.pane import pane_of
from unionmaze.unionfind.quiz import ELEMENTS, MOST_QUESTIONS, QuizQuestion, make_question
from unionmaze.unionfind.variants import Variant

MARGIN, HEAD = 46, 104
TEXT = 11
QUESTIONS_A_PAGE = 3
OPERATIONS_WIDTH, ARRAY_HEIGHT = 110, 44


def rules_of(variant: Variant) -> str:
    """All that a student must be told, for there to be one right answer."""
    loser, winner = ("first", "second") if variant.puts_first_under else ("second", "first")
    goes_under = f"the {loser} root goes under the {winner}"
    if variant.is_quick_find:
        link = f"The {loser} element’s set takes the name of the {winner}’s."
    else:
        link = f"On a tie {goes_under}." if variant.is_weighted else f"{goes_under.capitalize()}."
    entry = {"size": "minus its size", "rank": "−1 minus its rank"}.get(variant.union, "−1")
    root = entry if variant.textbook == "weiss" else "its own number"
    halving = "Halving points every second element of a path, from the first, at its grandparent."
    return sentences(
        f"{variant.name}. The elements 0 to {ELEMENTS - 1} each start alone.",
        f"A union does a find on its first element, then on its second. {link}",
        halving if variant.compresses and variant.compress == "halving" else "",
        f"A root’s entry is {root}.",
    )


def quiz_pages(variant: Variant, count: object, seed: object, paper: str) -> Job[list[Figure]]:
    total = whole_number("questions", count, 1, MOST_QUESTIONS)
    chance = Chance(whole_number("seed", seed, 0, LARGEST_SEED))
    size = PAPERS[one_of("paper", paper, PAPERS)]
    questions = []
    for number in range(1, total + 1):
        questions.append((number, make_question(variant, chance)))
        yield number / total

    width, height = size[0] - 2 * MARGIN, (size[1] - 2 * MARGIN - HEAD) / QUESTIONS_A_PAGE
    pages = []
    for is_key in False, True:
        for batch in batches(questions, QUESTIONS_A_PAGE):
            page = PageDrawing(size)
            title = "Answer key" if is_key else "Union-find quiz"
            page.label(title, (MARGIN, MARGIN + 8), 18, style="bold")
            if not is_key:
                page.label("Name", (size[0] - MARGIN - 200, MARGIN + 10), TEXT)
                page.stroke([(size[0] - MARGIN - x, MARGIN + 16) for x in (165, 0)], RULE, 0.75)
            task = "" if is_key else "Draw the forest and the array after these operations. "
            page.paragraph(task + rules_of(variant), Rect(MARGIN, MARGIN + 28, width, HEAD), TEXT)
            page.label(f"Seed {seed}", (MARGIN, size[1] - MARGIN + 14), TEXT - 2, SOFT)
            for slot, (number, question) in enumerate(batch):
                area = Rect(MARGIN, MARGIN + HEAD + slot * height, width, height)
                _draw_question(page, area, number, question, variant, is_key)
            pages.append(page.figure())
            yield 1
    return pages


def _draw_question(
    page: PageDrawing,
    area: Rect,
    number: int,
    question: QuizQuestion,
    variant: Variant,
    is_key: bool,
) -> None:
    left, top, width, height = area
    page.stroke([(left, top), (left + width, top)], RULE, 0.75)
    page.label(f"Question {number}", (left, top + 16), TEXT + 1, style="bold")
    for line, operation in enumerate(question.operations):
        page.label(as_call(operation), (left, top + 38 + 15 * line), TEXT, style="mono")

    left, width = left + OPERATIONS_WIDTH, width - OPERATIONS_WIDTH
    trees = Rect(left, top + 4, width, height - ARRAY_HEIGHT - 8)
    pane = pane_of(question.answer, variant, Box(width, trees.height, TEXT - 5), lambda _: 0)
    if is_key:
        draw_trees(page, pane, trees)
    array = Rect(left, top + height - ARRAY_HEIGHT - 4, width, ARRAY_HEIGHT)
    draw_array(page, pane["array"], array, TEXT, is_blank=not is_key)
