"""Works out how a learner's disjoint set is made and called, whatever its names or language."""

import re
from collections.abc import Hashable, Iterator, Mapping
from itertools import product
from typing import Literal, NamedTuple

from unionmaze.common.errors import quoted
from unionmaze.marking.faults import CrashError, not_run
from unionmaze.marking.languages.submission import Argument, ClassOutline, MethodOutline, Submission

USUAL_CLASS = "DisjointSet"
MOST_LISTED = 5
# For each method, patterns for its name in small letters with no underscores. The likeliest first.
FINDS = (
    *("find", "find(set|root|parent|leader)", "(get)?(root|leader|rep.*)", "find(?!size).*"),
    ".*(find|root|leader|ancestor|parent)(?<!isroot)(of)?|get",
)
UNIONS = (
    "union",
    "(set)?union(sets?)?|unite|unify|merge|join|connect",
    ".*union.*",
    "(merge|join|unite|connect)(?!ed).*|link.*",
)
ADDERS = ("(make|create|add|insert|new|init\\w*)(sets?|elements?|node)?",)
OF_PERCOLATION = "open", "isopen", "isfull", "percolates", "numberofopensites"
PROBE_SIZES = 1, 5
PROBE_BUDGET, MAKING_BUDGET = 100_000, 5_000_000

# What a constructor, or a method that adds elements, is given.
Given = Literal["n", "a list", "nothing", "n and 1", "each element"]
ARITIES: dict[Given, int] = {"n": 1, "a list": 1, "nothing": 0, "n and 1": 2, "each element": 1}


class SetsInterface(NamedTuple):
    """How to call one class. The checks count elements from 0, and this adds `first`."""

    class_name: str
    find: str
    union: str
    constructor_takes: Given = "n"
    adder: str = ""
    adder_takes: Given = "nothing"
    first: int = 0
    looks_up_roots: bool = True  # Whether its union calls a find.

    def arguments(self, given: Given, n: int) -> list[tuple[Argument, ...]]:
        """Those of each call that is needed for n elements."""
        elements = range(self.first, self.first + n)
        if given == "each element":
            return [(each,) for each in elements]
        calls: dict[Given, tuple[Argument, ...]] = {
            "n": (n,),
            "a list": (elements,),
            "n and 1": (n, 1),
        }
        return [calls.get(given, ())]

    def make(self, code: Submission, n: int) -> "LearnerSets":
        # Some classes fill a large table whatever n is, so making one has a budget of its own.
        before = code.work_done
        code.allow(MAKING_BUDGET)
        theirs = code.new(self.class_name, *self.arguments(self.constructor_takes, n)[0])
        for arguments in self.arguments(self.adder_takes, n) if self.adder else ():
            code.call(theirs, self.adder, *arguments)
        code.allow(code.work_done - before - MAKING_BUDGET)
        return LearnerSets(code, self, theirs)

    def as_call(self, operation: tuple[int, ...]) -> str:
        """
        >>> SetsInterface("UF", "root", "join", first=1).as_call((0, 2))
        'join(1, 3)'
        """
        elements = ", ".join(str(element + self.first) for element in operation)
        return f"{self.union if len(operation) == 2 else self.find}({elements})"

    def making_in_words(self, n: int | str = "n") -> str:
        elements = f"{self.first} to {self.first + n - 1}" if isinstance(n, int) else "elements"
        spelt = {"n": str(n), "a list": f"[{elements}]", "n and 1": f"{n}, 1", "each element": "x"}
        words = f"{self.class_name}({spelt.get(self.constructor_takes, '')})"
        if self.adder:
            each = " for each element" if self.adder_takes == "each element" else ""
            words += f" and {self.adder}({spelt.get(self.adder_takes, '')}){each}"
        return words

    @property
    def in_words(self) -> str:
        """What was inferred; or nothing, if the class is just as the exercise describes it."""
        if self._replace(looks_up_roots=True) == SetsInterface(USUAL_CLASS, "find", "union"):
            return ""
        return (
            f"The sets are made with {self.making_in_words()}, and called with {self.find}(x) and "
            f"{self.union}(a, b). The elements are counted from {self.first}."
        )


