"""A step in plain words."""

from unionmaze.replay.recording import Recording
from unionmaze.steps import Act

CAPTIONS = {
    Act.FALL: "Cells {a} and {b} are in different sets: the wall falls.",
    Act.KEEP: "Cells {a} and {b} are already in one set: the wall stays, or there would be a loop.",
    Act.LOOP: "Cells {a} and {b} are already in one set, but the wall falls: that makes a loop.",
    Act.REACH: "Cell {a} is reached from cell {b}, and joins the frontier.",
    Act.EXPLORE: "Cell {a} leaves the frontier and is explored.",
    Act.DEAD_END: "Cell {a} leads nowhere new: a dead end.",
    Act.ADVANCE: "Walk on to cell {a}.",
    Act.BACKTRACK: "Cell {b} is given up: step back to cell {a}.",
    Act.TRACE: "The way goes on from cell {b} to cell {a}.",
}


def caption(recording: Recording, number: int) -> str:
    act, a, b = recording.step(number)
    if act == Act.BEGIN:
        if recording.finale is None:
            return "Every wall stands, and each cell is a set of its own."
        return "Nothing is explored yet."
    if act == Act.ADVANCE and a == b:
        return f"Begin at the start, cell {a}."
    return CAPTIONS.get(act, "").format(a=a, b=b)
