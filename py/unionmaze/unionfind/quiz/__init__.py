"""Seeded questions for an exam, with their answers.

kinds.py       the table of kinds, and a whole quiz
question.py    what every kind gives
trace.py       do these operations
possible.py    could union by size have made this array?
height.py      the lowest and the tallest tree
mst.py         the order of Kruskal's edges
"""
