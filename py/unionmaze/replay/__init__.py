"""Recorded runs, and what the page says and shows about each of their steps."""
