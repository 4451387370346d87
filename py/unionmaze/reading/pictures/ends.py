"""Chooses a picture's start and end from its openings and its marks."""

from collections.abc import Collection, Mapping

from unionmaze.core.grids import Position
from unionmaze.reading.sketch import Caveat, EndsNote, Sketch

GREENER = 40  # By so much, one mark is green beside the other, however dark both are.


def choose_ends(
    sketch: Sketch,
    marks: Collection[Position],
    greenness: Mapping[Position, float],
    centre: Position | None = None,
) -> None:
    """Take two openings, two marks, or one of each; or an opening and a round maze's centre."""
    gaps = sorted(set(sketch.gaps))
    for ends, what in (
        (gaps, "two openings"),
        (sorted(marks), "two marks"),
        (sorted({*gaps, *marks}), "opening and the mark"),
        ([*gaps, centre] if centre else [], "opening and the centre"),
    ):
        if len(ends) == 2:
            start, end = ends
            if greenness.get(end, 0) > greenness.get(start, 0) + GREENER:
                start, end = end, start
            sketch.start, sketch.goals = start, [end]
            sketch.notes.append(EndsNote(f"The ends are the {what}."))
            return
    if len(known := gaps or list(marks)) == 1:
        sketch.start, sketch.ends_far_off = known[0], True
    sketch.doubts.append(Caveat.GUESSED_ENDS)
