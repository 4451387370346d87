"""From a maze to a Scene, and from a Scene to the canvas and to pictures."""
