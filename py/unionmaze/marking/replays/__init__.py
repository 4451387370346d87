"""A run's log as a timeline. There is one kind of replay for each exercise."""
