"""Pictures of mazes. The browser or Pillow decodes one; all the reading is done here.

    any_picture.py, candidate.py        each way of reading gives a candidate, and the best wins
    kinds.py, decoding.py, pixels.py    from a file to its pixels
    ink.py, guesses.py, blobs.py        which pixels may be wall, and which of those the maze
    quad.py, lines.py, cells.py         its outline, the lines of its grid, and each wall
    square.py, judging.py               the maze of squares that those make
    tiles.py, fine.py                   pictures of whole tiles; and of mazes that are not square
    ends.py                             the start and the end, from openings and marks
    original.py, tracing.py             checks a solution against the picture, and draws it there

There is no NumPy in the page, so bitmap.py and ink.py treat all the pixels as one huge integer.
"""
