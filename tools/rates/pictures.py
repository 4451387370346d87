"""Usage: python -m tools.rates.pictures [COUNT]. Draws random mazes, and reads them back.

The mazes are made and drawn here, with nothing of the product's.
"""

import io
import sys
from collections import Counter, defaultdict
from itertools import pairwise
from math import cos, radians, sin
from random import Random
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import finish
from unionmaze.reading.any_file import open_maze
from unionmaze.reading.sketch import Caveat

Cell = tuple[int, int]
Colour = tuple[int, int, int]

STYLES = ("download", "tiles", "screenshot", "scan", "photograph")
OUTCOMES = (
    "exact",
    "exact, with a warning",
    "wrong, with a warning",
    "refused",
    "wrong in silence",
)
SMOOTHING = 3  # A smooth picture is drawn this much larger, and shrunk.
RED, GREEN = (225, 30, 30), (20, 170, 60)


class Truth(NamedTuple):
    rows: int
    columns: int
    passages: set[tuple[Cell, Cell]]
    path: list[Cell]
    doors: list[Cell]  # The place outside each end; or none, if the ends are marked by colour.


def random_maze(chance: Random) -> Truth:
    largest = chance.choice([8, 15, 25, 40])
    rows = chance.randint(4, largest)
    columns = max(4, round(rows * chance.uniform(0.6, 1.6)))
    doors = chance.choice(
        [
            [(-1, chance.randrange(columns)), (rows, chance.randrange(columns))],
            [(chance.randrange(rows), -1), (chance.randrange(rows), columns)],
            [(0, -1), (rows - 1, columns)],
            [],
        ]
    )
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    inside = [(min(max(y, 0), rows - 1), min(max(x, 0), columns - 1)) for y, x in doors]
    start, end = inside or chance.sample(cells, 2)
    came_from, growing, winding = {start: start}, [start], chance.random()
    while growing:
        y, x = cell = growing[-1] if chance.random() < winding else chance.choice(growing)
        near = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
        fresh = [
            (y, x)
            for y, x in near
            if 0 <= y < rows and 0 <= x < columns and (y, x) not in came_from
        ]
        if fresh:
            growing.append(chance.choice(fresh))
            came_from[growing[-1]] = cell
        else:
            growing.remove(cell)
    passages = {(min(pair), max(pair)) for pair in came_from.items() if pair[0] != pair[1]}
    for y, x in chance.sample(cells, len(cells) // 20) if chance.random() < 0.12 else ():
        passages |= {((y, x), (y, x + 1))} if x + 1 < columns else set()
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return Truth(rows, columns, passages, path[::-1], doors)


def random_colours(chance: Random, is_on_paper: bool) -> tuple[Colour, Colour]:
    """The colours of wall and floor."""
    walls = [(0, 0, 0), (0, 0, 0), (70, 70, 70), (0, 0, 110), (90, 50, 20), (130, 130, 130)]
    floors = [(255, 255, 255), (255, 255, 255), (250, 245, 220), (225, 235, 250)]
    wall, floor = chance.choice(walls), chance.choice(floors)
    return (floor, wall) if not is_on_paper and chance.random() < 0.15 else (wall, floor)


def draw(maze: Truth, style: str, chance: Random) -> Image.Image:
    is_on_paper = style in ("scan", "photograph")
    scale = SMOOTHING if is_on_paper or (style != "tiles" and chance.random() < 0.4) else 1
    pitch = chance.randint(14, 36) if is_on_paper else chance.randint(10, 30)
    thickness = chance.randint(2 if scale > 1 else 1, max(2, pitch // 4))
    if style == "tiles":
        thickness = chance.choice([1, 1, 2, 3, 5, 8, 12])
        pitch = thickness * chance.choice([2, 2, 2, 3, 4])
    margin = (
        chance.randint(2 * pitch, 4 * pitch) if is_on_paper else chance.choice([0, 0, 5, 2 * pitch])
    )
    pitch, thickness, margin = pitch * scale, thickness * scale, margin * scale
    wall, floor = random_colours(chance, is_on_paper)
    size = [cells * pitch + thickness + 2 * margin for cells in (maze.columns, maze.rows)]
    image = Image.new("RGB", (size[0], size[1]), floor)
    pen = ImageDraw.Draw(image)

    def bar(a: tuple[float, float], b: tuple[float, float], width: int, colour: Colour) -> None:
        (top, bottom), (left, right) = (
            [margin + int((thickness - width) / 2 + each * pitch) for each in sorted(pair)]
            for pair in zip(a, b, strict=True)
        )
        pen.rectangle((left, top, right + width - 1, bottom + width - 1), colour)

    ends = maze.path[0], maze.path[-1]
    opened = maze.passages | {
        (min(pair), max(pair)) for pair in zip(maze.doors, ends, strict=False)
    }
    for y in range(maze.rows + 1):
        for x in range(maze.columns + 1):
            if x < maze.columns and ((y - 1, x), (y, x)) not in opened:
                bar((y, x), (y, x + 1), thickness, wall)
            if y < maze.rows and ((y, x - 1), (y, x)) not in opened:
                bar((y, x), (y + 1, x), thickness, wall)
            if style == "tiles":
                bar((y, x), (y, x), thickness, wall)
    middles = [(y + 0.5, x + 0.5) for y, x in maze.path]
    room = pitch - thickness
    if maze.doors and chance.random() < 0.25:
        for a, b in pairwise(middles):
            bar(a, b, room if room <= thickness else max(1, room // 4), RED)
    if not maze.doors:
        for middle, colour in (middles[0], GREEN), (middles[-1], RED):
            bar(middle, middle, room if room <= 3 * thickness else room * 2 // 3, colour)
    if margin >= 2 * pitch >= 20 and chance.random() < 0.6:
        pen.text((margin, margin * 0.1), "Maze number 12", wall, font_size=max(8, pitch * 0.8))
        for y, x in maze.doors:
            middle = margin + (x + 0.5) * pitch, margin + (y + 0.5) * pitch
            pen.regular_polygon((middle, pitch * 0.3), 3, fill=wall)
    return image.resize((size[0] // scale, size[1] // scale), Image.Resampling.BOX)


def in_a_window(image: Image.Image, chance: Random) -> Image.Image:
    zoom = chance.choice([1, 1.1, 1.25, 1.5, 2])
    image = image.resize(
        (int(image.width * zoom), int(image.height * zoom)), Image.Resampling.BILINEAR
    )
    window = Image.new("RGB", (image.width + 260, image.height + 170), (240, 240, 244))
    pen = ImageDraw.Draw(window)
    pen.rectangle((0, 0, window.width, 40), (40, 44, 52))
    for line in range(5):
        pen.text((12, 70 + 26 * line), "Width and height", (30, 30, 30), font_size=14)
    window.paste(image, (190, 100))
    return window


def distorted(image: Image.Image, is_photograph: bool, chance: Random) -> Image.Image:
    """The picture turned, seen aslant, unevenly lit, blurred and grainy."""
    turn = radians(chance.uniform(-12, 12) if is_photograph else chance.uniform(-2.5, 2.5))
    side = int(max(image.size) * 1.45)
    table = chance.choice([(60, 45, 35), (150, 120, 85), (205, 205, 205)])
    lean_x, lean_y = (chance.uniform(-0.16, 0.16) / side * is_photograph for _ in range(2))
    # From the middle of the photograph to the middle of the page.
    half, depth = side / 2, 1 - (lean_x + lean_y) * side / 2
    rows = [(cos(turn), -sin(turn), image.width / 2), (sin(turn), cos(turn), image.height / 2)]
    mapping = [
        each / depth
        for a, b, middle in rows
        for each in (a + middle * lean_x, b + middle * lean_y, middle * depth - (a + b) * half)
    ]
    image = image.transform(
        (side, side),
        Image.Transform.PERSPECTIVE,
        [*mapping, lean_x / depth, lean_y / depth],
        Image.Resampling.BICUBIC,
        fillcolor=table if is_photograph else (255, 255, 255),
    )
    if is_photograph:
        light = Image.new("RGB", (3, 3))
        light.putdata(
            [(level, level - 6, level - 18) for level in chance.choices(range(130, 256), k=9)]
        )
        image = ImageChops.multiply(image, light.resize(image.size, Image.Resampling.BICUBIC))
    image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0.2, 0.9)))
    grain = Image.frombytes("L", image.size, chance.randbytes(side * side)).point(
        lambda level: level // 20
    )
    return ImageChops.subtract(image, grain.convert("RGB"))


def random_file(seed: int) -> tuple[Truth, str, bytes]:
    chance, style = Random(seed), STYLES[seed % len(STYLES)]
    maze = random_maze(chance)
    image = draw(maze, style, chance)
    kind = chance.choice(["PNG", "PNG", "GIF", "BMP", "WEBP"] + ["JPEG"] * (style != "tiles"))
    options: dict[str, Any] = {"quality": chance.randint(65, 92), "lossless": style == "tiles"}
    if style == "screenshot":
        image = in_a_window(image, chance)
    if style in ("scan", "photograph"):
        image, kind = distorted(image, style == "photograph", chance), "JPEG"
    if style == "photograph" and chance.random() < 0.5:
        image, options["exif"] = image.transpose(Image.Transpose.ROTATE_90), Image.Exif()
        options["exif"][0x0112] = 6  # Turn it back.
    image.save(file := io.BytesIO(), kind, **options)
    return maze, style, file.getvalue()


def outcome_of(maze: Truth, data: bytes) -> str:
    try:
        opened = finish(open_maze(data, 1_000_000))
    except MazeError:
        return "refused"
    board, doubt = opened.board, opened.doubt
    grid, cells = board.grid, list(board.grid.positions())
    passages = {
        (cells[grid.cell_a[wall]], cells[grid.cell_b[wall]]) for wall in board.walls.fallen()
    }
    has_walls = len(cells) == maze.rows * maze.columns and passages == maze.passages
    has_ends = {cells[board.start], cells[board.end]} == {maze.path[0], maze.path[-1]}
    if has_walls and has_ends:
        return "exact, with a warning" if doubt else "exact"
    is_told = doubt or (has_walls and Caveat.GUESSED_ENDS in opened.notes)
    return "wrong, with a warning" if is_told else "wrong in silence"


if __name__ == "__main__":
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 500):
        truth, its_style, content = random_file(number)
        outcome = outcome_of(truth, content)
        for name in its_style, "all":
            tallies[name][outcome] += 1
    for name in *STYLES, "all":
        print(f"{name}: " + "; ".join(f"{tallies[name][each]} {each}" for each in OUTCOMES))
