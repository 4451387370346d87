"""A Figure as plain SVG: paths and attributes only, so that drawing programs read it too."""

from unionmaze.drawing.figure import Chain, Figure, Path
from unionmaze.drawing.inks import COLOURS, Ink
from unionmaze.grids import Point
from unionmaze.jobs import Job, for_each

UNIT = 20  # Pixels to a maze unit.


def svg_of(figure: Figure, size: Point | None = None) -> Job[str]:
    """With a `size`, the maze is scaled to fit it and centred."""
    left, top, across, down = map(_number, figure[1:])
    width, height = size or (across, down)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{left} {top} {across} {down}">',
        f'<rect x="{left}" y="{top}" width="{across}" height="{down}" '
        f'fill="{COLOURS[Ink.PAPER].light}"/>',
    ]
    for path in figure.paths:
        lines.append((yield from _element(path)))
    return "\n".join([*lines, "</svg>\n"])


def _element(path: Path) -> Job[str]:
    data: list[str] = []
    yield from for_each(path.chains, len(path.chains), lambda chain: data.append(_commands(chain)))
    paint = f'fill="{path.colour}"'
    if path.width:
        paint = (
            f'fill="none" stroke="{path.colour}" stroke-width="{_number(path.width)}" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )
    return f'<path {paint} d="{"".join(data)}"/>'


def _commands(chain: Chain) -> str:
    x, y = map(_number, chain[0].start)
    commands = [f"M{x} {y}"]
    for edge in chain:
        to_x, to_y = map(_number, edge.end)
        if edge.sweep:
            radius = _number(edge.radius)
            commands.append(f"A{radius} {radius} 0 0 {int(edge.sweep > 0)} {to_x} {to_y}")
        else:
            commands.append(
                f"H{to_x}" if to_y == y else f"V{to_y}" if to_x == x else f"L{to_x} {to_y}"
            )
        x, y = to_x, to_y
    return "".join(commands)


def _number(length: float) -> str:
    return f"{length * UNIT:z.2f}".rstrip("0").rstrip(".")
