"""One reader for each kind of maze file that other programs write. Each gives a Sketch.

any_text.py                              offers a text to each reader in turn
line_art.py, posts.py, box_drawing.py    drawings with a post at each corner
underscores.py                           drawings with a line for each row
moving_ai.py                             tiles under a header that says what they are
block_text.py, body.py, lists.py         find rows of tiles in lines, tables and lists
rows.py, alphabet.py, outline.py         what those tiles are, and whether any are missing
tile_rows.py, tiles.py                   the maze that they make
records.py, hex_digits.py                cells that list their own walls, as do micromouse.py's
cell_walls.py                            the maze that those make
marks.py, stated_ends.py                 the start and the end
lines.py, json_text.py                   going through a long text safely, and what is left out
"""
