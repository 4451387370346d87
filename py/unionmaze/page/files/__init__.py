"""Events that open and save files, in whichever view is open."""
