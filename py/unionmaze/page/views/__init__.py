"""The state as the page shows it. Nothing here changes the state."""
