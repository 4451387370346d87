"""Worksheets and books: which mazes are in one, and where they go on its pages."""

from dataclasses import replace
from math import dist
from typing import NamedTuple

from unionmaze.board import Board, grid_for, make_board
from unionmaze.chance import LARGEST_SEED
from unionmaze.drawing.figure import figure_of
from unionmaze.drawing.pdf import Box, Document, Page, printable
from unionmaze.drawing.scene import Scene, scene_of
from unionmaze.errors import MazeError
from unionmaze.formats.options import PAGE_GRIDS, PAPERS, Options
from unionmaze.grids import Grid, Point, Position
from unionmaze.grids.stencils import from_mask
from unionmaze.jobs import Job, batches, part_of
from unionmaze.link import write_link
from unionmaze.recipe import Generated, Layout, Recipe

MARGIN, GUTTER, HEADER = 42, 22, 46
NAME_LINE, NAME_WORD, NAME_GAP = 190, 34, 15  # The whole "Name ____", its word, and room before it.
QR_SIDE = 56
NARROWEST_STRIP = 150  # For a label and a code side by side.
LONGEST_QR_LINK = 320  # More would print too finely for a phone to read.

GROWTH = 2.5  # The last maze of a growing book has this many times the rows and the columns.
MOST_CELLS_A_MAZE = 40_000  # In one maze; more would not print legibly.
MOST_CELLS_IN_ALL = 2_000_000
MOST_CELLS_SIX_UP = 1500  # For answers that are printed six to a page.


class Entry(NamedTuple):
    label: str
    scene: Scene
    address: str = ""


def write_sheet(board: Board, scene: Scene, options: Options) -> Job[bytes]:
    """One maze on one page."""
    document = Document(PAPERS[options.paper])
    entry = Entry("", scene, _address(board.recipe, options.site))
    yield from _add_page(document, [entry], 1, options.title, options, name_line=False)
    return document.to_bytes()


def write_book(first: Board, options: Options) -> Job[bytes]:
    """The board's maze and more like it, with seeds that count on from its own."""
    printable(options.title)
    recipes = _recipes(first, options)
    document = Document(PAPERS[options.paper])
    puzzles: list[Entry] = []
    answers: list[Entry] = []

    def make(number: int, recipe: Recipe) -> Job[None]:
        shape, mask = recipe.layout.shape, first.recipe.layout.mask
        if mask and not recipe.layout.mask:
            fitted = yield from from_mask(first.grid.shape, mask).mask(shape)
            recipe = replace(recipe, layout=Layout(shape, fitted))
        grid = yield from grid_for(recipe, like=first)
        start, end = _ends_on(grid, first)
        board = yield from make_board(replace(recipe, start=start, end=end), grid)
        scene, way = (yield from scene_of(board)), (yield from board.solve()).way
        puzzles.append(Entry(f"Maze {number}", scene, _address(board.recipe, options.site)))
        label = f"Maze {number}" + ("" if way else " has no way")
        answers.append(Entry(label, (yield from scene.with_way(way))))

    for done, recipe in enumerate(recipes):
        yield from part_of(make(done + 1, recipe), done, 3 * len(recipes))

    answers_a_page = (
        6
        if recipes[-1].layout.shape.place_count <= MOST_CELLS_SIX_UP and len(recipes) > 2
        else options.per_page
    )
    pages = [
        (batch, options.per_page, options.title, True)
        for batch in batches(puzzles, options.per_page)
    ]
    if options.answers:
        pages += [
            (batch, answers_a_page, "Answers", False) for batch in batches(answers, answers_a_page)
        ]
    for done, (entries, per_page, title, name_line) in enumerate(pages):
        job = _add_page(document, entries, per_page, title, options, name_line)
        yield from part_of(job, len(pages) / 2 + done, 1.5 * len(pages))
    return document.to_bytes()


