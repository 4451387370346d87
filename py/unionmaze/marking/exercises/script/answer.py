maze = Maze(80, 50)
sets = maze.getMaze()
maze.drawWalls()
print(sets.count, "sets")

maze.decimateWalls(100)
maze.drawWalls()
print(sets.count, "sets")

last = len(sets) - 1
print(sets.find(0) == sets.find(last))
