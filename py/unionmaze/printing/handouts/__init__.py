"""Things to take away from a lesson.

slides.py    a step as a picture, and steps as slides
quiz.py      questions, with an answer key
trees.py     a forest and its array, for both of those
files.py     finished pages as SVG, PDF or PNG
"""
