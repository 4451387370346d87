"""What the tour says can be seen, can be."""

import html
import re
from pathlib import Path

import pytest

from tests.page.driver import Page

INDEX = (Path(__file__).parents[2] / "index.html").read_text(encoding="utf-8")
TOUR = {
    title: html.unescape(link) for link, title in re.findall(r'href="#(v=.*?)".*?>(.*?)</a>', INDEX)
}


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        ("Before the first wall", "a set of its own"),
        ("Two sets merge", "(size 2) goes under root 0 (size 2)"),
        ("Union by size", "(size 2) goes under root 16 (size 5)"),
        ("A wall is refused", "both have root 16"),
        ("A long climb", "find(10) climbs 10 → 9 → 16 → 0"),
        ("Path compression", "cells 10 and 9 now point"),
        ("Build one by hand", "Cells 6 and 7 are in different sets"),
        ("A minimum spanning tree", "C–E is refused"),
    ],
)
def test_a_stop_opens_at_the_step_that_it_describes(stop, words):
    assert words in Page(TOUR[stop]).caption


def test_the_wall_that_the_tour_asks_for_is_refused():
    page = Page(TOUR["Build one by hand"])
    page.click((0.5, 0))
    assert "the wall stays" in page.caption


def test_the_rank_is_above_the_height():
    page = Page(TOUR["Rank is not height"])
    assert [node["weight"] for node in page.pane["nodes"] if node["weight"]] == ["3"]
    assert page.counts["Tallest tree"] == "1"


def test_weighing_cuts_the_cost_of_the_worst_chain():
    panes = Page(TOUR["The worst chain"]).view["panes"]
    assert [dict(pane["counts"])["Tallest tree"] for pane in panes] == ["7", "1"]


def test_the_grid_percolates_and_has_backwash():
    assert "It percolates. Backwash makes" in Page(TOUR["Percolation"]).status
