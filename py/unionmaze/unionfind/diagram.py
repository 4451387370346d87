"""Lays a forest out in a box. It is drawn larger if there is room, and folded if there is not.

Lengths are in units that make the text TEXT high. Text is never drawn smaller than the box asks.
"""

from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from unionmaze.unionfind.folding import DrawnNodes
from unionmaze.unionfind.forest import Forest

TEXT = 12
DIGIT_WIDTH = 7.7
NODE_HEIGHT = 20
NODE_GAP, TREE_GAP, ROW_GAP = 3, 10, 9
HEADROOM, FOOTROOM = 26, 22  # For a root's weight, and for the dashed arcs under a node.
CLOSEST_LEVELS, FARTHEST_LEVELS = 32, 46
SQUEEZED_LEVELS = 25  # Only where the forest would otherwise be folded, or overflow.
SCALES = (2.2, 1.9, 1.6, 1.4, 1.2, 1.1)
# A forest part of the way through its unions takes about this many times the area of its nodes.
USUAL_SPREAD = 3.5

MOST_DRAWN_WHOLE = 200
MOST_UNFOLDED = 5000  # Past this, looking for a node's children takes too long.
MOST_FILLED_UP, FEW_OTHERS = 1000, 6  # A larger forest shows only a few trees beside those in play.

DiagramPoint = tuple[float, float]


class Box(NamedTuple):
    """The room that there is for a forest, and the smallest text that can be read in it."""

    width: float = 400
    height: float = 230
    smallest_text: float = TEXT


class _Footprint(NamedTuple):
    root: int
    width: float
    depth: int


