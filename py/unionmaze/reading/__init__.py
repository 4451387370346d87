"""Opens the maze files that people have.

any_file.py      tells the format, and picks a reader; start here
text/            a reader for each kind of text that other programs write
pictures/        drawings, screenshots, scans and photographs
maze_json.py     Union Maze's own file
sketch.py        what a reader has seen, with its notes and doubts; and how that becomes a maze
overruling.py    what the user may say of a file instead
"""
