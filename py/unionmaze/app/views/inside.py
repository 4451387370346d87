"""What the Inside and Cost tabs show: the forest, its array and counts, pseudocode, the chart."""

from unionmaze.app.actions.transport import why_no_forest
from unionmaze.app.state import State
from unionmaze.replay import pseudocode
from unionmaze.replay.diagram import MEDIUM, WHOLE, Diagram, focus_of
from unionmaze.replay.forest import HOP_LIMIT, Count, Forest, Variant, climb
from unionmaze.replay.race import Race
from unionmaze.replay.recording import Recording
from unionmaze.steps import Act

KEY = "Blue, orange: the finds. Green: new."
NAMES = {"size": "By size", "rank": "By rank", "none": "Neither"}


def inside_view(state: State) -> dict[str, object]:
    if not state.watched_variant:
        return {}
    recording = state.making.recording
    forest = recording.forest if recording else None
    race = state.making.race if state.panel == "cost" else None
    return {
        "variant": {"union": state.variant.union_by, "compress": state.variant.compress},
        "forest": _forest(state, recording, forest) if recording and forest else None,
        "forestNote": why_no_forest(state),
        "code": _code(state),
        "chart": race.chart() if race else None,
        "standings": _standings(race, state.variant, forest) if race else None,
    }


def pointed_path(state: State) -> list[int]:
    """The way from the cell under the pointer to its root, if the forest is on show."""
    recording = state.making.recording
    cell = state.cursor and state.board.grid.cell(state.cursor)
    if state.panel != "inside" or not recording or not recording.forest or cell is None:
        return []
    return climb(recording.forest.parent.values, cell)


def _forest(state: State, recording: Recording, forest: Forest) -> dict[str, object]:
    run, parent = state.making, forest.parent.values
    focus, pointed = focus_of(forest, recording.step(run.step), run.step), pointed_path(state)
    moved = list(focus.old_parents.items())
    wanted = [*focus.cells, *(node for pointer in (*moved[:3], *moved[-1:]) for node in pointer)]
    # A node that is pointed at in the forest is on show already, and must not move away.
    wanted += [] if state.is_cursor_on_node else pointed[:1]
    diagram = Diagram(forest, wanted or [state.board.start, state.board.end])

    lights = focus.lights | dict.fromkeys(pointed, "pointed")
    lit_pointers = focus.lit_pointers | dict.fromkeys(pointed[:-1], "pointed")
    measure = "rank" if forest.variant.union_by == "rank" else "size"
    nodes = [
        {
            "cell": node,
            "at": at,
            "above": diagram.above[node][0],
            "pointers": diagram.above[node][1],
            "weight": f"{forest.weight.values[node]:,}" if parent[node] == node else "",
            "ink": recording.floors.values[node],
            "light": lights.get(node, ""),
            "pointerLight": lit_pointers.get(node, ""),
            "oldParent": focus.old_parents.get(node),
        }
        for node, at in diagram.places.items()
    ]
    listed = range(len(parent)) if len(parent) <= MEDIUM else sorted(diagram.places)
    changed = forest.parent.changes(run.step)
    return {
        "size": (diagram.width, diagram.height),
        "nodeWidth": diagram.node_width,
        "nodes": nodes,
        "stubs": diagram.stubs,
        "note": f"Over each root is its {measure}. {diagram.rest or KEY}",
        "array": [
            (node, parent[node], "new" if node in changed else lights.get(node, ""))
            for node in listed
        ],
        "arrayWidth": 12 if len(parent) <= WHOLE else 20 if len(parent) <= MEDIUM else 10,
        "counts": [f"{count:,}" for count in forest.counts.values],
    }


def _code(state: State) -> dict[str, object]:
    run, settings = state.run, state.board.settings
    if state.solution:
        listing = pseudocode.LISTINGS[state.solution.solver]
    elif settings.saved_walls is not None:
        listing = pseudocode.SAVED
    else:
        listing = pseudocode.LISTINGS[settings.algorithm]
        listing = listing | pseudocode.LOOPS if settings.policy == "cycles" else listing
    if not state.variant.compress:
        listing = {line: acts for line, acts in listing.items() if "compress:" not in line}
    act = run.recording.step(run.step)[0] if run.recording else Act.FINISH
    current = next((index for index, acts in enumerate(listing.values()) if act in acts), None)
    return {"lines": list(listing), "current": current}


def _standings(race: Race, chosen: Variant, forest: Forest | None) -> dict[str, object]:
    tried = forest.counts.values[Count.FINDS] // 2 if forest else race.wall_count

    def hops(variant: Variant) -> str:
        totals = race.hops[variant]
        if forest and variant == forest.variant:  # It may be in the middle of a wall.
            return f"{forest.counts.values[Count.HOPS]:,}"
        if tried < len(totals):
            return f"{totals[tried]:,}"
        return f"over {HOP_LIMIT:,}" if totals[-1] > HOP_LIMIT else "…"

    rows = [
        {
            "name": NAMES[variant.union_by] + (", compressed" if variant.compress else ""),
            "union": variant.union_by,
            "compress": variant.compress,
            "hops": hops(variant),
            "chosen": variant == chosen,
        }
        for variant in race.hops
    ]
    return {"rows": rows, "progress": tried / max(1, race.wall_count)}
