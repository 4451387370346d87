"""The order in which Kruskal's algorithm takes the edges of a small graph.

The vertices stand in two rows, and only neighbours are joined, so no edges cross.
"""

from unionmaze.common.chance import Chance
from unionmaze.unionfind.disjoint_set import DisjointSet
from unionmaze.unionfind.quiz.question import Question, QuizEdge
from unionmaze.unionfind.variants import Variant

NAMES, ABREAST = "ABCDEFGH", 4
WEIGHTS = range(1, 25)
FEWEST_REFUSED = 2  # Before the tree is whole. With none, sorting would be enough.


def task(_: Variant) -> str:
    return (
        "Run Kruskal’s algorithm on this graph, and stop when the tree spans it. List in order the "
        "edges that it takes, and those that it refuses. What does the tree weigh?"
    )


def ask(_: Variant, chance: Chance) -> Question:
    while True:
        edges, sets = _random_edges(chance), DisjointSet(len(NAMES))
        taken: list[QuizEdge] = []
        refused: list[QuizEdge] = []
        for edge in sorted(edges, key=lambda edge: edge.weight):
            if sets.count > 1:
                (taken if sets.union(edge.a, edge.b) else refused).append(edge)
        if len(refused) >= FEWEST_REFUSED:
            return Question(
                [f"{_name(edge)}: {edge.weight}" for edge in edges],
                f"Taken: {', '.join(map(_name, taken))}.\n"
                f"Refused, as each would close a cycle: {', '.join(map(_name, refused))}.\n"
                f"The tree weighs {sum(edge.weight for edge in taken)}.",
                edges=[edge._replace(is_taken=edge in taken) for edge in edges],
            )


def _random_edges(chance: Chance) -> list[QuizEdge]:
    """All but one of the rows, the rungs and a diagonal of each square. That is still one piece."""
    pairs = [(top, top + ABREAST) for top in range(ABREAST)]
    for top in range(ABREAST - 1):
        bottom = top + ABREAST
        diagonal = (top, bottom + 1) if chance.coin() else (top + 1, bottom)
        pairs += [(top, top + 1), (bottom, bottom + 1), diagonal]
    del pairs[chance.below(len(pairs))]
    weights = chance.shuffled(WEIGHTS)  # No two are equal, so there is one right order.
    return [QuizEdge(a, b, next(weights)) for a, b in sorted(pairs)]


def _name(edge: QuizEdge) -> str:
    return f"{NAMES[edge.a]}-{NAMES[edge.b]}"
