"""What the Inside tab shows: the forest, its array and counts, and the algorithm's listing."""

from unionmaze.app.actions.panels import is_forest_settled
from unionmaze.app.protocol import Code, Forest, ForestNode
from unionmaze.app.state import State
from unionmaze.replay.making import listing_of
from unionmaze.replay.run import why_not_animated
from unionmaze.replay.solving import solving_listing
from unionmaze.unionfind.diagram import MEDIUM, WHOLE, Diagram, focus_of
from unionmaze.unionfind.recording import MOST_HOPS, Recording

KEY = "Blue, orange: the finds. Green: new."


def _recording(state: State) -> Recording | None:
    """The forest's, if that is on show and in step with the maze."""
    timeline = state.shown.making.timeline
    is_ready = state.panel.watched and is_forest_settled(state)
    return timeline.recording if timeline and is_ready else None


def why_no_forest(state: State) -> str:
    timeline, board = state.shown.making.timeline, state.board
    if timeline and timeline.variant and not timeline.recording:
        return (
            f"This variant needs more than {MOST_HOPS:,} pointer hops on this maze, so it was "
            "stopped. That is the cost of doing without both tricks. Try it on 50×80."
        )
    obstacle = why_not_animated(board.grid.cell_count, board.step_count)
    return obstacle and f"{obstacle} Choose a smaller maze to see its forest."


def pointed_path(state: State) -> list[int]:
    """The way from the cell under the pointer to its root, if the forest is on show."""
    if state.panel.tab != "inside" or not state.cursor or not (recording := _recording(state)):
        return []
    cell = state.board.grid.cell(state.cursor.position)
    return [] if cell is None else recording.forest.path(cell)


def forest_of(state: State) -> Forest | None:
    recording, timeline = _recording(state), state.shown.making.timeline
    if not recording or not timeline:
        return None
    forest, moment = recording.forest, recording.moment
    parent, focus, pointed = forest.parent, focus_of(recording), pointed_path(state)
    moved = list(focus.old_parents.items())
    wanted = [*focus.cells, *(node for pointer in (*moved[:3], *moved[-1:]) for node in pointer)]
    # A node that is pointed at in the forest is on show already, and must not move away.
    wanted += [] if state.cursor and state.cursor.moved_by == "forest" else pointed[:1]
    diagram = Diagram(forest, wanted or [state.board.start, state.board.end])

    lights = focus.lights | dict.fromkeys(pointed, "pointed")
    lit_pointers = focus.lit_pointers | dict.fromkeys(pointed[:-1], "pointed")
    is_by_rank = state.panel.variant.union == "rank"
    weigh = recording.rank if is_by_rank else forest.size.__getitem__
    nodes = [
        ForestNode(
            cell=node,
            at=at,
            above=diagram.above[node][0],
            pointers=diagram.above[node][1],
            weight=f"{weigh(node):,}" if parent[node] == node else "",
            ink=timeline.run.floor(node),
            light=lights.get(node, ""),
            pointerLight=lit_pointers.get(node, ""),
            oldParent=focus.old_parents.get(node),
        )
        for node, at in diagram.places.items()
    ]
    listed = range(len(parent)) if len(parent) <= MEDIUM else sorted(diagram.places)
    changed = recording.moved_pointers(moment)
    counts = forest.set_count, recording.finds(moment), recording.hops(moment), forest.tallest
    return Forest(
        size=(diagram.width, diagram.height),
        nodeWidth=diagram.node_width,
        nodes=nodes,
        stubs=diagram.stubs,
        note=f"Over each root is its {'rank' if is_by_rank else 'size'}. {diagram.rest or KEY}",
        array=[
            (node, parent[node], "new" if node in changed else lights.get(node, ""))
            for node in listed
        ],
        arrayWidth=12 if len(parent) <= WHOLE else 20 if len(parent) <= MEDIUM else 10,
        counts=[f"{count:,}" for count in counts],
    )


def code_of(state: State) -> Code | None:
    shown, frame = state.shown, state.shown.playhead.frame
    if state.panel.tab != "inside":
        return None
    solver = shown.solved.solution.solver if shown.solved else None
    listing = solving_listing(solver) if solver else listing_of(shown.board)
    return Code(lines=[line.text for line in listing], current=frame.line if frame else None)
