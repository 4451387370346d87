import re
from itertools import product

import pytest

from tests.page.driver import Page
from tests.printing.handouts.test_slides import texts_of
from tests.unionfind.model import Model
from unionmaze.cli.commands import main


@pytest.mark.parametrize(
    ("textbook", "union", "compress"),
    [
        *product(["weiss", "clrs"], ["size", "rank"], ["on", "halving", "off"]),
        *product(["sedgewick"], ["none", "quick-find"], ["on"]),
    ],
)
def test_every_question_needs_a_tie_and_a_compression(textbook, union, compress, tmp_path):
    flags = f"--count 6 --seed 3 --textbook {textbook} --union {union} --compress {compress}"
    assert main(["quiz", *flags.split(), "-o", str(tmp_path / "quiz.pdf")]) == 0
    texts = texts_of(tmp_path / "quiz.pdf")
    questions, answers = (
        re.split(r"Question \d", " ".join(half))[1:] for half in (texts[:2], texts[2:])
    )
    assert len(set(questions)) == len(answers) == 6
    for question, answer in zip(questions, answers, strict=True):
        calls = re.findall(r"(?:union|find)\(([\d, ]+)\)", question)
        model, has_tie, has_compression = Model(10, union, compress, textbook), False, False
        for operation in (tuple(map(int, call.split(","))) for call in calls):
            roots = {model.ancestors(each)[-1] for each in operation}
            weights = {model.rank[each] if union == "rank" else model.size(each) for each in roots}
            has_tie |= (len(roots), len(weights)) == (2, 1) and model.size(min(roots)) > 1
            has_compression |= any(len(model.ancestors(each)) > 2 for each in operation)
            model.perform(operation)
        assert has_tie
        assert has_compression or compress == "off" or union == "quick-find"
        key = "".join(f"{each}{entry}" for each, entry in enumerate(model.array()))
        assert key in answer.replace("−", "-").replace(" ", "")


def test_a_seed_gives_the_same_quiz_in_the_page_and_from_the_command(tmp_path):
    page = Page("view=sandbox&union=rank")
    for seed in "01":
        page.do("quiz", count="2", seed=seed, paper="a4")
    main(["quiz", "--count", "2", "--seed", "0", "--union", "rank", "-o", str(tmp_path / "q.pdf")])
    zero, one = (texts_of(effect["content"]) for effect in page.effects)
    assert texts_of(tmp_path / "q.pdf") == zero != one
