"""Tells whether trees stay low, from nothing but which root wins each union."""

from unionmaze.common.wording import counted
from unionmaze.marking.flaws import route
from unionmaze.marking.interfaces import SetsInterface, key_of


class Scales:
    """Keeps the forest that the unions would make if no find shortened a path.

    By size or by rank, an element goes under a new root at most log2 of its set's size times.
    """

    def __init__(self, interface: SetsInterface, n: int) -> None:
        self._first = interface.first
        self._above: dict[int, int] = {}
        self._size = [1] * n
        self._longest = [[element] for element in range(n)]  # For a root: its longest find path.

    def root(self, element: int) -> int:
        while element in self._above:
            element = self._above[element]
        return element

    def longest_path(self, element: int) -> list[int]:
        """The longest find path in its tree."""
        return self._longest[self.root(element)]

    def weigh(self, a: int, b: int, names: list[object], new_name: object) -> str:
        """Note a union of two sets that had these names. Says so if it leaves a tree too tall."""
        loser, winner = self.root(a), self.root(b)
        # A name may be a list or a set that the union has changed.
        if new_name is not names[1] and (
            new_name is names[0] or key_of(new_name) != key_of(names[1])
        ):
            loser, winner = winner, loser
        lost, kept = self._size[loser], self._size[winner]
        path = [*self._longest[loser], winner]
        self._above[loser], self._size[winner] = winner, lost + kept
        self._longest[winner] = max(self._longest[winner], path, key=len)
        allowed = (lost + kept).bit_length() - 1
        if len(path) - 1 <= allowed:
            return ""
        return (
            f"A tree of {lost} went under a tree of {kept}. That makes the path "
            f"{route([each + self._first for each in path])}, and a balanced tree of "
            f"{lost + kept} is at most {counted(allowed, 'pointer')} high."
        )
