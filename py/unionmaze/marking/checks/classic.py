"""Checks the classic assignment's own class: Maze(width, height), decimateWalls and getMaze.

Its walls are its own affair. All that can be seen is the disjoint set that it hands out.
"""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from unionmaze.common.wording import counted
from unionmaze.marking.cases import Case
from unionmaze.marking.checks.findings import fault, note, verdict
from unionmaze.marking.checks.runner import TrialRunner, failure_of
from unionmaze.marking.checks.verdict import Verdict
from unionmaze.marking.faults import CrashError, NotRunError, not_run
from unionmaze.marking.interfaces import FINDS, key_of, method_of
from unionmaze.marking.languages.submission import Submission

# Width, height and how many mazes. A mistake may need luck to show, and small mazes are cheap.
SIZES = (4, 6, 10), (10, 10, 3), (50, 80, 1)
MOST_BEYOND = 100
CASES = [
    (width, height, beyond, seed)
    for width, height, count in SIZES
    for beyond in (0, min(MOST_BEYOND, width * height // 2))
    for seed in range(count)
]
BUDGET = 30_000_000  # Room to pick walls at random until the last one that can fall is hit.
SUMMARY = "The cases are mazes of 4×6, 10×10 and 50×80, with and without walls beyond."

Names = list[Hashable]  # Of each cell's set.


class MazeInterface(NamedTuple):
    class_name: str
    decimate: str
    get_sets: str


def maze_interfaces(code: Submission, names: Mapping[str, str]) -> Iterator[MazeInterface]:
    for outline in code.classes():
        decimate = method_of(outline, ("decimatewalls",), 1)
        get_sets = method_of(outline, ("getmaze",), 0)
        is_sized = any(2 in each.arities for each in outline.constructors)
        if decimate and get_sets and is_sized and names.get("class", outline.name) == outline.name:
            yield MazeInterface(outline.name, decimate.name, get_sets.name)


def infer_maze(code: Submission, names: Mapping[str, str]) -> MazeInterface:
    if not (found := next(maze_interfaces(code, names), None)):
        lacks = "class with decimateWalls(beyond)"
        for outline in code.classes():
            if method_of(outline, ("decimatewalls",), 1):
                has_getter = method_of(outline, ("getmaze",), 0)
                lacks = f"{outline.name}(width, height)" if has_getter else "getMaze()"
        raise not_run(f"The code has no {lacks}, which this exercise needs.")
    return found


def check_maze(runner: TrialRunner, interface: MazeInterface) -> Verdict:
    set_counts, layouts = [], {False, True}
    for width, height, beyond, seed in CASES:
        line = None
        try:
            with runner.code.running(BUDGET, seed):
                names, flaw = _decimated(runner, interface, width, height, beyond)
        except NotRunError:
            raise
        except CrashError as crash:
            flaw, _, line, was_stopped = failure_of(crash)
            flaw += " Once one set is left, no wall joins two." if was_stopped and beyond else ""
        if not flaw:
            # Cells may be numbered along the rows or down the columns, but always the same way.
            split = {each: _split_set(names, height if each else width) for each in layouts}
            flaw = split[min(layouts)] if all(split.values()) else ""
            layouts = {each for each in layouts if not split[each]}
        if flaw:
            calls = (
                f"{interface.class_name}({width}, {height}), then {interface.decimate}({beyond})"
            )
            fields = {"rows": height, "columns": width, "policy": "connected", "beyond": beyond}
            case = Case(
                fields={name: str(each) for name, each in fields.items()}, is_second_go=False
            )
            return verdict(SUMMARY, fault(f"{flaw} This happens with {calls}.", line, case))
        set_counts.append(len(set(names)))
    findings = [note("The cells are numbered down the columns.")] if layouts == {True} else []
    if set(set_counts) == {1}:
        findings.append(note("Every maze ends as one set, even with no walls beyond."))
    return verdict(SUMMARY, *findings)


def _decimated(
    runner: TrialRunner, interface: MazeInterface, width: int, height: int, beyond: int
) -> tuple[Names, str]:
    """The name of each cell's set once the walls have fallen, and what is wrong with those."""
    code, last = runner.code, width * height - 1
    maze = code.new(interface.class_name, width, height)
    earlier = code.call(maze, interface.get_sets)
    code.call(maze, interface.decimate, beyond)
    sets, again = code.call(maze, interface.get_sets), code.call(maze, interface.get_sets)
    outline, named = code.class_of(sets), runner.rules.names.get("find")
    find = named or (outline and (method := method_of(outline, FINDS, 1)) and method.name)
    if not find:
        return [], f"{interface.get_sets}() does not return a disjoint set, with a find."

    def names_in(theirs: object) -> Names:
        return [key_of(code.call(theirs, find, cell)) for cell in range(last + 1)]

    names = names_in(sets)
    if names[0] != names[last]:
        return names, f"The first cell, 0, and the last, {last}, are in different sets."
    # A driver's objects are strings, which are equal if the objects are the same.
    is_same = sets == again if isinstance(sets, str) else sets is again
    if not is_same and (earlier is None or names_in(earlier) != names):
        return (
            names,
            f"{interface.get_sets}() returns a copy of the disjoint set, not the live one.",
        )
    return names, ""


def _split_set(names: Names, line: int) -> str:
    """Words about a set that is not one piece of a grid with so many cells to a line, if any is."""
    first_of: dict[Hashable, int] = {}
    reached = set()
    for origin, name in enumerate(names):
        if origin in reached:
            continue
        if name in first_of:
            return (
                f"Cells {first_of[name]} and {origin} share a set of "
                f"{counted(names.count(name), 'cell')}, but that is not one piece of the grid. "
                "Were two cells united that are not neighbours?"
            )
        first_of[name], piece = origin, [origin]
        reached.add(origin)
        for cell in piece:
            beside = (each for each in (cell - 1, cell + 1) if each // line == cell // line)
            for other in (cell - line, cell + line, *beside):
                if 0 <= other < len(names) and names[other] == name and other not in reached:
                    reached.add(other)
                    piece.append(other)
    return ""
