"""Saves one maze as a file. `export.py` chooses the format."""
