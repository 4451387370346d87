"""How often random mazes, written or drawn in random ways, are read back rightly."""
