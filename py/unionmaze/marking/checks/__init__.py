"""Tries a learner's code on seeded and adversarial cases. It is judged by behaviour alone."""
