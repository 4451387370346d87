"""Kruskal's minimum spanning tree of any weighted graph.

graph.py, reading.py    a graph, Kruskal's algorithm on it, and the text that it is read from
layout.py               where its vertices are drawn
timeline.py             the algorithm step by step, with the forest
"""
