"""A step in plain words, with its real numbers."""

from unionmaze.replay.forest import Forest, climb
from unionmaze.replay.recording import Recording
from unionmaze.steps import Act
from unionmaze.wording import counted

CAPTIONS = {
    Act.PICK: "The wall between cells {a} and {b} is picked. Are they in the same set?",
    Act.FALL: "Cells {a} and {b} are in different sets: the wall falls.",
    Act.KEEP: "Cells {a} and {b} are already in one set: the wall stays, or there would be a loop.",
    Act.LOOP: "Cells {a} and {b} are already in one set, but the wall falls: that makes a loop.",
    Act.CHOOSE: "A set picks its first-ranked wall: the one between cells {a} and {b}.",
    Act.PUSH: "Tunnel on to cell {a}.",
    Act.POP: "Cell {b} has no fresh neighbour: back up to cell {a}.",
    Act.LIST: "Cell {a} joins the list of places where the maze can grow.",
    Act.UNLIST: "Cell {a} is picked, and leaves the list.",
    Act.HUNT: "Stuck. The hunt finds cell {a}, the first fresh cell that touches the maze.",
    Act.PLANT: "Cell {a} is the whole maze so far.",
    Act.WANDER: "Wander on to cell {a}, which is part of the maze already.",
    Act.WALK: "Walk on at random to cell {a}.",
    Act.ERASE: "The walk has run into itself: cell {b} is rubbed out of it.",
    Act.SETTLE: "The walk has hit the maze, so cell {a} becomes part of it.",
    Act.CUT: "The cut runs between cells {a} and {b}: that wall is there for good.",
    Act.ROW: "On to the row from cell {a} to cell {b}.",
    Act.RUN: "The run from cell {a} to cell {b} ends. One of its cells will open upwards.",
    Act.CHAMBER: "The chamber from cell {a} to cell {b} is cut in two.",
    Act.REACH: "Cell {a} is reached from cell {b}, and joins the frontier.",
    Act.REACH_BACK: "Cell {a} is reached from cell {b}, and joins the end’s frontier.",
    Act.EXPLORE: "Cell {a} leaves the frontier and is explored.",
    Act.EXPLORE_BACK: "Cell {a} leaves the end’s frontier and is explored.",
    Act.DEAD_END: "Cell {a} leads nowhere new: a dead end.",
    Act.MEET: "The two searches meet between cells {b} and {a}.",
    Act.ADVANCE: "Walk on to cell {a}.",
    Act.BACKTRACK: "Cell {b} is given up: step back to cell {a}.",
    Act.JUNCTION: "Cell {a} is a new junction: chalk the passage that led here.",
    Act.TURN_BACK: "Cell {b} has chalk marks already: mark the passage twice, back to cell {a}.",
    Act.CROSS: "The wall leads back to cell {a}: the loop just walked is of no use.",
    Act.CIRCLE: "Back at cell {a}, facing as before: this wall never leads to the end.",
    Act.FILL: "Cell {a} is a dead end: fill it in.",
    Act.TRACE: "The way goes on from cell {b} to cell {a}.",
}


def caption(recording: Recording, number: int) -> str:
    """The recording's timeline must be at this step."""
    act, a, b = recording.step(number)
    if act == Act.BEGIN:
        if recording.finale is None:
            return "No wall has fallen, and each cell is a set of its own."
        return "Nothing is explored yet."
    if act == Act.ADVANCE and a == b:
        return f"Begin at the start, cell {a}."
    text = CAPTIONS.get(act, "").format(a=a, b=b)
    if forest := recording.forest:
        if act in (Act.FIND_A, Act.FIND_B):
            return _find(forest, a if act == Act.FIND_A else b)
        if act in (Act.COMPRESS_A, Act.COMPRESS_B):
            return _compression(forest, number)
        if act == Act.FALL:
            return f"{text} {_link(forest, number)}"
        if act == Act.KEEP:
            root = climb(forest.parent.values, a)[-1]
            return f"Cells {a} and {b} both have root {root}, so they share a set: the wall stays."
    return text


def _find(forest: Forest, cell: int) -> str:
    path = climb(forest.parent.values, cell)
    if len(path) == 1:
        return f"find({cell}): cell {cell} points at itself, so it is a root. No hops."
    shown = path if len(path) <= 7 else [*path[:3], "…", *path[-2:]]
    hops = counted(len(path) - 1, "hop")
    return f"find({cell}) climbs {' → '.join(map(str, shown))}: {hops} to root {path[-1]}."


def _compression(forest: Forest, number: int) -> str:
    *others, last = moved = list(forest.parent.changes(number))
    if len(moved) > 5:
        who = f"{len(moved):,} cells now point"
    elif others:
        who = f"cells {', '.join(map(str, others))} and {last} now point"
    else:
        who = f"cell {last} now points"
    root = forest.parent.values[last]
    return f"Path compression: {who} straight at root {root}, so the next find takes one hop."


def _link(forest: Forest, number: int) -> str:
    (child,) = forest.parent.changes(number)
    ((root, weight_before),) = forest.weight.changes(number).items()
    measure = forest.variant.union_by
    if measure == "none":
        return f"Root {child} goes under root {root}, whatever their sizes."
    return (
        f"Root {child} ({measure} {forest.weight.values[child]:,}) goes under "
        f"root {root} ({measure} {weight_before:,})."
    )
