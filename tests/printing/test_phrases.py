from itertools import groupby

import pytest

from unionmaze.printing.lettering import USUAL_ROOM
from unionmaze.printing.phrases import phrase_layout


def runs(flags):
    return sum(is_set for is_set, _ in groupby(flags))


@pytest.mark.parametrize(
    ("phrase", "letters"),
    [("HAPPY BIRTHDAY OLIVIA", [5, 8, 6]), ("MAXIMILIANA", [11]), ("HI AL", [4])],
)
def test_lines_break_only_at_spaces(phrase, letters):
    layout = phrase_layout(phrase, "tinted", USUAL_ROOM)
    width = layout.shape.columns
    rows = [layout.mask[at : at + width] for at in range(0, len(layout.mask), width)]
    lines = [list(line) for has_ink, line in groupby(rows, key=any) if has_ink]
    assert [runs(map(any, zip(*line, strict=True))) for line in lines] == letters
