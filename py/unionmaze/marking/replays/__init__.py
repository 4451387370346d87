"""A log as a timeline. There is one kind for each exercise."""
