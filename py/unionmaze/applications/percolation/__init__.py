"""Percolation: open the sites of a grid, and see whether water gets from the top to the bottom.

sites.py         the grid as a union-find, and Princeton's files
experiment.py    many random trials, which estimate the threshold
timeline.py      one site at each step, with the forest; picture.py draws it
"""
