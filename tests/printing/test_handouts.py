"""Steps, slides and quizzes, from the page and from the command."""

import json
import re
from itertools import product
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from tests.page.driver import Page
from tests.unionfind.model import Model
from unionmaze.cli.commands import main

TINY = "10\n4 3\n3 8\n6 5\n9 4\n2 1\n8 9\n5 0\n7 2\n6 1\n1 0\n6 7\n"
COMPRESSION = "rows=4&columns=6&seed=9&panel=inside&step=85"


@pytest.fixture
def tiny(tmp_path):
    (tmp_path / "tiny.txt").write_text(TINY)
    return str(tmp_path / "tiny.txt")


def texts_of(pdf):
    return [
        " ".join(page.get_textpage().get_text_range().split())
        for page in pypdfium2.PdfDocument(pdf)
    ]


def labels_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall("{*}text")]


def test_a_step_is_exported_as_it_is_shown():
    page = Page(COMPRESSION)
    shown = page.link, page.layers, page.pane
    page.do("export-step", kind="svg")
    svg = page.effects[-1]["content"]
    labels = labels_of(svg)
    assert page.caption in " ".join(labels)
    assert " ".join(map(str, range(24))) in " ".join(labels)  # The cells' numbers.
    assert labels[-48:] == [str(each) for pair in enumerate(page.array) for each in pair]
    colours = {each["ink"]: each["light"] for each in page.view["palette"]["colours"]}
    assert all(f'fill="{colours[ink]}"'.encode() in svg for ink in set(page.buffers["floors"]))
    assert (page.link, page.layers, page.pane) == shown


@pytest.mark.parametrize(
    "link",
    [
        COMPRESSION,
        "rows=5&shape=circle&mask=ring&algorithm=wilson&panel=inside",
        "rows=4&columns=4&solver=astar&step=3",
        "view=sandbox&ops=0-1,2-3,1-3,f3&versus=quick-find,off",
    ],
)
def test_slides_have_a_page_for_each_step_with_its_caption(link):
    page = Page(link)
    page.do("slides", first="2", last="7")
    texts = texts_of(page.effects[-1]["content"])
    assert len(texts) == 6
    for step, text in enumerate(texts, 2):
        page.do("seek", step=step)
        assert f"Step {step} of {page.length}" in text
        assert page.caption.replace("→", "->")[:40] in text


@pytest.mark.parametrize(
    ("first", "last", "cause"),
    [("5", "4", "To step must be"), ("x", "4", "From step must be"), ("0", "300", "200 slides")],
)
def test_a_bad_range_is_refused(first, last, cause):
    page = Page()
    page.do("slides", first=first, last=last)
    assert (cause in page.problem, page.effects) == (True, [])


def test_sets_prints_the_array_in_the_textbooks_notation(tiny, capsys):
    assert main(["sets", tiny, "--compress", "off", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "array": [6, 2, 6, 4, 4, 6, 6, 2, 4, 4],
        "sets": 2,
    }
    main(["sets", tiny, "--compress", "off", "--textbook", "weiss"])
    assert capsys.readouterr().out == "6 2 6 4 -4 6 -6 2 4 4\n"


def test_sets_draws_what_the_page_draws(tiny, tmp_path):
    page = Page("view=sandbox")
    page.do("open", name="tiny.txt", payload=TINY.encode())
    page.do("seek", step=36)
    page.do("export-step", kind="svg")
    for name, steps in ("a.svg", "36"), ("a.png", "36"), ("a.pdf", "30-36"):
        assert main(["sets", tiny, "--step", steps, "-o", str(tmp_path / name)]) == 0
    assert (tmp_path / "a.svg").read_bytes() == page.effects[-1]["content"]
    assert page.caption in texts_of(tmp_path / "a.pdf")[6]
    caption = Image.open(tmp_path / "a.png").convert("L").crop((60, 40, 900, 100))
    assert caption.getextrema()[0] < 80


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("3\n0 1\n1 3\n", [], "Line 3: there is no element 3"),
        ("", [], "no operations"),
        ("2\n0 1\n", ["--step", "6"], "from 0 to 5"),
        ("2\n0 1\n", ["--step", "1-2"], "needs -o FILE.pdf"),
        ("2\n0 1\n", ["-o", "forest.txt"], "must end in"),
    ],
)
def test_sets_refuses_bad_input(content, flags, cause, tmp_path, capsys):
    (tmp_path / "ops").write_text(content)
    assert main(["sets", str(tmp_path / "ops"), *flags]) == 2
    assert cause in capsys.readouterr().err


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