def _ends_on(grid: Grid, first: Board) -> tuple[Position, Position]:
    """An end keeps its row and column. The same flags must always give the same book."""
    old, shape = first.grid, grid.shape

    def nearest(point: Point, taken: int | None = None) -> int:
        if (under := grid.cell_at(point)) is not None and under != taken:
            return under
        free = (cell for cell in range(grid.cell_count) if cell != taken)
        return min(free, key=lambda cell: dist(point, grid.centre(cell)), default=0)

    def carry(cell: int) -> int:
        same = grid.cell(old.position(cell))
        if same is not None and not (grid.mask and shape.size != old.shape.size):
            return same
        (x, y), (width, height) = old.centre(cell), old.shape.size
        return nearest((x / width * shape.size[0], y / height * shape.size[1]))

    start = 0 if first.start == 0 else carry(first.start)
    end = grid.cell_count - 1 if first.end == old.cell_count - 1 else carry(first.end)
    if start == end and grid is not old:
        end = nearest(grid.centre(end), taken=start)
    return grid.position(start), grid.position(end)


def _recipes(first: Board, options: Options) -> list[Recipe]:
    generated, shape = replace(first.recipe, source=Generated(), by_hand=None), first.grid.shape
    recipes = [first.recipe if first.is_saved or first.recipe.by_hand else generated]
    for number in range(1, options.count):
        recipe = replace(generated, seed=(generated.seed + number) % (LARGEST_SEED + 1))
        factor = 1 + (GROWTH - 1) * number / (options.count - 1) if options.grow else 1
        grown = type(shape)(round(shape.rows * factor), round(shape.columns * factor))
        recipes.append(recipe if grown == shape else replace(recipe, layout=Layout(grown)))

    sizes = [recipe.layout.shape.place_count for recipe in recipes]
    if max(sizes) > MOST_CELLS_A_MAZE or sum(sizes) > MOST_CELLS_IN_ALL:
        raise MazeError(
            f"A book holds mazes of up to {MOST_CELLS_A_MAZE:,} cells, and {MOST_CELLS_IN_ALL:,} "
            f"cells in all. This one would have {max(sizes):,} and {sum(sizes):,}."
        )
    return recipes


def _address(recipe: Recipe, site: str) -> str:
    link = write_link(recipe) if site else None
    return f"{site}#{link}" if link and len(site + link) <= LONGEST_QR_LINK else ""


def _add_page(
    document: Document,
    entries: list[Entry],
    per_page: int,
    title: str,
    options: Options,
    name_line: bool,
) -> Job[None]:
    page, (width, height) = document.add_page(), document.size
    right = width - MARGIN
    if name_line:
        page.text("Name", right - NAME_LINE, MARGIN + 18, 11)
        page.rule(right - NAME_LINE + NAME_WORD, right, MARGIN + 19)
    if title:
        # Helvetica's widths are not at hand, so allow for capitals being wide.
        ems = sum(
            0.95 if letter in "MW@mw" else 0.76 if letter.isupper() else 0.58 for letter in title
        )
        span = right - MARGIN - (NAME_LINE + NAME_GAP) * name_line
        page.text(title, MARGIN, MARGIN + 18, min(20, span / ems), "bold")

    across, down = PAGE_GRIDS[per_page]
    top = MARGIN + HEADER * bool(title or name_line)
    slot_width = (right - MARGIN + GUTTER) / across
    slot_height = (height - MARGIN - top + GUTTER) / down
    for index, entry in enumerate(entries):
        row, column = divmod(index, across)
        slot = Box(
            MARGIN + column * slot_width,
            top + row * slot_height,
            slot_width - GUTTER,
            slot_height - GUTTER,
        )
        yield from _place(page, entry, slot, options)


def _place(page: Page, entry: Entry, slot: Box, options: Options) -> Job[None]:
    """The maze, with its label and its code in a strip just above it."""
    figure = yield from figure_of(entry.scene, options.style)
    strip = QR_SIDE + 6 if entry.address else 16 * bool(entry.label)
    scale = min(slot.width / figure.width, (slot.height - strip) / figure.height)
    width, height = figure.width * scale, figure.height * scale
    top = slot.top + strip + (slot.height - strip - height) / 3
    inset = max(0, (slot.width - max(width, NARROWEST_STRIP)) / 2) + min(scale / 2, 8)
    if entry.label:
        page.text(entry.label, slot.left + inset, top - 5, 11, "bold")
    if entry.address:
        page.qr_code(entry.address, slot.left + slot.width - inset - QR_SIDE, top - strip, QR_SIDE)
    yield from page.figure(figure, Box(slot.left, top, slot.width, height))
