"""Things to take away from a lesson: a step as a picture, steps as slides, and quizzes."""
