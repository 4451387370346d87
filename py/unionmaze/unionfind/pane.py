"""All that is shown of one union-find at one step. The page and the slides draw the same Pane."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from unionmaze.common.wording import counted
from unionmaze.unionfind.diagram import MOST_DRAWN_WHOLE, Box, Diagram, DiagramPoint
from unionmaze.unionfind.forest import Forest
from unionmaze.unionfind.recording import Part, Recording
from unionmaze.unionfind.variants import Variant

MOST_OLD_POINTERS_KEPT = 3  # In sight, when a forest is folded.
LONGEST_ARRAY = 100  # Entries. More do not fit under the trees.


class TreeNode(TypedDict):
    element: int
    at: DiagramPoint
    above: int  # The node that it hangs from,
    pointers: int  # and how many pointers that line stands for.
    weight: str | None  # Over a root.
    ink: int
    light: str
    pointerLight: str
    oldParent: int | None


class Pane(TypedDict):
    """A forest ready to be drawn, with its array and its counters."""

    name: str
    size: DiagramPoint
    scale: float
    nodeWidth: float
    nodes: list[TreeNode]
    stubs: list[tuple[int, float, float, int]]  # Under which node, x, y, and how many more.
    note: str
    arrayName: str
    elementCount: int
    entryDigits: int
    names: dict[str, str]  # By number, for those in this pane, if the elements have names.
    array: list[tuple[int, int, str]]  # An element, its entry and its light.
    counts: list[tuple[str, str]]


class Interest(NamedTuple):
    """What the viewer cares about, besides the step."""

    pointed: int | None = None  # Its find path is lit.
    kept: Sequence[int] = ()  # In sight, though the forest be folded.
    usual: Sequence[int] = (0,)  # In sight if nothing else is.
    is_brief: bool = False  # Only the paths: it is moving too fast to be read.


class _Focus(NamedTuple):
    elements: list[int]
    lights: dict[int, str]  # A style for a node,
    lit_pointers: dict[int, str]  # and for the pointer that leaves it.
    old_parents: dict[int, int]  # For the pointers that compression has just moved.


def pane_of(
    recording: Recording,
    variant: Variant,
    box: Box,
    ink_of: Callable[[int], int],
    interest: Interest = Interest(),  # noqa: B008
    longest_array: int = LONGEST_ARRAY,
) -> Pane:
    """The pane for a recording's moment. A long array is cut down to the nodes that are drawn."""
    forest, moment = recording.forest, recording.moment
    focus = _focus_of(recording)
    moved = list(focus.old_parents.items())[:MOST_OLD_POINTERS_KEPT]
    wanted = [*focus.elements, *(node for pointer in moved for node in pointer), *interest.kept]
    letters = recording.longest_name
    diagram = Diagram(forest, wanted or list(interest.usual), box, interest.is_brief, letters)

    pointed = [] if interest.pointed is None else forest.path(interest.pointed)
    focus.lights.update(dict.fromkeys(pointed, "pointed"))
    focus.lit_pointers.update(dict.fromkeys(pointed[:-1], "pointed"))
    measure = "rank" if variant.union == "rank" else "size"
    weights = {root: recording.weight(root, measure) for root in diagram.drawn.roots}
    entries = recording.arrays[recording.parent_name]
    pane = _pane(diagram, focus, ink_of, measure, weights, entries, longest_array)

    written = {slot for name, slot, *_ in recording.writes(moment) if name == recording.parent_name}
    counts = {
        "Sets": forest.set_count,
        "Finds": recording.finds(moment),
        "Pointer hops": recording.hops(moment),
        "Tallest tree": forest.tallest,
        "Writes": recording.write_count,
    }
    shown = {*diagram.places, *(each for row in pane["array"] for each in row[:2] if each >= 0)}
    return pane | {
        "name": variant.name,
        "names": {str(each): recording.name(each) for each in sorted(shown)} if letters else {},
        "arrayName": recording.parent_name,
        "entryDigits": max(letters, pane["entryDigits"] + (variant.textbook == "weiss")),
        "array": [
            (node, entry, "new" if node in written else light)
            for node, entry, light in pane["array"]
        ],
        "counts": [(name, f"{count:,}") for name, count in counts.items()],
    }


def still_pane(forest: Forest, entries: list[int], box: Box, ink_of: Callable[[int], int]) -> Pane:
    """The pane for a forest with no operation under way, whose variant is not known."""
    diagram = Diagram(forest, [forest.size.index(max(forest.size))], box)
    sizes = {root: forest.size[root] for root in diagram.drawn.roots}
    return _pane(diagram, _Focus([], {}, {}, {}), ink_of, "size", sizes, entries, MOST_DRAWN_WHOLE)


def _pane(
    diagram: Diagram,
    focus: _Focus,
    ink_of: Callable[[int], int],
    measure: str,
    weights: dict[int, int],
    entries: list[int],
    longest_array: int,
) -> Pane:
    drawn = diagram.drawn
    nodes = [
        TreeNode(
            element=node,
            at=at,
            above=drawn.above[node][0],
            pointers=drawn.above[node][1],
            weight=f"{weights[node]:,}" if node in weights else None,
            ink=ink_of(node),
            light=focus.lights.get(node, ""),
            pointerLight=focus.lit_pointers.get(node, ""),
            oldParent=focus.old_parents.get(node),
        )
        for node, at in sorted(diagram.places.items())
    ]
    listed = range(len(entries)) if len(entries) <= longest_array else sorted(diagram.places)
    hidden = drawn.forest.set_count - len(drawn.roots)
    not_shown = f" {counted(hidden, 'set')} not shown." if hidden else ""
    return Pane(
        name="",
        size=diagram.size,
        scale=diagram.scale,
        nodeWidth=diagram.node_width,
        nodes=nodes,
        stubs=[(node, *at, drawn.folded[node]) for node, at in diagram.stubs.items()],
        note=f"Each root shows its {measure}.{not_shown}",
        arrayName="parent",
        elementCount=len(entries),
        entryDigits=len(str(len(entries) - 1)),
        names={},
        array=[(node, entries[node], focus.lights.get(node, "")) for node in listed],
        counts=[],
    )


def _focus_of(recording: Recording) -> _Focus:
    operation, part = recording.moment
    if not part:
        return _Focus([], {}, {}, {})
    named = dict(zip("ab", recording.operations[operation], strict=False))
    focus = _Focus([*named.values()], {node: style for style, node in named.items()}, {}, {})
    if part == Part.PICK:
        return focus

    moved = recording.moved_pointers(recording.moment)
    if part != Part.LINK:
        focus.old_parents.update(moved)
        focus.lights.update(dict.fromkeys(moved, "a" if part == Part.COMPRESS_A else "b"))
    for style, node in named.items():
        if style == "b" and part < Part.FIND_B:
            break
        path = recording.forest.path(node)
        if part == Part.LINK and len(path) > 1 and path[-2] in moved:
            path.pop()  # This find ended before the link was made.
        focus.lights.update(dict.fromkeys(path, style))
        focus.lit_pointers.update(dict.fromkeys(path[:-1], style))
    focus.lights[named["a"]] = "a"
    focus.lit_pointers.update(dict.fromkeys(moved, "new"))
    return focus
