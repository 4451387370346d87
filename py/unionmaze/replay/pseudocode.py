"""Each algorithm in a few lines, with the acts that belong to each line."""

from unionmaze.steps import UNION_PARTS, Act

Listing = dict[str, tuple[Act, ...]]

_UNION = (*UNION_PARTS, Act.FALL)
_TRACE: Listing = {"trace the way from the start": (Act.TRACE,)}

LOOPS: Listing = {"then knock down some walls anyway": (Act.LOOP,)}
SAVED: Listing = {"for each opening in the file:": (), "  knock its wall down": (*_UNION, Act.LOOP)}

LISTINGS: dict[str, Listing] = {
    "kruskal": {
        "for each wall (a, b), in random order:": (Act.PICK,),
        "  A = find(a), climbing to its root": (Act.FIND_A,),
        "    compress: point that path at A": (Act.COMPRESS_A,),
        "  B = find(b), climbing to its root": (Act.FIND_B,),
        "    compress: point that path at B": (Act.COMPRESS_B,),
        "  if A ≠ B: link them; the wall falls": (Act.FALL,),
        "  else: the wall stays": (Act.KEEP,),
    },
    "boruvka": {
        "rank the walls at random; then in rounds:": (),
        "  each set picks its first wall to another": (Act.CHOOSE,),
        "  all the picked walls fall": _UNION,
    },
    "backtracker": {
        "look at the top cell of the stack:": (),
        "  knock through to a fresh neighbour": _UNION,
        "  and push that": (Act.PUSH,),
        "  if there is none, pop": (Act.POP,),
    },
    "prim": {
        "list the cells that touch the maze": (Act.LIST,),
        "take one from the list at random": (Act.UNLIST,),
        "knock through to the maze; repeat": _UNION,
    },
    "wilson": {
        "put one cell in the maze": (Act.PLANT,),
        "from each cell that is not in it:": (),
        "  walk at random until the maze is hit": (Act.WALK,),
        "  rub out any loop on the way": (Act.ERASE,),
        "  carve the walk": (Act.SETTLE, *_UNION),
    },
    "aldous-broder": {
        "until every cell has been visited:": (),
        "  go to a random neighbour": (Act.WANDER,),
        "  if it is fresh, knock through to it": _UNION,
    },
    "hunt-and-kill": {
        "until no cell is fresh:": (),
        "  knock through to a fresh neighbour": _UNION,
        "  if there is none, hunt for a fresh cell": (Act.HUNT,),
    },
    "growing-tree": {
        "pick the newest or a random listed cell:": (),
        "  knock through to a fresh neighbour": _UNION,
        "  and list that": (Act.LIST,),
        "  if there is none, unlist the cell": (Act.UNLIST,),
    },
    "eller": {
        "for each row:": (Act.ROW,),
        "  join some neighbours; open each set down": _UNION,
        "  but keep a wall inside one set": (Act.KEEP,),
    },
    "sidewinder": {
        "for each cell, toss a coin:": (),
        "  end the run here": (Act.RUN,),
        "  open the run upwards, or else extend it": _UNION,
    },
    "binary-tree": {
        "for each cell, toss a coin:": (),
        "  open it upwards or to the right": _UNION,
    },
    "division": {
        "for each chamber of two cells or more:": (Act.CHAMBER,),
        "  cut it into two chambers": (Act.CUT,),
        "  leave one door in the cut": _UNION,
    },
    "bfs": {
        "until the end is explored:": (),
        "  explore the oldest frontier cell": (Act.EXPLORE,),
        "  add its new neighbours to the frontier": (Act.REACH,),
        "  if there are none, it is a dead end": (Act.DEAD_END,),
        **_TRACE,
    },
    "astar": {
        "until the end is explored:": (),
        "  explore the least moves + estimate": (Act.EXPLORE,),
        "  add neighbours that it reaches sooner": (Act.REACH,),
        "  if there are none, it is a dead end": (Act.DEAD_END,),
        **_TRACE,
    },
    "bidirectional": {
        "in turns, a ring at a time:": (),
        "  search on from the start": (Act.EXPLORE, Act.REACH),
        "  search on from the end": (Act.EXPLORE_BACK, Act.REACH_BACK),
        "  drop dead ends": (Act.DEAD_END,),
        "  stop when the two touch": (Act.MEET,),
        **_TRACE,
    },
    "dfs": {
        "until you stand on the end:": (),
        "  if a neighbour is new, walk there": (Act.ADVANCE,),
        "  else step back": (Act.BACKTRACK,),
        **_TRACE,
    },
    "tremaux": {
        "until you stand on the end:": (),
        "  walk an unmarked passage, and mark it": (Act.ADVANCE, Act.JUNCTION),
        "  if it leads to old marks, turn back": (Act.TURN_BACK,),
        "  if none is unmarked, go back": (Act.BACKTRACK,),
        **_TRACE,
    },
    "wall-follower": {
        "until you stand on the end:": (),
        "  take the leftmost opening": (Act.ADVANCE,),
        "  if you were here before, drop the detour": (Act.CROSS, Act.BACKTRACK),
        "  if your first move comes again, give up": (Act.CIRCLE,),
        **_TRACE,
    },
    "dead-end-filling": {
        "while a cell has one opening left:": (),
        "  fill it, unless it is an end": (Act.FILL,),
        "walk through what is left": (Act.ADVANCE, Act.BACKTRACK),
        **_TRACE,
    },
}
