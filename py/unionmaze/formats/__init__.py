"""Mazes as files: `reading` opens them, and `writing` saves them."""
