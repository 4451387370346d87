"""Puzzles and handouts on paper: levels, names as mazes, books, slides and quizzes."""
