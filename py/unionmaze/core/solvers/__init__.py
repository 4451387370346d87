"""The maze solvers: one file for each family, and table.py, which lists them all."""

from unionmaze.core.solvers.table import SOLVERS, Solver

__all__ = ["SOLVERS", "Solver"]
