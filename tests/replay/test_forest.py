"""The recorded forest, against a slow and simple union-find that shares no code with it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.oracle import seeds
from unionmaze.board import Board
from unionmaze.jobs import finish
from unionmaze.replay.captions import caption
from unionmaze.replay.making import record_making
from unionmaze.replay.race import VARIANTS, Race
from unionmaze.settings import Settings
from unionmaze.steps import WALL_ACTS, Act


class Model:
    def __init__(self, size, union_by, compress):
        self.parent, self.rank = list(range(size)), [0] * size
        self.union_by, self.compress = union_by, compress
        self.finds = self.hops = 0

    def ancestors(self, node):
        return [node] if self.parent[node] == node else [node, *self.ancestors(self.parent[node])]

    def find(self, node):
        *under, root = self.ancestors(node)
        self.finds += 1
        self.hops += len(under)
        for each in under if self.compress else ():
            self.parent[each] = root
        return root

    def size(self, node):
        return sum(node in self.ancestors(each) for each in range(len(self.parent)))

    def union(self, a, b):
        measure = {"size": self.size, "rank": self.rank.__getitem__, "none": lambda _: 0}
        roots = self.find(a), self.find(b)
        top, under = sorted(roots, key=measure[self.union_by], reverse=True)
        if top != under:
            self.parent[under] = top
            self.rank[top] = max(self.rank[top], self.rank[under] + 1)

    def counts(self):
        paths = list(map(self.ancestors, range(len(self.parent))))
        return [len({path[-1] for path in paths}), self.finds, self.hops, max(map(len, paths)) - 1]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@settings(max_examples=10)
@given(seeds, st.sampled_from(["perfect", "cycles"]))
def test_the_forest_and_its_counters_after_every_wall(variant, seed, policy):
    board = finish(Board(Settings(6, 7, seed=seed, policy=policy)).carve())
    recording = finish(record_making(board, variant))
    forest, model, hops = recording.forest, Model(42, *variant), [0]
    said_hops = 0
    for number in range(recording.timeline.length + 1):
        recording.timeline.seek(number)
        act, a, b = recording.step(number)
        if act in (Act.FIND_A, Act.FIND_B):
            said = re.search(r"(\d+) hop", caption(recording, number))
            said_hops += int(said[1]) if said else 0
        if act in WALL_ACTS:
            model.union(a, b)
            hops.append(model.hops)
            assert forest.parent.values == model.parent
            assert forest.counts.values == model.counts()
            assert forest.subtree_size.values == list(map(model.size, range(42)))
    assert said_hops == model.hops

    race = Race(recording)
    while not race.is_over:
        race.advance()
    assert list(race.hops[variant]) == hops
