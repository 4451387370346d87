"""How a learner's Percolation is called, in any language, and what is wrong with its answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from unionmaze.marking.faults import CrashError, not_run
from unionmaze.marking.interfaces import PROBE_BUDGET, method_of
from unionmaze.marking.languages.submission import ClassOutline, Submission
from unionmaze.marking.percolation.sites import (
    Answers,
    Site,
    backwash_in,
    every_site,
    right_answers,
)

USUAL_CLASS = "Percolation"
# Each method's usual name, and how many arguments it takes. Capitals and underscores may differ.
NEEDED = {"open": 2, "is_open": 2, "is_full": 2, "percolates": 0}

BACKWASH = (
    "This is backwash: once the grid percolates, a virtual bottom site lets the water back up."
)
OPENED_TWICE = "The last site was open already, so opening it again must change nothing."
ONE_SITE = "When n is 1, the only site is in both the top row and the bottom row."


class SitesInterface(NamedTuple):
    """The names in one class. The checks count rows and columns from 1, and it from `first`."""

    class_name: str = USUAL_CLASS
    open: str = "open"
    is_open: str = "is_open"
    is_full: str = "is_full"
    percolates: str = "percolates"
    counter: str = "number_of_open_sites"  # Empty if it has none.
    first: int = 1

    def call(self, code: Submission, theirs: object, method: str, site: Site) -> object:
        return code.call(theirs, method, site[0] - 1 + self.first, site[1] - 1 + self.first)

    def as_call(self, method: str, site: Site) -> str:
        return f"{method}({site[0] - 1 + self.first}, {site[1] - 1 + self.first})"

    def ask(self, code: Submission, theirs: object, n: int) -> Answers:
        opened, full = (
            {site for site in every_site(n) if self.call(code, theirs, method, site)}
            for method in (self.is_open, self.is_full)
        )
        percolates = bool(code.call(theirs, self.percolates))
        count = code.call(theirs, self.counter) if self.counter else None
        return Answers(opened, full, percolates, count if type(count) is int else None)

    def mistake_in(self, said: Answers, n: int, openings: Sequence[Site]) -> str:
        """Words about the first wrong answer after these openings, if there is one."""
        right = right_answers(n, openings)
        if wrong := said.open ^ right.open:
            site = min(wrong)
            how = "false, but it was opened" if site in right.open else "true, but it is blocked"
            words = f"{self.as_call(self.is_open, site)} is {how}."
        elif wrong := said.full ^ right.full:
            site = min(wrong)
            how = "false, but water reaches that site from the top"
            if site in said.full:
                how = "true, but no open path joins that site to the top"
            how = how if site in right.open else "true, but that site is blocked"
            words = f"{self.as_call(self.is_full, site)} is {how}."
            words += f" {BACKWASH}" if wrong == backwash_in(n, said, right) else ""
        elif said.percolates != right.percolates:
            how = "true, but no" if said.percolates else "false, but an"
            words = f"{self.percolates}() is {how} open path joins the top to the bottom."
            words += f" {ONE_SITE}" if n == 1 else ""
        elif said.open_count not in (None, right.open_count):
            words = f"{self.counter}() is {said.open_count}, and should be {right.open_count}."
        else:
            return ""
        return f"{words} {OPENED_TWICE}" if openings and openings[-1] in openings[:-1] else words


def percolation_classes(code: Submission, names: Mapping[str, str]) -> list[ClassOutline]:
    """The classes that seem to be meant. The likeliest is last."""
    classes = [
        each
        for each in code.classes()
        if names.get("class", each.name) == each.name
        and (each.name == USUAL_CLASS or method_of(each, ("percolates",), 0))
    ]
    return sorted(classes, key=lambda each: each.name == USUAL_CLASS)


def infer_percolation(code: Submission, names: Mapping[str, str]) -> SitesInterface:
    if not (classes := percolation_classes(code, names)):
        raise not_run(f"The code has no class {names.get('class', USUAL_CLASS)} with percolates().")
    outline, found = classes[-1], []
    if not any(1 in each.arities for each in outline.constructors):
        raise not_run(f"{outline.name} needs a constructor that takes n.")
    for name, arity in NEEDED.items():
        if not (method := method_of(outline, (name.replace("_", ""),), arity)):
            call = f"{name}({'row, column' if arity else ''})"
            raise not_run(f"{outline.name} has no method that can be called as {call}.")
        found.append(method.name)
    counter = method_of(outline, ("numberofopensites",), 0)
    opens, is_open, is_full, percolates = found
    from_one = SitesInterface(
        outline.name, opens, is_open, is_full, percolates, counter.name if counter else ""
    )
    ways = from_one, from_one._replace(first=0)
    return next((way for way in ways if _knows_the_corners(code, way)), from_one)


def _knows_the_corners(code: Submission, way: SitesInterface) -> bool:
    n, corners = 3, [(1, 1), (3, 3)]
    code.load()
    try:
        with code.running(PROBE_BUDGET):
            theirs = code.new(way.class_name, n)
            for site in corners:
                way.call(code, theirs, way.open, site)
            said = way.ask(code, theirs, n)
    except CrashError:
        return False
    return said.open == set(corners) and corners[0] in said.full
