"""Pictures of mazes. The browser or Pillow decodes one; all the reading is done here.

    any_picture.py                      tries all these, and keeps the reading that fits best
    kinds.py, decoding.py, pixels.py    from a file to its pixels
    ink.py, blobs.py, guesses.py        which pixels may be wall, and which of those the maze
    quad.py, lines.py, cells.py         its four corners, the lines of its grid, and each wall
    judging.py, square.py               the maze that those make, and whether to believe it
    tiles.py, fine.py                   pictures of whole tiles; and of mazes that are not square
    tracing.py                          draws the solution on the original

There is no NumPy in the page, so bitmap.py works on every pixel at once with huge integers.
"""
