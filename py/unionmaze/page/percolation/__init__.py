"""The Sandbox tab's third subject: percolation, watched on one grid and measured on many."""
