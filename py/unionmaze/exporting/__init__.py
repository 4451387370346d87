"""Saves one maze as a file.

export.py                                   chooses the format; pictures come from drawing/
line_art.py, tile_table.py, json_file.py    text, CSV and JSON
saving.py                                   puts a file on disk
"""
