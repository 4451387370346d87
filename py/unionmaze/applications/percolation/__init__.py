"""Percolation: open the sites of a grid, and see whether water gets from the top to the bottom."""
