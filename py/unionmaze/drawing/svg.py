"""A Figure as plain SVG: paths, text and attributes only, so that drawing programs read it too."""

from functools import partial
from html import escape

from unionmaze.common.jobs import Job, in_batches
from unionmaze.core.grids import Point
from unionmaze.drawing.figure import Chain, Figure, Label, Path
from unionmaze.drawing.inks import COLOURS, Ink

UNIT = 20  # Pixels to a maze unit.

_SANS = 'font-family="Roboto, Helvetica, Arial, sans-serif"'
FONTS = {
    "": _SANS,
    "bold": f'{_SANS} font-weight="bold"',
    "mono": 'font-family="Courier New, Courier, monospace" xml:space="preserve"',
}


def svg_of(figure: Figure, size: Point | None = None, unit: float = UNIT) -> Job[bytes]:
    """Write a figure as SVG. With a `size`, it is scaled to fit that and centred."""
    box = figure.left, figure.top, figure.width, figure.height
    left, top, across, down = (_number(length, unit) for length in box)
    width, height = size or (across, down)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{left} {top} {across} {down}">',
        f'<rect x="{left}" y="{top}" width="{across}" height="{down}" '
        f'fill="{COLOURS[Ink.PAPER].light}"/>',
    ]
    return "\n".join([*lines, *(yield from _contents(figure, unit)), "</svg>\n"]).encode()


def _contents(figure: Figure, unit: float) -> Job[list[str]]:
    lines = []
    for path in figure.paths:
        lines += yield from path_elements(path, unit)
    for inner, (x, y), scale in figure.insets:
        lines.append(f'<g transform="translate({_number(x, unit)} {_number(y, unit)})">')
        lines += [*(yield from _contents(inner, unit * scale)), "</g>"]
    return lines + [_text(label, unit) for label in figure.labels]


def _text(label: Label, unit: float) -> str:
    x, y, size = (_number(length, unit) for length in (label.at[0], label.baseline, label.size))
    looks = FONTS[label.style] + (' text-anchor="middle"' if label.is_centred else "")
    start = f'<text x="{x}" y="{y}" font-size="{size}" fill="{label.colour}" {looks}>'
    return f"{start}{escape(label.text)}</text>"


def path_elements(path: Path, unit: float = UNIT) -> Job[list[str]]:
    """A path's elements, one to a batch: XML readers refuse an attribute of many megabytes."""
    paint = f'fill="{path.colour}"'
    if path.width:
        paint = (
            f'fill="none" stroke="{path.colour}" stroke-width="{_number(path.width, unit)}" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )
    elements = []

    def add(chains: list[Chain]) -> None:
        data = "".join(_commands(chain, unit) for chain in chains)
        elements.append(f'<path {paint} d="{data}"/>')

    yield from in_batches(path.chains, len(path.chains), add)
    return elements


def _commands(chain: Chain, unit: float) -> str:
    number = partial(_number, unit=unit)
    x, y = map(number, chain[0].start)
    commands = [f"M{x} {y}"]
    for edge in chain:
        to_x, to_y = map(number, edge.end)
        if edge.sweep:
            radius = number(edge.radius)
            commands.append(f"A{radius} {radius} 0 0 {int(edge.sweep > 0)} {to_x} {to_y}")
        elif to_y == y:
            commands.append(f"H{to_x}")
        elif to_x == x:
            commands.append(f"V{to_y}")
        else:
            commands.append(f"L{to_x} {to_y}")
        x, y = to_x, to_y
    return "".join(commands)


def _number(length: float, unit: float) -> str:
    return f"{length * unit:z.2f}".rstrip("0").rstrip(".")
