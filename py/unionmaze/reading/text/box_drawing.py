"""Unicode's box-drawing characters, and the close-set drawings that only they allow."""

from unionmaze.reading.sketch import TextLine

ACROSS = "─━═"
UPRIGHT = "│┃║"
TOP_LEFT = "┌┏╔╭╷╻╶╺" + ACROSS + UPRIGHT  # Double lines have no half strokes for a loose end.
ALL = "".join(map(chr, range(ord("─"), ord("╿") + 1)))
JOINTS = "".join(each for each in ALL if each not in ACROSS + UPRIGHT)

JOINTS_GOING_DOWN = "┌┐├┤┬┼╷┏┓┣┫┳╋╻╔╗╠╣╦╬╭╮"
_GOING_RIGHT = ACROSS + "┌└├┬┴┼╶┏┗┣┳┻╋╺╔╚╠╦╩╬╭╰"


def spread_out(body: list[TextLine]) -> list[TextLine]:
    """Put in the lines of cells: a wall stands under each post that has an arm going down."""
    lines = []
    for number, text in body:
        walls = "".join("│" if each in UPRIGHT + JOINTS_GOING_DOWN else " " for each in text)
        lines += [TextLine(number, text), TextLine(number, walls.rstrip())]
    return lines[:-1]


def widened(line: TextLine) -> TextLine:
    """Put in the walls between posts that stand side by side."""
    pairs = (each + ("─" if each in _GOING_RIGHT else " ") for each in line.text)
    return TextLine(line.number, "".join(pairs).rstrip())
