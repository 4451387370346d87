"""A quiz as a file: its questions, its answer key or both, as text or on pages."""

from collections.abc import Iterator, Sequence

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.core.grids import Point
from unionmaze.drawing.figure import Figure
from unionmaze.drawing.page_drawing import RULE, SOFT, PageDrawing
from unionmaze.printing.handouts.files import pdf_file
from unionmaze.printing.handouts.quiz_drawing import MARGIN, TEXT, QuizPage
from unionmaze.printing.options import PAPERS
from unionmaze.unionfind.quiz.kinds import Quiz

FORMS = "pdf", "txt"
BOTH = QUESTIONS, KEY = "questions", "key"
TITLES = {QUESTIONS: "Union-find quiz", KEY: "Answer key"}


def quiz_file(quiz: Quiz, parts: Sequence[str], form: str, paper: str) -> Job[bytes]:
    # The seed gives the answers to anyone who has this program, so it goes only with the key.
    seed = f"Seed {quiz.seed}" if KEY in parts else ""
    if one_of("format", form, FORMS) == "txt":
        paragraphs = [each for part in parts for each in _paragraphs(quiz, part)]
        return ("\n\n".join([*paragraphs, seed]).rstrip() + "\n").encode()
    size, pages = PAPERS[one_of("paper", paper, PAPERS)], []
    for part in parts:
        for page in _pages(quiz, part, size, seed):
            pages.append(page)
            yield 1
    return (yield from pdf_file(pages))


def _paragraphs(quiz: Quiz, part: str) -> Iterator[str]:
    """Each question has its task with it, so that it can be pasted into another paper."""
    yield TITLES[part]
    for number, _, task, question in quiz.items:
        lines = [question.answer] if part == KEY else [task, *question.given]
        yield "\n".join([f"Question {number}", *lines])


def _pages(quiz: Quiz, part: str, size: Point, foot: str) -> Iterator[Figure]:
    """Each page takes as many questions as fit, so a deep tree gets the room that it needs."""
    sheet = _new_sheet(quiz, part, size, foot)
    for item in quiz.items:
        trial = sheet.scrap()
        trial.add(item)
        if sheet.task and trial.top > size[1] - MARGIN:
            yield sheet.page.figure()
            sheet = _new_sheet(quiz, part, size, foot)
        sheet.add(item)
    yield sheet.page.figure()


def _new_sheet(quiz: Quiz, part: str, size: Point, foot: str) -> QuizPage:
    page, right = PageDrawing(size), size[0] - MARGIN
    page.label(TITLES[part], (MARGIN, MARGIN + 8), 18, style="bold")
    if part == QUESTIONS:
        page.label("Name", (right - size[0] / 3 - 35, MARGIN + 10), TEXT)
        page.stroke([(right - size[0] / 3, MARGIN + 16), (right, MARGIN + 16)], RULE, 0.75)
    if foot:
        page.label(foot, (MARGIN, size[1] - MARGIN + 14), TEXT - 2, SOFT)
    return QuizPage(page, right - MARGIN, MARGIN + 26, quiz.variant, is_key=part == KEY)
