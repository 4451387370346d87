"""Opens the maze files that people have, as text or pictures. Start at `any_file.py`."""
