"""The maze generators: one file for each family, and table.py, which lists them all."""

from unionmaze.core.generators.table import GENERATORS, Carver, check_fit, steps_of, why_unfit

__all__ = ["GENERATORS", "Carver", "check_fit", "steps_of", "why_unfit"]
