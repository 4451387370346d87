"""What each event does to the state. events.py lists them."""
