"""Random mazes, drawn and then spoilt as real pictures are, with nothing of the product's."""

from colorsys import hsv_to_rgb
from itertools import pairwise
from math import cos, pi, radians, sin
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Cell = tuple[int, int]
Colour = tuple[int, int, int]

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
    is_on_paper = style not in ("download", "tiles", "screenshot")
    scale = SMOOTHING if is_on_paper or (style != "tiles" and chance.random() < 0.4) else 1
    pitch = chance.randint(14, 36) if is_on_paper else chance.randint(10, 30)
    thickness = chance.randint(2 if scale > 1 else 1, max(2, pitch // 4))
    if style == "tiles":
        thickness = chance.choice([1, 1, 2, 3, 5, 8, 12])
        pitch = thickness * chance.choice([2, 2, 2, 3, 4])
    margin = (
        chance.randint(2 * pitch, 4 * pitch) if is_on_paper else chance.choice([0, 0, 5, 2 * pitch])
    )
    if style in ("desk", "frame", "clip art"):
        margin = chance.choice([0, pitch // 2, margin] if style == "desk" else [pitch // 2, margin])
    pitch, thickness, margin = pitch * scale, thickness * scale, margin * scale
    wall, floor = random_colours(chance, is_on_paper)

    def ink(is_border: bool) -> Colour:
        if style == "faint" and not is_border:
            paler = chance.randint(45, 100)
            return floor[0] - paler, floor[1] - paler, floor[2] - paler
        return bright_colour(chance) if style == "coloured" else wall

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
                bar((y, x), (y, x + 1), thickness, ink(y in (0, maze.rows)))
            if y < maze.rows and ((y, x - 1), (y, x)) not in opened:
                bar((y, x), (y + 1, x), thickness, ink(x in (0, maze.columns)))
            if style == "tiles":
                bar((y, x), (y, x), thickness, wall)
    middles = [(y + 0.5, x + 0.5) for y, x in maze.path]
    room = pitch - thickness
    if maze.doors and style != "coloured" and chance.random() < 0.25:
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


def distorted(
    image: Image.Image, is_photograph: bool, chance: Random, desk: Colour | None = None
) -> Image.Image:
    """The picture turned, seen aslant, unevenly lit, blurred and grainy."""
    turn = radians(chance.uniform(-12, 12) if is_photograph else chance.uniform(-2.5, 2.5))
    side = int(max(image.size) * 1.45)
    table = desk or chance.choice([(60, 45, 35), (150, 120, 85), (205, 205, 205)])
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


def bright_colour(chance: Random) -> Colour:
    red, green, blue = hsv_to_rgb(chance.random(), chance.uniform(0.6, 1), chance.randint(150, 240))
    return int(red), int(green), int(blue)


def on_a_desk(card: Image.Image, chance: Random) -> Image.Image:
    """On something dark, among other things."""
    wide, high = (int(each * chance.uniform(1.3, 2)) for each in card.size)
    desk = Image.new("RGB", (wide, high), chance.choice([(22, 24, 26), (50, 35, 25), (25, 35, 60)]))
    left, top = (wide - card.width) // 2, (high - card.height) // 2
    for _ in range(chance.randint(0, 4)):
        x, y = chance.choice([0, wide - left // 2]), chance.randrange(high)
        ImageDraw.Draw(desk).rectangle((x, y, x + left // 2, y + high // 3), bright_colour(chance))
    desk.paste(card, (left, top))
    return desk


def in_a_frame(sheet: Image.Image, chance: Random) -> Image.Image:
    side = chance.randint(15, 70)
    page = Image.new(
        "RGB", (sheet.width + 2 * side, sheet.height + 2 * side), bright_colour(chance)
    )
    for _ in range(chance.randint(0, 5)):
        x, y = chance.randrange(page.width), chance.randrange(page.height)
        colour = chance.choice([bright_colour(chance), (30, 25, 70)])
        ImageDraw.Draw(page).rectangle((x - page.width // 2, y - page.height // 2, x, y), colour)
    page.paste(sheet, (side, side))
    return page


def with_clip_art(sheet: Image.Image, chance: Random) -> Image.Image:
    """Outlined shapes round the edge. On a sheet with a narrow margin they touch the maze."""
    side = chance.randint(50, 110)
    page = Image.new(
        "RGB", (sheet.width + 2 * side, sheet.height + 2 * side), sheet.getpixel((0, 0))
    )
    page.paste(sheet, (side, side))
    for _ in range(chance.randint(2, 6)):
        x, y = chance.uniform(0, page.width), chance.uniform(0, page.height)
        edges = [
            (side / 2, y),
            (page.width - side / 2, y),
            (x, side / 2),
            (x, page.height - side / 2),
        ]
        centre, corners = chance.choice(edges), chance.choice([3, 4, 5, 30])
        fill = chance.choice([bright_colour(chance), None])
        turn = chance.uniform(0, 90)
        ImageDraw.Draw(page).regular_polygon((centre, side * 0.55), corners, turn, fill, "black", 3)
    return page


def curved(page: Image.Image, chance: Random) -> Image.Image:
    """Bowed upwards as the page of an open book is: more at the top than at the bottom."""
    top = chance.uniform(0.015, 0.045) * page.height
    bottom, bent = top * chance.uniform(-0.3, 1), Image.new("RGB", page.size, page.getpixel((0, 0)))
    for x in range(page.width):
        bow = sin(pi * x / page.width) - 0.5
        extent = x, top * bow, x + 1, page.height + bottom * bow
        column = page.transform(
            (1, page.height),
            Image.Transform.EXTENT,
            extent,
            Image.Resampling.BILINEAR,
            fillcolor=page.getpixel((0, 0)),
        )
        bent.paste(column, (x, 0))
    return bent
