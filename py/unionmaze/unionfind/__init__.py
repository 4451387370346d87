"""Watching a union-find at work. Nothing here knows of mazes.

any class with find and union, and a list of parents      variants.py has the textbook ones
    -> each read and write of its lists                   watcher.py
    -> steps that can be sought in both directions        recording.py
    -> the trees at one step, laid out and put in words   forest.py, diagram.py, captions.py
"""
