"""Puzzles and handouts on paper.

options.py      the choices that go with saving a maze or a book
levels.py       a maze of a chosen difficulty
lettering.py    a word as the cells of a maze
books/          worksheets and books of mazes
handouts/       slides and quizzes on union-find
"""
