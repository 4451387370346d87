"""What the check, the run and the replay of a learner's Percolation share.

sites.py       what is true of a grid of sites, by a flood fill and with no union-find
interface.py   how their class is called, and what is wrong with its answers
"""
