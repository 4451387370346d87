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
