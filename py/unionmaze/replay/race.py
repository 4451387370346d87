"""Every variant of DisjointSet on the same walls: how many pointers does each follow?"""

from array import array
from collections import deque
from collections.abc import Iterator
from math import log10

from unionmaze.disjoint_set import UNION_RULES, DisjointSet
from unionmaze.replay.forest import HOP_LIMIT, Variant, climb
from unionmaze.replay.recording import Recording

VARIANTS = [Variant(union_by, compress) for compress in (True, False) for union_by in UNION_RULES]

CHART_POINTS = 60
_WORK_A_PAUSE = 1500  # In hops; a wall costs about as much as twenty.


class Race:
    def __init__(self, recording: Recording) -> None:
        self.wall_count = recording.wall_count
        # For each variant, its hops in all after 0, 1, 2... walls, as far as it has got.
        self.hops = {variant: array("i", [0]) for variant in VARIANTS}
        self._runners = deque(self._run(variant, recording) for variant in VARIANTS)

    @property
    def is_over(self) -> bool:
        return not self._runners

    def advance(self) -> None:
        """Give one variant a short turn."""
        runner = self._runners.popleft()
        if next(runner, False):
            self._runners.append(runner)

    def _run(self, variant: Variant, recording: Recording) -> Iterator[bool]:
        sets, totals = DisjointSet(recording.grid.cell_count, *variant), self.hops[variant]
        hops = work = 0
        for cells in recording.walls_tried():
            roots = []
            for cell in cells:
                path = climb(sets._parent, cell)
                hops += len(path) - 1
                roots.append(sets.find(cell) if variant.compress else path[-1])
            sets.union(*roots)
            work += 20 + hops - totals[-1]
            totals.append(hops)
            if hops > HOP_LIMIT:
                return
            if work > _WORK_A_PAUSE:
                work = 0
                yield True

    def chart(self) -> dict[str, object]:
        """Lines in a unit square. The scale is logarithmic when one line would flatten the rest."""
        lasts = [totals[-1] for totals in self.hops.values()]
        most = max(*lasts, 1)
        is_logarithmic = most > 8 * max(min(lasts), 10)

        def height(hops: int) -> float:
            return round(log10(max(hops, 1)) / log10(most) if is_logarithmic else hops / most, 3)

        lines = []
        for totals in self.hops.values():
            last = len(totals) - 1
            samples = [*range(0, last, self.wall_count // CHART_POINTS + 1), last]
            lines.append([(at / max(1, self.wall_count), height(totals[at])) for at in samples])
        ticks = [0, most // 2, most]
        if is_logarithmic:
            ticks = [10**power for power in range(int(log10(most)), -1, -2 if most > 9999 else -1)]
        return {
            "lines": lines,
            "ticks": [(height(tick), f"{tick:,}") for tick in ticks],
            "title": "Hops as walls are tried" + (" (log scale)" if is_logarithmic else ""),
        }
