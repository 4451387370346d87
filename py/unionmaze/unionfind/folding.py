"""Which nodes of a forest are drawn, when there is not room for all of them."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable

from unionmaze.unionfind.forest import Forest


class DrawnNodes:
    """The nodes that are drawn. What is left out under a node becomes one stub, a level below."""

    def __init__(self, forest: Forest) -> None:
        self.forest = forest
        self.roots: list[int] = []
        # For each node: the one that it hangs from, and how many pointers that line stands for.
        self.above: dict[int, tuple[int, int]] = {}
        self.below: dict[int, list[int]] = defaultdict(list)
        self.folded: dict[int, int] = {}
        self.level: dict[int, int] = {}

    def show(self, node: int, above: int, pointers: int = 1) -> None:
        size = self.forest.size[node]
        self.above[node] = above, pointers * (above != node)
        self.folded[node] = size - 1
        self.level[node] = 0 if above == node else self.level[above] + 1
        if above == node:
            self.roots.append(node)
        else:
            self.below[above].append(node)
            self.folded[above] -= size

    def hide(self, root: int) -> None:
        self.roots.remove(root)
        waiting = [root]
        while waiting:
            del self.above[node := waiting.pop()]
            waiting += self.below.pop(node, [])

    def show_everything(self) -> None:
        parent, children = self.forest.parent, defaultdict(list)
        for node, above in enumerate(parent):
            children[above if above != node else None].append(node)
        waiting = deque(children[None])
        while waiting:
            self.show(node := waiting.popleft(), parent[node])
            waiting += children[node]

    def show_paths(self, nodes: Iterable[int], longest: int) -> None:
        """Show each node's find path, with the middle of a longer one left out."""
        paths = list(map(self.forest.path, nodes))
        low, high = (longest + 1) // 2, longest // 2
        kept = {node for path in paths for node in (*path[:low], *path[-high:])}
        for path in paths:
            above, pointers = path[-1], 0
            for node in reversed(path):
                if node in kept:
                    if node not in self.above:
                        self.show(node, above, pointers)
                    above, pointers = node, 0
                pointers += 1

    def unfold(self, root: int, most_abreast: int, deepest: int) -> None:
        """Show more of a tree, level by level, for as long as it fits."""
        abreast, size = self.abreast(root), self.forest.size
        waiting = deque([root])
        while waiting:
            node = waiting.popleft()
            level = self.level[node] + 1
            # A line that stands for the middle of a long path hides some of the node's children.
            is_plain = all(self.above[child][1] == 1 for child in self.below[node])
            for child in self.forest.children(node) if self.folded[node] and is_plain else ():
                if child in self.above:
                    continue
                is_last = size[child] == self.folded[node]  # It takes the place of the stub.
                if not is_last and abreast[level] >= most_abreast:
                    break
                has_stub = size[child] > 1
                if not has_stub or (level < deepest and abreast[level + 1] < most_abreast):
                    self.show(child, node)
                    abreast.update({level: not is_last, level + 1: has_stub})
            waiting += self.below[node]

    def abreast(self, root: int) -> Counter[int]:
        """How many nodes and stubs each level of a tree has."""
        levels, waiting = [], [root]
        while waiting:
            node = waiting.pop()
            levels.append(self.level[node])
            if self.folded[node]:
                levels.append(self.level[node] + 1)
            waiting += self.below[node]
        return Counter(levels)
