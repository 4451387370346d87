"""Lays the forest out for the panel: what is lit, what is folded away, and where each node goes."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from unionmaze.unionfind.forest import Forest
from unionmaze.unionfind.recording import Part, Recording
from unionmaze.wording import counted

# A forest of up to this many cells has...
WHOLE = 30  # every node drawn;
MEDIUM = 100  # the trees in play and as many more as fit;
LARGE = 5000  # the two trees in play. Past that, only their lit paths are worth looking up.

WIDTH = 400
LEVEL = 36
ABOVE_ROOT = 28
LONGEST_PATH = 6


class Focus(NamedTuple):
    """What a step is about."""

    cells: list[int]
    lights: dict[int, str]  # A style for a node,
    lit_pointers: dict[int, str]  # and for the pointer that leaves it.
    old_parents: dict[int, int]  # For the pointers that compression has just moved.


def focus_of(recording: Recording) -> Focus:
    operation, part = recording.moment
    if not part:
        return Focus([], {}, {}, {})
    named = dict(zip("ab", recording.operations[operation], strict=False))
    focus = Focus([*named.values()], {node: style for style, node in named.items()}, {}, {})
    if part == Part.PICK:
        return focus

    moved = recording.moved_pointers(recording.moment)
    if part != Part.LINK:
        focus.old_parents.update(reversed(moved.items()))
        focus.lights.update(dict.fromkeys(moved, "a" if part == Part.COMPRESS_A else "b"))
    for style, node in named.items():
        if style == "b" and part < Part.FIND_B:
            break
        path = recording.forest.path(node)
        if part == Part.LINK and len(path) > 1 and path[-2] in moved:
            path.pop()  # This find ended before the link was made.
        focus.lights.update(dict.fromkeys(path, style))
        focus.lit_pointers.update(dict.fromkeys(path[:-1], style))
    focus.lights[named["a"]] = "a"
    focus.lit_pointers.update(dict.fromkeys(moved, "new"))
    return focus


class Diagram:
    """The trees that hold the `wanted` cells are always shown, with the paths to those cells."""

    def __init__(self, forest: Forest, wanted: list[int]) -> None:
        self._forest = forest
        self._parent = parent = forest.parent
        self._size = size = len(parent)
        self._slot = 12 + 7 * max(2, len(str(size - 1)))

        # What is shown: each node, the node that it hangs from, and the pointers between the two.
        self.above: dict[int, tuple[int, int]] = {}
        self._below: dict[int, list[int]] = defaultdict(list)
        self._folded: dict[int, int] = {}  # How many nodes under each are not shown.
        self.places: dict[int, tuple[float, float]] = {}
        self.stubs: list[tuple[int, float, float, int]] = []  # Under which node, x, y, how many.

        in_play = self._show_paths(wanted)
        everyone = range(size if size <= MEDIUM else 0)
        if size <= WHOLE:
            roots = [node for node in everyone if parent[node] == node]
        else:
            sizes = forest.size
            others = (node for node in everyone if parent[node] == node and sizes[node] > 1)
            roots = [*in_play, *(root for root in others if root not in in_play)]
        self._arrange(roots, in_play)

    def _show(self, node: int, above: int, pointers: int) -> None:
        size = self._forest.size[node]
        self.above[node] = above, pointers
        self._folded[node] = size - 1
        if above != node:
            self._below[above].append(node)
            self._folded[above] -= size

    def _show_paths(self, cells: list[int]) -> list[int]:
        """Show each cell's way to its root, with the middle of a long one left out."""
        paths = [self._forest.path(cell) for cell in cells]
        half = WHOLE if self._size <= WHOLE else LONGEST_PATH // 2
        kept = {node for path in paths for node in (*path[: half - 1], *path[-half:])}
        for path in paths:
            above, pointers = path[-1], 0
            for node in reversed(path):
                if node in kept:
                    if node not in self.above:
                        self._show(node, above, pointers)
                    above, pointers = node, 0
                pointers += 1
        return list(dict.fromkeys(path[-1] for path in paths))

    def _unfold(self, root: int, slots: int) -> int:
        """Show more of a tree, level by level, while it fits. Gives its width in slots."""
        if root not in self.above:
            self._show(root, root, 0)
        width = self._width(root)
        deepest = WHOLE if self._size <= WHOLE else LONGEST_PATH - 2 if self._size <= LARGE else 0
        waiting = deque([(root, 0)])
        while waiting:
            node, depth = waiting.popleft()
            # A line that stands for the middle of a long path hides some of the node's children.
            is_plain = all(self.above[shown][1] == 1 for shown in self._below[node])
            hidden = (child for child in self._forest.children(node) if child not in self.above)
            while self._folded[node] and is_plain and depth < deepest and width < slots:
                self._show(next(hidden), node, 1)
                width += bool(self._folded[node])  # The last child takes the place of the stub.
            waiting += ((child, depth + 1) for child in self._below[node])
        return width

    def _width(self, node: int) -> int:
        return max(1, sum(map(self._width, self._below[node])) + bool(self._folded[node]))

    def _arrange(self, roots: Iterable[int], in_play: list[int]) -> None:
        """Set the trees out left to right, in rows."""
        is_whole = self._size <= WHOLE
        across = WIDTH // self._slot
        slots = WHOLE if is_whole else across // min(2, len(in_play) or 2) - 1
        trees = [(root, self._unfold(root, slots) * self._slot + 10) for root in roots]
        self.width = max(WIDTH, *(width for _, width in trees), 0)
        self.roots: list[int] = []
        x = top = self.height = 0.0
        for root, width in trees:
            if x + width > self.width:
                x, top = 0, self.height
            if not is_whole and root not in in_play and top > 4 * LEVEL:
                break
            self._place(root, x + 5, top + ABOVE_ROOT)
            self.roots.append(root)
            x += width

    def _place(self, node: int, left: float, y: float) -> float:
        """Put a subtree's leaves side by side, and its top over their middle. Gives its right."""
        middles, right = [], left
        for child in sorted(self._below[node]):
            right = self._place(child, right, y + LEVEL)
            middles.append(self.places[child][0])
        if self._folded[node]:
            middles.append(right + self._slot / 2)
            self.stubs.append((node, middles[-1], y + LEVEL, self._folded[node]))
            right += self._slot
        self.places[node] = (middles[0] + middles[-1]) / 2 if middles else left + self._slot / 2, y
        self.height = max(self.height, y + LEVEL * bool(middles) + 14)
        return max(right, left + self._slot)

    @property
    def node_width(self) -> int:
        return self._slot - 4

    @property
    def rest(self) -> str:
        """The trees that are not shown, summed up."""
        sets = self._forest.set_count - len(self.roots)
        cells = self._size - sum(self._forest.size[root] for root in self.roots)
        if not sets:
            return ""
        if sets == cells:
            return f"Not shown: {counted(cells, 'cell')} still alone."
        return f"Not shown: {counted(cells, 'cell')} in {counted(sets, 'other set')}."
