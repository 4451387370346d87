"""The watcher finds the parents however a class keeps them, and leaves the class working."""

import pytest

from unionmaze.unionfind.watcher import NO_NUMBER, Watcher

N = 4


class Plain:
    def __init__(self):
        self.up = list(range(N))

    def find(self, x):
        while self.up[x] not in (x, None):
            x = self.up[x]
        return x

    def union(self, a, b):
        self.up[b] = a


class InADict(Plain):
    def __init__(self):
        self.up = dict.fromkeys(range(N))


class OneTooMany(Plain):
    def __init__(self):
        self.up = list(range(N + 1))


class Shared(Plain):
    def __init__(self):
        self.up = self.alias = list(range(N))

    def union(self, a, b):
        self.alias[b] = a


class BySlice(Plain):
    def union(self, a, b):
        self.up[b : b + 1] = [a]


class FromTheEnd(Plain):
    def union(self, a, b):
        self.up[b - N] = a


class Replaced(Plain):
    def union(self, a, b):
        self.up = [a if x == b else each for x, each in enumerate(self.up)]


class Decoy(Plain):
    def __init__(self):
        self.items = list(range(N))
        super().__init__()


class Slotted:
    __slots__ = ("up",)
    __init__, find, union = Plain.__init__, Plain.find, Plain.union


@pytest.mark.parametrize("kind", [Plain, Slotted, *Plain.__subclasses__()])
def test_each_link_is_one_write_to_the_parents(kind):
    sets = kind()
    watcher = Watcher(sets, N, lambda: 7)
    for a, b, written in (0, 1, 1), (2, 3, 3), (1, 3, 2):
        old = -1 if kind is InADict else written
        first, second, link = watcher.perform((a, b))
        assert (first, second) == ([], [])
        assert [write for write in link if write[0] == "up"] == [
            ("up", written, old, sets.find(a), 7)
        ]
    assert watcher.parent_name == "up"
    assert {sets.find(x) for x in range(N)} == {0}


def test_an_entry_that_is_no_number_has_a_stand_in():
    sets = Plain()
    watcher = Watcher(sets, N)
    sets.up[0], sets.up[1], sets.up[2], sets.up[3] = "a", 10**5000, None, 3
    assert [new for *_, new, _ in watcher.writes()] == [NO_NUMBER, NO_NUMBER, -1]


@pytest.mark.parametrize(("only_parents", "names"), [(False, ["up", "size"]), (True, ["up"])])
def test_sizes_are_watched_unless_only_the_parents_are_wanted(only_parents, names):
    sets = Plain()
    sets.size = [1] * N
    assert list(Watcher(sets, N, only_parents=only_parents).arrays_at_first) == names
