"""A maze being made or solved, step by step and in both directions."""
