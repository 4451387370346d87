"""Watching a union-find at work. Nothing here knows of mazes.

any class with find and union, and a list of parents      textbook.py, variants.py
    -> each read and write of its lists                   watcher.py
    -> steps that can be sought in both directions        recording.py
    -> the trees at one step, laid out and put in words   pane.py, listing.py, captions.py

operations.py reads typed operations; examples.py, practice.py and quiz.py teach with them.
"""