class LearnerSets(NamedTuple):
    """One of the learner's objects, with elements from 0 whatever its own are."""

    code: Submission
    interface: SetsInterface
    theirs: object

    def find(self, element: int) -> object:
        """The name of the element's set. It need not be a number."""
        first = self.interface.first
        name = self.code.call(self.theirs, self.interface.find, element + first)
        return name - first if first and type(name) is int else name

    def union(self, a: int, b: int) -> None:
        first = self.interface.first
        self.code.call(self.theirs, self.interface.union, a + first, b + first)

    def unite_roots(self, a: int, b: int, names: tuple[object, object], n: int) -> None:
        """Give union the roots that two finds gave; or the elements, if those gave no roots."""
        roots = [name for name in names if type(name) is int and 0 <= name < n]
        are_roots = len(roots) == 2 and all(self.find(root) == root for root in roots)
        self.union(*roots if are_roots else (a, b))

    def lists(self, n: int) -> list[list[int | None]]:
        """The object's lists, with their places and entries counted from 0."""
        first = self.interface.first
        return [
            [entry and entry - first for entry in row[first:]]
            for row in self.code.lists(self.theirs, n + first)
        ]


def key_of(name: object) -> Hashable:
    """What a find returned, in a form that is equal for equal names and cannot change."""
    if isinstance(name, set | list | dict):
        return frozenset(map(key_of, name))
    return name if isinstance(name, Hashable) else id(name)


def may_be_called(name: str) -> bool:
    return _rank(name, (*FINDS, *UNIONS, *ADDERS, *OF_PERCOLATION)) is not None


def _rank(name: str, patterns: tuple[str, ...]) -> int | None:
    plain = name.lower().replace("_", "")
    return next((rank for rank, each in enumerate(patterns) if re.fullmatch(each, plain)), None)


def method_of(outline: ClassOutline, patterns: tuple[str, ...], arity: int) -> MethodOutline | None:
    """The method whose name fits best. A public one is chosen before its private helper."""
    fitting = [
        (rank, each.name.startswith("_"), number)
        for number, each in enumerate(outline.methods)
        if arity in each.arities and (rank := _rank(each.name, patterns)) is not None
    ]
    return outline.methods[min(fitting)[-1]] if fitting else None


def _chosen(outline: ClassOutline, names: Mapping[str, str], role: str) -> MethodOutline | None:
    arity, patterns = (1, FINDS) if role == "find" else (2, UNIONS)
    if role not in names:
        return method_of(outline, patterns, arity)
    named = (each for each in outline.methods if each.name == names[role])
    return next((each for each in named if arity in each.arities), None)


def sets_classes(code: Submission, names: Mapping[str, str]) -> list[ClassOutline]:
    """The classes that have a find and a union. The likeliest is last."""
    classes = [
        each
        for each in code.classes()
        if names.get("class", each.name) == each.name
        and _chosen(each, names, "find")
        and _chosen(each, names, "union")
    ]
    return sorted(classes, key=lambda each: each.name == USUAL_CLASS)


