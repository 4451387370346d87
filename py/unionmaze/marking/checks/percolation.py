"""Checks a Percolation: after each site is opened, it is asked about every site."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from unionmaze.common.wording import abridged
from unionmaze.marking.cases import MOST_SITES_A_SIDE, Case, sites_case
from unionmaze.marking.checks.findings import fault, note, verdict
from unionmaze.marking.checks.runner import TrialRunner
from unionmaze.marking.checks.trial import Failure
from unionmaze.marking.checks.verdict import Finding, Verdict
from unionmaze.marking.languages.submission import Submission
from unionmaze.marking.percolation.interface import SitesInterface
from unionmaze.marking.percolation.sites import Site, every_site, shuffled_sites

MOST_NAMED = 10
SEEDS_BY_SIZE = {3: 12, 4: 6, 5: 3, 6: 1}
FROM_ZERO = "Its rows and columns are counted from 0"


def _cases() -> Iterator[tuple[int, list[Site]]]:
    yield 1, [(1, 1), (1, 1)]
    for order in permutations(every_site(2)):
        yield 2, [site for site in order for _ in range(2)]
    for path, aside in (1, 3), (3, 1):  # The least that can show backwash.
        yield 3, [(1, path), (2, path), (3, path), (3, aside)]
    for n, seeds in SEEDS_BY_SIZE.items():
        for seed in range(seeds):
            sites = shuffled_sites(n, seed)
            yield n, [*sites[: n * n // 2], *sites[:n], *sites[n * n // 2 :]]
    # Water that must go down, up and down again. Chance seldom makes that.
    down_and_up = [(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (4, 3), (3, 3), (2, 3)]
    winding: list[Site] = [*down_and_up, (2, 4), (2, 5), (3, 5), (4, 5), (5, 5)]
    yield 5, winding
    yield 5, winding[::-1]
    # Past 9, a row and a column can be mixed up if they are joined as text.
    yield MOST_SITES_A_SIDE, [(row, 11) for row in range(MOST_SITES_A_SIDE, 0, -1)]


CASES = sorted(_cases(), key=lambda case: case[0])
SUMMARY = f"The cases are {len(CASES)} orders of opening sites, with n from 1 to {CASES[-1][0]}."


class SitesTrial(NamedTuple):
    """Sites to open in an n×n grid."""

    interface: SitesInterface
    n: int
    openings: tuple[Site, ...]
    seed: int = 0

    @property
    def size(self) -> int:
        return self.n * self.n

    def run(self, code: Submission) -> Failure | None:
        interface, n = self.interface, self.n
        theirs = code.new(interface.class_name, n)
        for done in range(len(self.openings) + 1):
            if done:
                interface.call(code, theirs, interface.open, self.openings[done - 1])
            said = interface.ask(code, theirs, n)
            if words := interface.mistake_in(said, n, self.openings[:done]):
                return Failure(words)
        return None

    def simpler(self) -> Iterator["SitesTrial"]:
        openings = self.openings
        for kept in range(len(openings)):
            yield self._replace(openings=openings[:kept])
        for row, column in product(range(1, self.n + 1), repeat=2) if self.n > 1 else ():
            left = [(r, c) for r, c in openings if r != row and c != column]
            closed_up = tuple((r - (r > row), c - (c > column)) for r, c in left)
            yield self._replace(n=self.n - 1, openings=closed_up)
        for gone in range(len(openings)):
            yield self._replace(openings=openings[:gone] + openings[gone + 1 :])
        for site in openings:
            yield self._replace(openings=tuple(each for each in openings if each != site))

    def in_words(self) -> str:
        interface = self.interface
        calls = [interface.as_call(interface.open, site) for site in self.openings]
        then = f"then {', '.join(abridged(calls, MOST_NAMED))}" if calls else "before any is opened"
        return f"with {interface.class_name}({self.n}), {then}"

    def as_case(self, is_second_go: bool) -> Case:
        return sites_case(self.n, self.openings, is_second_go)


def check_percolation(runner: TrialRunner, interface: SitesInterface) -> Verdict:
    trials = [SitesTrial(interface, n, tuple(openings)) for n, openings in CASES]
    wrong = runner.search(trials) or _shared_state(runner, interface)
    findings = [wrong] if wrong else []
    if interface.first == 0 and runner.rules.has_usual_task:
        findings.append(fault(f"{FROM_ZERO}, and this exercise counts them from 1."))
    elif interface.first == 0:
        findings.append(note(f"{FROM_ZERO}."))
    return verdict(SUMMARY, *findings)


def _shared_state(runner: TrialRunner, interface: SitesInterface) -> Finding | None:
    """Trials use one object at a time, so they miss two that keep their sites in one place."""
    code, name = runner.code, interface.class_name
    with runner.running():
        one, other = code.new(name, 2), code.new(name, 2)
        interface.call(code, one, interface.open, (1, 1))
        if not interface.mistake_in(interface.ask(code, other, 2), 2, []):
            return None
    return fault(
        f"Two objects of {name} share their sites: opening one in the first changes the second. "
        "Look for a static field, a global, or a list that belongs to the class."
    )
