"""The watcher and the recording, against a model."""

import inspect
import random
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.unionfind.model import Model
from unionmaze import DisjointSet
from unionmaze.common.jobs import finish
from unionmaze.unionfind import race, textbook
from unionmaze.unionfind.captions import describe
from unionmaze.unionfind.listing import Listing
from unionmaze.unionfind.recording import Moment, Part, Recording
from unionmaze.unionfind.variants import COMPRESSIONS, NOTATIONS, UNIONS, Variant
from unionmaze.unionfind.watcher import Watcher

N = 16
VARIANTS = [Variant(*choices) for choices in product(UNIONS, COMPRESSIONS, NOTATIONS)]
elements = st.integers(0, N - 1)
operations = st.lists(st.tuples(elements, elements) | st.tuples(elements), min_size=25, max_size=50)
PAIRS = [(a, a + gap) for gap in (1, 2, 4, 8) for a in range(0, N, 2 * gap)]


def walk(recording):
    """Goes to each step in turn, and gives its moment."""
    finish(recording.record())
    for step in range(recording.steps_before(len(recording.operations)) + 1):
        moment = recording.moment_of(step)
        assert recording.step_of(moment) == step
        finish(recording.seek(moment))
        yield moment


def writing_line():
    """For a Watcher: the line that is writing to a watched list."""
    return inspect.currentframe().f_back.f_back.f_lineno


def look(recording):
    forest, moment = recording.forest, recording.moment
    counts = [forest.set_count, recording.finds(moment), recording.hops(moment), forest.tallest]
    return list(recording.arrays[recording.parent_name]), list(forest.size), counts


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
@settings(max_examples=4)
@given(operations)
def test_the_forest_and_its_counters_after_every_operation(variant, operations):
    recording, model = Recording.of(variant.make, N, operations), Model(N, *variant)
    said_hops, looks = 0, {}
    for moment in walk(recording):
        looks[moment] = look(recording)
        if moment.part in (Part.FIND_A, Part.FIND_B):
            said = re.search(r"(\d+) hop", describe(recording, variant, "cell"))
            said_hops += int(said[1]) if said else 0
        if moment.part and moment.part == recording.parts(moment.operation)[-1]:
            model.perform(operations[moment.operation])
            assert looks[moment] == (model.array(), [*map(model.size, range(N))], model.counts())
    assert said_hops == model.hops or variant.is_quick_find

    for moment in random.Random(0).sample(list(looks), 10):
        finish(recording.seek(moment))
        assert look(recording) == looks[moment]


@pytest.mark.parametrize("variant", [each for each in VARIANTS if each.union == "rank"], ids=str)
def test_a_rank_grows_by_one_on_a_tie_and_is_told_as_it_was(variant):
    recording = Recording.of(variant.make, N, PAIRS)
    links = [
        describe(recording, variant, "cell") for each in walk(recording) if each.part == Part.LINK
    ]
    assert re.findall(r"rank (\d)", links[-1]) == ["3", "3"]
    assert recording.weight(recording.forest.root(0), "rank") == 4


class Recursive:
    """As a student might write it: other names, a recursive find, and a list that is no parent."""

    def __init__(self, n):
        self.height = [1] * n
        self.up = [-1] * n

    def find(self, item):
        if self.up[item] < 0:
            return item
        self.up[item] = self.find(self.up[item])
        return self.up[item]

    def union(self, one, other):
        one, other = self.find(one), self.find(other)
        if one != other:
            self.up[other] = one


@pytest.mark.parametrize(
    ("make", "rules"),
    [
        (Recursive, ("none", "on", "weiss")),
        (DisjointSet, ("size", "on")),
        (lambda n: DisjointSet(n, "rank", False), ("rank", "off")),
    ],
)
@settings(max_examples=10)
@given(operations)
def test_any_class_can_be_watched(make, rules, operations):
    recording, model = Recording.of(make, N, operations), Model(N, *rules)
    same_steps = Recording.of(Variant(*rules).make, N, operations)
    assert list(walk(recording)) == list(walk(same_steps))
    for operation in operations:
        model.perform(operation)
    assert look(recording)[::2] == (model.array(), model.counts())


def test_each_write_comes_with_its_stage_and_its_line():
    watcher = Watcher(Recursive(3), 3, writing_line)
    *_, link = watcher.perform((1, 0))
    watcher.perform((2, 1))
    compression, *others = watcher.perform((0,))
    lines, first = inspect.getsourcelines(Recursive)
    writes = [(*write, lines[line - first].split()[0]) for *write, line in link + compression]
    assert writes == [("up", 0, -1, 1, "self.up[other]"), ("up", 0, 1, 2, "self.up[item]")]
    assert others == [[], []]

    recording = Recording.of(Recursive, 3, [(1, 0), (2, 1), (0,)])
    finish(recording.seek(Moment(2, Part.COMPRESS_A)))
    assert recording.arrays["up"] == [2, 2, -1]


def test_nothing_is_recorded_until_it_is_needed():
    recording = Recording.of(Variant().make, N, PAIRS)
    finish(recording.seek(Moment(2, Part.PICK)))
    assert recording.recorded == 3


@pytest.mark.parametrize(("n", "is_logarithmic"), [(8, False), (400, True)])
def test_the_chart_rises_with_the_cost(n, is_logarithmic):
    chain = [(element, 0) for element in range(1, n)]
    variants = Variant(), Variant("none", "off")
    recordings = [Recording.of(variant.make, n, chain) for variant in variants]
    while race.advance(recordings):
        pass
    (fast, slow), ticks, scale = race.chart(recordings)
    assert scale is is_logarithmic
    assert (slow[0], slow[-1]) == ((0, 0), (1, 1))
    assert 0 < fast[-1][1] < 1
    assert slow == sorted(slow, key=lambda point: point[1])
    assert sorted(ticks) == sorted(ticks, key=lambda tick: tick[1])
    assert recordings[1].hops(Moment(n - 1)) == (n - 1) * (n - 2) // 2


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_lit_line_is_the_one_that_does_the_work(variant):
    recording, listing = (
        Recording.of(variant.make, N, [*PAIRS, (15, 3), (7,), (0,)]),
        Listing(variant),
    )
    start_of_find = next(n for n, line in enumerate(listing.lines) if line.startswith("def find"))
    source = inspect.getsource(variant.kind.union) + inspect.getsource(variant.kind.find)
    assert [line.strip() for line in source.splitlines()] == [
        each.strip() for each in listing.lines
    ]
    for moment in list(walk(recording))[1:]:
        finish(recording.seek(moment))
        number = listing.running(recording)
        line = listing.lines[number].strip()
        assert (number > start_of_find) == (moment.part not in (Part.PICK, Part.LINK))
        is_a_write = bool(re.match(r"self\.(parent|id)\[\w+\] = ", line))
        assert is_a_write == bool(recording.moved_pointers(moment)), line


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_lit_line_is_the_one_that_was_seen_to_move_the_pointer(variant):
    operations, listing = [*PAIRS, (15, 3), (7,)], Listing(variant)
    watcher = Watcher(variant.make(N), N, writing_line)
    stream = map(watcher.perform, operations)
    recording = Recording(watcher.arrays_at_first, watcher.parent_name, operations, stream)
    source = inspect.getsource(textbook).splitlines()
    for moment in walk(recording):
        moved = recording.moved_pointers(moment)
        lines = [line for _, slot, *_, line in recording.writes(moment) if slot in moved]
        if moved:
            assert listing.lines[listing.running(recording)].strip() == source[lines[0] - 1].strip()
