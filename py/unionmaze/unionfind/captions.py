"""The step that a recording stands at, in plain words and with its real numbers."""

from unionmaze.unionfind.recording import Part, Recording
from unionmaze.unionfind.variants import Variant
from unionmaze.wording import counted

LONGEST_PATH = 7
MOST_NAMED = 5


def describe(recording: Recording, variant: Variant, noun: str) -> str:
    """Of a find, a compression or a link. `noun` is what the elements are called."""
    operation, part = recording.moment
    elements = recording.operations[operation]
    if part in (Part.FIND_A, Part.FIND_B):
        return _find(recording.forest.path(elements[part == Part.FIND_B]), noun)
    moved = recording.moved_pointers(recording.moment)
    if part != Part.LINK:
        return _compression(recording, variant, list(moved)[::-1], noun)
    return _link(recording, variant, moved) if moved else ""


def _find(path: list[int], noun: str) -> str:
    first, root = path[0], path[-1]
    if first == root:
        return f"find({first}): {noun} {first} has no parent, so it is a root. No hops."
    shown = path if len(path) <= LONGEST_PATH else [*path[:3], "…", *path[-2:]]
    hops = counted(len(path) - 1, "hop")
    return f"find({first}) climbs {' → '.join(map(str, shown))}: {hops} to root {root}."


def _compression(recording: Recording, variant: Variant, moved: list[int], noun: str) -> str:
    *others, last = moved
    if len(moved) > MOST_NAMED:
        who = f"{len(moved):,} {noun}s now point"
    elif others:
        who = f"{noun}s {', '.join(map(str, others))} and {last} now point"
    else:
        who = f"{noun} {last} now points"
    if variant.compress == "halving":
        whose = "what were their grandparents" if others else "what was its grandparent"
        return f"Path halving: {who} at {whose}, so the next find takes about half the hops."
    root = recording.forest.root(last)
    return f"Path compression: {who} straight at root {root}, so the next find takes one hop."


def _link(recording: Recording, variant: Variant, moved: dict[int, int]) -> str:
    forest = recording.forest
    child = next(node for node, parent in moved.items() if node == parent)
    root = forest.parent[child]
    if variant.union == "size":
        weights = forest.size[child], forest.size[root] - forest.size[child]
    elif variant.union == "rank":
        weights = _ranks_before(recording, child, root)
    else:
        return f"Root {child} goes under root {root}, whatever their sizes."
    lighter, heavier = (f"{variant.union} {weight:,}" for weight in weights)
    return f"Root {child} ({lighter}) goes under root {root} ({heavier})."


def _ranks_before(recording: Recording, child: int, root: int) -> tuple[int, int]:
    before = {(name, slot): old for name, slot, old, _ in recording.writes(recording.moment)}
    return recording.rank(child, before), recording.rank(root, before)
