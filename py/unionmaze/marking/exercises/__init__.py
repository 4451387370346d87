"""The exercises: a row for each in table.py, and a folder with its starter.py and answer.py.

Those two are shown in the editor, never imported, so their lines are kept short.
"""
