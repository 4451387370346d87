"""A maze being made or solved, step by step and in both directions.

These words keep one meaning everywhere:

step       One thing that happens, after which a viewer can stop. An algorithm yields steps, and
           with the forest open each part of a union is one. "At step 7" is after seven of them.
act        What kind of thing an algorithm's step does, such as FALL or EXPLORE.
operation  A union or a find. Its parts are its steps: pick, find, compress and link.
run        All the steps of one algorithm on one maze.
timeline   The steps on show, numbered from 0 to the result. Links hold these numbers.
cue        A point in a run that stays the same whether or not the forest is open.
moment     A point in a recording: an operation, and a part of it.
playhead   Where the viewer stands on a timeline, and whether it is playing.
frame      What is shown at one step.

Going from a cell to its neighbour is a move, and what a learner's code spends is work.
"""
