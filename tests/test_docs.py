"""What the docs say can be done, can be."""

import re
from pathlib import Path

import pytest

from tests.app.driver import Page

DOCS = Path(__file__).parents[1] / "docs"
LESSON = dict(re.findall(r"^\[(\w+)\]: (.*)$", (DOCS / "union-find.md").read_text(), re.MULTILINE))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("start", "a set of its own"),
        ("merge", "(size 2) goes under root 0 (size 2)"),
        ("size", "(size 2) goes under root 16 (size 5)"),
        ("refused", "both have root 16"),
        ("climb", "find(10) climbs 10 → 9 → 16 → 0"),
        ("compression", "cells 10 and 9 now point"),
    ],
)
def test_the_lesson_opens_at_the_step_that_it_describes(name, words):
    assert words in Page(LESSON[name]).caption


def test_the_lessons_rank_is_above_its_height():
    forest = Page(LESSON["rank"]).view["forest"]
    (rank,) = (node["weight"] for node in forest["nodes"] if node["weight"])
    assert int(rank) > int(forest["counts"][3])
