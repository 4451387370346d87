"""Things to take away from a lesson.

slides.py    a step as a picture, and steps as slides
quiz.py      questions and their key, as text or on pages; quiz_drawing.py draws each
trees.py     a forest and its array, for both of those
files.py     finished pages as SVG, PDF or PNG
"""
