# Maze(width, height)
# maze.decimateWalls(beyond)
# maze.getMaze()    its disjoint set
# maze.drawWalls()  draws on the canvas

maze = Maze(80, 50)
maze.drawWalls()
print(maze.getMaze().count, "sets")

# To do: knock walls down, and draw again.