class Diagram:
    """Where each drawn node of a forest lies in a box.

    The `wanted` nodes are always drawn, with their find paths. A `brief` diagram has no more.
    `letters` is the length of the longest name, if the elements have names.
    """

    def __init__(
        self, forest: Forest, wanted: list[int], box: Box, brief: bool = False, letters: int = 0
    ) -> None:
        self._forest, self._box = forest, box
        digits = letters or len(str(len(forest.parent) - 1))
        self._slot = NODE_GAP + max(NODE_HEIGHT, 6 + DIGIT_WIDTH * digits)
        self.node_width = self._slot - NODE_GAP
        self.places: dict[int, DiagramPoint] = {}
        self.stubs: dict[int, DiagramPoint] = {}  # By the node that each is under.
        self.drawn = DrawnNodes(forest)
        self.scale = box.smallest_text / TEXT
        self._place(self._whole() or self._folded(wanted, brief))

    @property
    def _width(self) -> float:
        return self._box.width / self.scale

    @property
    def _height(self) -> float:
        return self._box.height / self.scale

    def _whole(self) -> list[list[_Footprint]] | None:
        """Rows of trees with every node, at the largest scale at which they fit."""
        n, least = len(self._forest.parent), self.scale
        if n > MOST_DRAWN_WHOLE:
            return None
        self.drawn.show_everything()
        loose, tight = (
            [self._tree(root, is_tight) for root in self.drawn.roots] for is_tight in (False, True)
        )
        tight.sort(key=lambda tree: -tree.depth)
        # No larger than it can stay, or it would change at every step.
        area = n * self._slot * FARTHEST_LEVELS * USUAL_SPREAD
        lasting = sqrt(self._box.width * self._box.height / area)
        scales = [scale for scale in SCALES if least < scale <= lasting]
        for scale, trees in [*((scale, loose) for scale in scales), (least, loose), (least, tight)]:
            self.scale = scale
            if self._fits(rows := self._rows(trees)):
                return rows
        return rows if self._fits(rows, SQUEEZED_LEVELS) else None

    def _folded(self, wanted: list[int], brief: bool) -> list[list[_Footprint]]:
        forest, n = self._forest, len(self._forest.parent)
        deepest = max(2, int((self._height - HEADROOM - FOOTROOM) // CLOSEST_LEVELS))
        for longest in range(deepest + 1, 1, -1):
            self.drawn = drawn = DrawnNodes(forest)
            drawn.show_paths(wanted, longest)
            if all(max(drawn.abreast(root)) <= deepest for root in drawn.roots):
                break
        if brief or n > MOST_UNFOLDED:
            return self._rows([self._tree(root) for root in drawn.roots])

        # Trees share the width by their sizes, and each keeps at least what it has.
        trees = {root: self._tree(root, is_tight=True) for root in drawn.roots}
        for root in sorted(trees, key=forest.size.__getitem__):
            others = sum(tree.width for tree in trees.values() if tree.root != root)
            unfolded_later = sum(forest.size[each] > forest.size[root] for each in trees)
            share = (self._width - others - TREE_GAP) / (1 + unfolded_later)
            drawn.unfold(root, int(share // self._slot), deepest)
            trees[root] = self._tree(root, is_tight=True)
        return self._rows(self._with_others(list(trees.values()), deepest))

    def _with_others(self, shown: list[_Footprint], deepest: int) -> list[_Footprint]:
        """As many more trees as fit, the largest first, and each as far unfolded as fits."""
        forest, drawn, n = self._forest, self.drawn, len(self._forest.parent)
        others = [
            node for node in range(n) if forest.parent[node] == node and node not in drawn.above
        ]
        others.sort(key=lambda root: -forest.size[root])
        for root in others[: MOST_DRAWN_WHOLE if n <= MOST_FILLED_UP else FEW_OTHERS]:
            abreast = int((self._width - TREE_GAP) // self._slot)
            for depth, slots in (deepest, abreast), (2, abreast // 2), (1, abreast // 4), (1, 1):
                drawn.show(root, root)
                drawn.unfold(root, slots, depth)
                if self._fits(self._rows([*shown, tree := self._tree(root, is_tight=True)])):
                    shown.append(tree)
                    break
                drawn.hide(root)
            else:
                break
        return shown

    def _tree(self, root: int, is_tight: bool = False) -> _Footprint:
        """Measure a tree. Loose, its leaves stand side by side; tight, it is its widest level."""
        abreast = self.drawn.abreast(root)
        slots = max(abreast.values()) if is_tight else self._leaves(root)
        return _Footprint(root, slots * self._slot + TREE_GAP, max(abreast))

    def _leaves(self, node: int) -> int:
        under = sum(map(self._leaves, self.drawn.below[node])) + bool(self.drawn.folded[node])
        return max(1, under)

    def _rows(self, trees: list[_Footprint]) -> list[list[_Footprint]]:
        rows: list[list[_Footprint]] = [[]]
        for tree in trees:
            if rows[-1] and _width_of([*rows[-1], tree]) > self._width:
                rows.append([])
            rows[-1].append(tree)
        return rows

    def _fits(self, rows: list[list[_Footprint]], spacing: float = CLOSEST_LEVELS) -> bool:
        is_narrow_enough = max(map(_width_of, rows)) <= self._width
        return is_narrow_enough and _height_of(rows, spacing) <= self._height

    def _place(self, rows: list[list[_Footprint]]) -> None:
        """Centre the rows in the box. What cannot be made to fit makes `size` larger than it."""
        levels = sum(map(_depth_of, rows))
        spare = (self._height - _height_of(rows, 0)) / max(1, levels)
        spacing = max(SQUEEZED_LEVELS, min(spare, FARTHEST_LEVELS))
        height = _height_of(rows, spacing)
        self.size = max(self._width, *map(_width_of, rows)), max(self._height, height)
        top = (self.size[1] - height) / 3
        for row in rows:
            # A tight tree takes back what room it can.
            squeezed = [self._tree(tree.root).width - tree.width for tree in row]
            ease = min(1, (self.size[0] - _width_of(row)) / (sum(squeezed) or 1))
            left = (self.size[0] - _width_of(row) - ease * sum(squeezed)) / 2
            for tree, missing in zip(row, squeezed, strict=True):
                width = tree.width + ease * missing
                self._place_tree(tree.root, (left + TREE_GAP / 2, top), width - TREE_GAP, spacing)
                left += width
            top += _height_of([row], spacing) - FOOTROOM + NODE_HEIGHT / 2 + ROW_GAP

    def _place_tree(self, root: int, corner: DiagramPoint, width: float, spacing: float) -> None:
        drawn, slot = self.drawn, self._slot
        # For each level, from left to right: where it belongs, for which node, and its ideal x.
        levels: dict[int, list[tuple[dict[int, DiagramPoint], int, float]]] = defaultdict(list)

        def spread(node: int, first_leaf: int) -> tuple[float, int]:
            """Leaves side by side, and a node over their middle. Gives that, and the next leaf."""
            middles: list[float] = []
            leaf = first_leaf
            for child in sorted(drawn.below[node]):
                middle, leaf = spread(child, leaf)
                middles.append(middle)
            if drawn.folded[node]:
                levels[drawn.level[node] + 1].append((self.stubs, node, leaf + 0.5))
                middles.append(leaf + 0.5)
                leaf += 1
            middle = (middles[0] + middles[-1]) / 2 if middles else leaf + 0.5
            levels[drawn.level[node]].append((self.places, node, middle))
            return middle, max(leaf, first_leaf + 1)

        leaves = spread(root, 0)[1]
        for level, items in levels.items():
            xs = _kept_apart([middle / leaves * width for *_, middle in items], slot, width)
            for (table, node, _), x in zip(items, xs, strict=True):
                table[node] = round(corner[0] + x, 1), round(corner[1] + HEADROOM + level * spacing)


def _kept_apart(xs: list[float], gap: float, width: float) -> list[float]:
    """The xs pushed to the right until they are a gap apart, and then back inside the width."""
    for index, x in enumerate(xs):
        xs[index] = max(x, xs[index - 1] + gap if index else gap / 2)
    for index in reversed(range(len(xs))):
        xs[index] = min(xs[index], xs[index + 1] - gap if index + 1 < len(xs) else width - gap / 2)
    return xs


def _width_of(row: list[_Footprint]) -> float:
    return sum(tree.width for tree in row)


def _depth_of(row: list[_Footprint]) -> int:
    return max(tree.depth for tree in row)


def _height_of(rows: list[list[_Footprint]], spacing: float) -> float:
    between = (len(rows) - 1) * (NODE_HEIGHT / 2 + ROW_GAP)
    return sum(HEADROOM + _depth_of(row) * spacing for row in rows) + between + FOOTROOM
