"""One reader for each kind of maze file that other programs write. Each gives a Sketch."""
