"""Places a graph's vertices in a square, the same way every time.

Vertices are moved, a pair at a time, towards being as far apart as the edges between them are
many. That is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman).
"""

import cmath
from collections.abc import Mapping
from itertools import combinations, product
from math import ceil, exp, log, sqrt

from unionmaze.applications.graphs.graph import Graph
from unionmaze.common.chance import Chance
from unionmaze.common.jobs import Job

Place = tuple[int, int]

SIDE = 100
ROUNDS = 24
MOST_PAIRS, FEWEST_ORIGINS = 4000, 8  # A large graph is measured from only some of its vertices.
TRIES, MOST_EDGES_COMPARED = 10, 40  # A small one is laid out several times, and the best is kept.
CLOSEST = 0.15  # Of an edge's length. A vertex nearer to an edge seems to be on it.

Pair = tuple[int, int, float]  # Two vertices, and how far apart they should be.


def layout_of(graph: Graph, pinned: Mapping[str, Place]) -> Job[list[Place]]:
    """Each vertex's place, from 0 to SIDE. No two that are not pinned are left on one spot."""
    if pinned.keys() >= {*graph.names}:  # Or there are none.
        return [pinned[name] for name in graph.names]
    count = len(graph.names)
    joined = sorted({(min(a, b), max(a, b)) for a, b, _, _ in graph.edges if a != b})
    pairs = yield from _distances(count, joined)
    tries = []
    for seed in range(TRIES if max(len(joined), count) <= MOST_EDGES_COMPARED else 1):
        tries.append((yield from _relaxed(count, pairs, Chance(seed))))
    best = min(tries, key=lambda points: _untidiness(points, joined)) if tries[1:] else tries[0]
    fixed = {number: pinned[name] for number, name in enumerate(graph.names) if name in pinned}
    return _kept_apart(_fitted(best), fixed)


def _distances(count: int, joined: list[tuple[int, int]]) -> Job[list[Pair]]:
    around: list[list[int]] = [[] for _ in range(count)]
    for a, b in joined:
        around[a].append(b)
        around[b].append(a)
    apart: dict[tuple[int, int], float] = dict.fromkeys(joined, 1)
    for origin in range(0, count, ceil(count / max(FEWEST_ORIGINS, MOST_PAIRS // count))):
        edges_to, reached = {origin: 0}, [origin]
        for vertex in reached:
            for other in around[vertex]:
                if other not in edges_to:
                    edges_to[other] = edges_to[vertex] + 1
                    reached.append(other)
        for other in range(count):
            if other != origin:
                key = min(origin, other), max(origin, other)
                apart[key] = edges_to.get(other, 0.7 * sqrt(count) + 0.5)
        yield 0
    return [(a, b, distance) for (a, b), distance in apart.items()]


def _relaxed(count: int, pairs: list[Pair], chance: Chance) -> Job[list[complex]]:
    points = [complex(chance.fraction(), chance.fraction()) for _ in range(count)]
    boldest = max((distance for _, _, distance in pairs), default=1) ** 2
    for done in range(ROUNDS):
        boldness = boldest * exp(log(0.05 / boldest) * done / (ROUNDS - 1))
        for number in chance.shuffled(range(len(pairs))):
            a, b, distance = pairs[number]
            gap = points[a] - points[b]
            share = min(1, boldness / distance**2) / 2
            move = gap * share * (1 - distance / (abs(gap) or 1))
            points[a] -= move
            points[b] += move
        yield done / ROUNDS
    return points


def _untidiness(points: list[complex], joined: list[tuple[int, int]]) -> int:
    """Counts edges that cross, and vertices that lie on the edges of others."""

    def seen_from(edge: tuple[int, int], vertex: int) -> complex:
        """Where the vertex is, if the edge runs from 0 to 1."""
        return (points[vertex] - points[edge[0]]) / (points[edge[1]] - points[edge[0]] or 1)

    def parts(edge: tuple[int, int], other: tuple[int, int]) -> bool:
        return seen_from(edge, other[0]).imag * seen_from(edge, other[1]).imag < 0

    crossings = sum(
        len({*one, *other}) == 4 and parts(one, other) and parts(other, one)
        for one, other in combinations(joined, 2)
    )
    seen = (
        seen_from(edge, each) for edge in joined for each in range(len(points)) if each not in edge
    )
    return crossings + 3 * sum(0 < each.real < 1 and abs(each.imag) < CLOSEST for each in seen)


def _fitted(points: list[complex]) -> list[Place]:
    """Turned so that its longer way runs across, with its first vertex on the left."""
    middle = sum(points) / len(points)
    turn = cmath.exp(-0.5j * cmath.phase(sum((each - middle) ** 2 for each in points)))
    turn *= -1 if ((points[0] - middle) * turn).real > 0 else 1
    xs, ys = [(each * turn).real for each in points], [(each * turn).imag for each in points]
    least = (max(xs) - min(xs)) / 2 or 1  # A straight path is not stretched into a zigzag.

    def stretched(values: list[float]) -> list[int]:
        low, high = min(values), max(values)
        scale = SIDE / max(high - low, least)
        return [round(SIDE / 2 + (each - (low + high) / 2) * scale) for each in values]

    return list(zip(stretched(xs), stretched(ys), strict=True))


def _kept_apart(wanted: list[Place], fixed: Mapping[int, Place]) -> list[Place]:
    """A vertex that is too near an earlier one goes to the nearest free spot."""
    room = max(2, min(12, int(0.55 * SIDE / sqrt(len(wanted)))))
    near = [(x, y) for x in range(1 - room, room) for y in range(1 - room, room)]
    reach = range(-(SIDE // room) * room, SIDE + 1, room)
    shifts = sorted(product(reach, reach), key=lambda each: abs(complex(*each)))
    places, taken = list(wanted), set[Place]()
    for vertex in sorted(range(len(wanted)), key=lambda each: each not in fixed):
        x, y = wanted[vertex]
        spots = ((x + across, y + down) for across, down in shifts)
        free = (each for each in spots if 0 <= min(each) <= max(each) <= SIDE and each not in taken)
        x, y = places[vertex] = fixed.get(vertex) or next(free, (x, y))
        taken.update((x + across, y + down) for across, down in near)
    return places
