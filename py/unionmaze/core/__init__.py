"""Mazes themselves: grids, generators and solvers, and the recipe that gives a finished maze."""
