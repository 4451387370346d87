"""Draws a maze: Board → Scene → Figure → SVG, PNG or PDF.

scene.py, inks.py                    what to draw, and in which colours
viewport.py, marks.py, markers.py    for the canvas: the zoom, and what lies on top
figure.py                            lines, areas and text, from which every file is written
maze_figure.py, strokes.py           a Scene as a Figure
ends.py, characters.py               the start and the end on paper
page_drawing.py, fonts.py            a page with text on it
svg.py, png.py, pdf.py               a Figure as a file
surface.py                           lets the lab see what a program draws
"""
