"""The average cost of a union, against counts that are made in other ways."""

from itertools import product

import pytest

from tests.unionfind.model import Model
from unionmaze.common.jobs import finish
from unionmaze.unionfind.growth import SIZES, average_cost, trials
from unionmaze.unionfind.variants import COMPRESSIONS, NOTATIONS, Variant


@pytest.mark.parametrize("rules", list(product(["size", "rank", "none"], COMPRESSIONS, NOTATIONS)))
def test_the_hops_are_the_model_s(rules):
    hops = 0
    for pairs in trials(10):
        model = Model(10, *rules)
        for pair in pairs:
            model.union(*pair)
        hops += model.hops
    assert finish(average_cost(Variant(*rules), 10)) == hops / 6000


@pytest.mark.parametrize("textbook", NOTATIONS)
def test_quick_find_pays_for_the_entries_that_its_links_really_read(textbook):
    class Counting(list):
        reads = 0

        def __getitem__(self, slot):
            self.reads += 1
            return super().__getitem__(slot)

    variant, cost = Variant("quick-find", "off", textbook), 0
    for pairs in trials(30):
        sets, model = variant.make(30), Model(30, *variant)
        sets.id = Counting(sets.id)
        for pair in pairs:
            sets.union(*pair)
            model.union(*pair)
        cost += model.hops + sets.id.reads - model.finds  # Each find reads one entry.
    assert finish(average_cost(variant, 30)) == cost / 6000


@pytest.mark.parametrize("n", SIZES)
def test_the_operations_are_as_the_chart_says(n):
    lists = list(trials(n))
    assert {len(pairs) for pairs in lists} == {2 * n}
    assert len(lists) * 2 * n == 6000
    assert lists == list(trials(n))