def infer_sets(code: Submission, names: Mapping[str, str]) -> SetsInterface:
    """`names` overrules the class, the find or the union. This may raise NotRunError."""
    if not (classes := sets_classes(code, names)):
        raise not_run(_why_no_class(code.classes(), names))
    outline = classes[-1]
    find, union = _chosen(outline, names, "find"), _chosen(outline, names, "union")
    assert find
    assert union
    helpers = [each for each in outline.methods if each.name in union.mentions]
    used = union.mentions.union(*(each.mentions for each in helpers))
    finds = {each.name for each in outline.methods if _rank(each.name, FINDS) is not None}
    plain = SetsInterface(
        outline.name, find.name, union.name, looks_up_roots=bool(used & {find.name, *finds})
    )

    # Each way of making the sets is tried. A class that is wrong may work in none, or only in part.
    ways = list(_ways_to_make(plain, outline))
    best, stages = None, 0
    for way in ways:
        if (passed := _probe(code, way)) > stages:
            best, stages = way, passed
        if passed == len(PROBE_STAGES):
            return _from_one_if_meant(code, way)
    usual = [way for way in ways if {way.constructor_takes, way.adder_takes} != {"nothing"}]
    # A constructor that takes n is surely meant, and at fault if it fails. The rest are guesses.
    if not usual or not (stages or usual[0] == plain):
        raise not_run(
            f"There seems to be no way to make a {outline.name} of n elements. It needs a "
            "constructor that takes n: in Python, `def __init__(self, n):`."
        )
    return best if best in usual else usual[0]


def _ways_to_make(plain: SetsInterface, outline: ClassOutline) -> Iterator[SetsInterface]:
    kinds: list[Given] = ["n", "a list", "nothing", "n and 1"]
    makers = [
        kind
        for kind in kinds
        if any(ARITIES[kind] in each.arities for each in outline.constructors)
    ]
    adders: list[tuple[str, Given]] = [("", "nothing")]
    for method in outline.methods:
        if _rank(method.name, ADDERS) is not None and not method.name.startswith("_"):
            kinds = ["each element", "n", "a list", "nothing"]
            if method.name.endswith("s"):  # As in addelements(n).
                kinds.append(kinds.pop(0))
            adders += [(method.name, kind) for kind in kinds if ARITIES[kind] in method.arities]
    for first, (adder, takes), maker in product((0, 1), adders, makers):
        yield plain._replace(constructor_takes=maker, adder=adder, adder_takes=takes, first=first)


PROBE_STAGES = "made", "each element apart", "two united"


def _probe(code: Submission, way: SetsInterface) -> int:
    """How many of PROBE_STAGES the class gets through, when it is made in this way."""
    passed = 0
    code.load()
    try:
        with code.running(PROBE_BUDGET):
            for n in PROBE_SIZES:
                sets = way.make(code, n)
                passed = max(passed, 1)
                if len({key_of(sets.find(element)) for element in range(n)} - {None}) < n:
                    return passed
            passed = 2
            sets.union(0, 1)
            return passed + (key_of(sets.find(0)) == key_of(sets.find(1)))
    except CrashError:
        return passed


def _from_one_if_meant(code: Submission, way: SetsInterface) -> SetsInterface:
    """A class whose lists have n + 1 entries may only seem to work from 0."""
    n, from_one = PROBE_SIZES[-1], way._replace(first=1)
    code.load()
    with code.running(PROBE_BUDGET):
        lists = code.lists(way.make(code, n).theirs, n + 2)
    has_one_more = any(len(row) - row.count(None) == n + 1 for row in lists)
    return from_one if has_one_more and _probe(code, from_one) == len(PROBE_STAGES) else way


def _why_no_class(classes: list[ClassOutline], names: Mapping[str, str]) -> str:
    classes = [each for each in classes if names.get("class", each.name) == each.name]
    if not classes and "class" in names:
        return f"The code defines no class called {quoted(names['class'])}."
    if not classes:
        return "The code defines no class, and this exercise needs one with a find and a union."
    likeliest = max(
        classes, key=lambda each: (bool(_chosen(each, names, "find")), each.name == USUAL_CLASS)
    )
    role, call = ("union", "(a, b)") if _chosen(likeliest, names, "find") else ("find", "(x)")
    words = f"{likeliest.name} has no method that can be called as {names.get(role, role)}{call}."
    methods = list(dict.fromkeys(each.name for each in likeliest.methods))
    if names.get(role, role) in methods:
        return f"{words} Its {names.get(role, role)} has other parameters (in Python, after self)."
    listed = ", ".join(methods[:MOST_LISTED])
    return f"{words} It has {listed}: does one need another name?" if methods else words
