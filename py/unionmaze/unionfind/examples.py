"""Ready examples for the sandbox. Each makes its point in every notation."""

from typing import NamedTuple

from unionmaze.unionfind.variants import Variant
from unionmaze.unionfind.watcher import Operation


class Example(NamedTuple):
    label: str
    point: str
    n: int
    union: str
    compress: str
    operations: list[Operation]
    # A union's second element is meant to go under its first, whichever way the textbook leans.
    is_lopsided: bool = True
    stops_at_last_find: bool = False

    def in_notation(self, textbook: str) -> tuple[Variant, list[Operation]]:
        variant = Variant(self.union, self.compress, textbook)
        is_turned = self.is_lopsided and variant.puts_first_under
        return variant, [each[::-1] if is_turned else each for each in self.operations]


def _knockout(n: int) -> list[Operation]:
    """Pairs, then pairs of pairs: every union is a tie."""
    gaps = (2**power for power in range(n.bit_length() - 1))
    return [(first, first + gap) for gap in gaps for first in range(0, n, 2 * gap)]


EXAMPLES = {
    "ten": Example(
        "Ten elements",
        "Sedgewick and Wayne’s unions, which leave two sets.",
        10,
        "size",
        "off",
        [(4, 3), (3, 8), (6, 5), (9, 4), (2, 1), (8, 9), (5, 0), (7, 2), (6, 1), (1, 0), (6, 7)],
        is_lopsided=False,
    ),
    "chain": Example(
        "The worst chain",
        "With no weighing, the tall tree can go under the lone element every time.",
        8,
        "none",
        "off",
        [*((element, 0) for element in range(1, 8)), (0,)],
    ),
    "tallest": Example(
        "The tallest tree by size",
        "A tree grows taller only when its size at least doubles, so 16 elements reach height 4.",
        16,
        "size",
        "off",
        _knockout(16),
    ),
    "flatten": Example(
        "One find flattens it",
        "Step forward, and the whole of the longest path points at the root.",
        16,
        "size",
        "on",
        [*_knockout(16), (15,)],
        stops_at_last_find=True,
    ),
    "rank": Example(
        "A rank above its height",
        "The finds bring the height down to 1, and the rank stays at 3.",
        8,
        "rank",
        "on",
        [*_knockout(8), (7,), (5,), (3,)],
    ),
}
