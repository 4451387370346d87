"""What pointing at the maze means: setting the ends, playing, painting or measuring."""
