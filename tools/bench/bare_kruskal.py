"""The baseline in Pyodide: Kruskal with nothing round it. No classes, checks, steps or drawing."""

import random
import time


def seconds_for_bare_kruskal(rows: int, columns: int) -> float:
    began = time.perf_counter()
    cells = rows * columns
    walls = [(cell, cell + 1) for cell in range(cells) if (cell + 1) % columns]
    walls += [(cell, cell + columns) for cell in range(cells - columns)]
    random.shuffle(walls)
    parent, size, fallen = list(range(cells)), [1] * cells, []
    for wall in walls:
        a, b = wall
        while parent[a] != a:
            parent[a] = a = parent[parent[a]]
        while parent[b] != b:
            parent[b] = b = parent[parent[b]]
        if a != b:
            if size[a] < size[b]:
                a, b = b, a
            parent[b] = a
            size[a] += size[b]
            fallen.append(wall)
    assert len(fallen) == cells - 1
    return time.perf_counter() - began
