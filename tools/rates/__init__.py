"""How often random mazes are read back rightly, and how well the difficulty score predicts."""
