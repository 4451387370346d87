"""The `unionmaze` command."""
