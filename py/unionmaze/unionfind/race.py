"""Several variants on the same operations: how many pointers does each follow?"""

from collections.abc import Sequence
from math import log10
from typing import NamedTuple

from unionmaze.unionfind.recording import Moment, Recording

POINTS_A_LINE = 60
# The scale is logarithmic once the slowest line ends this many times higher than the fastest.
WIDEST_LINEAR_SPREAD = 8
FEW_HOPS = 10  # A line that ends lower counts as ending here.
OPERATIONS_A_TURN = 20


class CostChart(NamedTuple):
    """A line for each variant, in a unit square: x is the share of operations done, and y hops."""

    lines: list[list[tuple[float, float]]]
    ticks: list[tuple[float, int]]  # A height, and the hops that it stands for.
    is_logarithmic: bool


def advance(recordings: Sequence[Recording]) -> bool:
    """Record a little more of the recording that is furthest behind. False if all are complete."""
    behind = [recording for recording in recordings if not recording.is_complete]
    if behind:
        last = min(behind, key=lambda recording: recording.recorded)
        next(last.record(last.recorded + OPERATIONS_A_TURN), None)
    return bool(behind)


def chart(recordings: Sequence[Recording]) -> CostChart:
    totals = [recording.hops(Moment(recording.recorded)) for recording in recordings]
    most = max(*totals, 1)
    is_logarithmic = most > WIDEST_LINEAR_SPREAD * max(min(totals), FEW_HOPS)

    def height(hops: int) -> float:
        return round(log10(max(hops, 1)) / log10(most) if is_logarithmic else hops / most, 3)

    lines = []
    for recording in recordings:
        count, last = len(recordings[0].operations), recording.recorded
        samples = [*range(0, last, count // POINTS_A_LINE + 1), last]
        lines.append([(at / max(1, count), height(recording.hops(Moment(at)))) for at in samples])
    ticks = [0, most // 2, most]
    if is_logarithmic:
        digits = int(log10(most))
        ticks = [10**power for power in range(digits, -1, -2 if digits >= 4 else -1)]
    return CostChart(lines, [(height(tick), tick) for tick in ticks], is_logarithmic)
