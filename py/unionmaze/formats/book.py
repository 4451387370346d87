"""Worksheets and books: which mazes are in one, and where they go on its pages."""

from dataclasses import replace
from typing import NamedTuple

from unionmaze.board import Board, grid_for
from unionmaze.drawing.figure import figure_of
from unionmaze.drawing.pdf import Box, Document, Page, printable
from unionmaze.drawing.scene import Scene, scene_of
from unionmaze.errors import MazeError
from unionmaze.formats.options import PAGE_GRIDS, PAPERS, Options
from unionmaze.grids.stencils import from_mask
from unionmaze.jobs import Job, batches, part_of
from unionmaze.link import write_link
from unionmaze.settings import Settings

MARGIN, GUTTER, HEADER = 42, 22, 46
QR_SIDE = 56
LONGEST_QR_LINK = 320  # More would print too finely for a phone to read.

GROWTH = 2.5  # The last maze of a growing book has this many times the rows and the columns.
MOST_CELLS = 40_000  # In one maze; more would not print legibly.
MOST_CELLS_IN_ALL = 2_000_000


class Entry(NamedTuple):
    label: str
    scene: Scene
    address: str = ""


def write_sheet(board: Board, scene: Scene, options: Options) -> Job[bytes]:
    """One maze on one page."""
    document = Document(PAPERS[options.paper])
    entry = Entry("", scene, _address(board.settings, options.site))
    yield from _add_page(document, [entry], 1, options.title, options, name_line=False)
    return document.to_bytes()


def write_book(first: Board, options: Options) -> Job[bytes]:
    """The board's maze and more like it, with seeds that count on from its own."""
    printable(options.title)
    recipes = _recipes(first.settings, options)
    document = Document(PAPERS[options.paper])
    puzzles: list[Entry] = []
    answers: list[Entry] = []

    def make(number: int, settings: Settings) -> Job[None]:
        if first.settings.mask and not settings.mask:
            mask = yield from from_mask(first.grid.shape, first.settings.mask).mask(settings.layout)
            settings = replace(settings, mask=mask)
        grid = yield from grid_for(settings, like=first)
        start, end = first.ends_on(grid)
        board = yield from Board(replace(settings, start=start, end=end), grid).carve()
        scene, way = scene_of(board), (yield from board.solve()).way
        puzzles.append(Entry(f"Maze {number}", scene, _address(board.settings, options.site)))
        answers.append(
            Entry(f"Maze {number}" + ("" if way else " has no way"), scene.with_way(way))
        )

    for done, settings in enumerate(recipes):
        yield from part_of(make(done + 1, settings), done, 3 * len(recipes))

    answers_a_page = (
        6 if recipes[-1].layout.place_count <= 1500 and len(recipes) > 2 else options.per_page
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


def _recipes(first: Settings, options: Options) -> list[Settings]:
    recipes = [first if first.saved_walls is not None else replace(first, walls=None)]
    for number in range(1, options.count):
        recipe = replace(first, seed=(first.seed + number) % 2**32, walls=None)
        if options.grow:
            factor = 1 + (GROWTH - 1) * number / (options.count - 1)
            rows, columns = round(first.rows * factor), round(first.columns * factor)
            if (rows, columns) != (first.rows, first.columns):
                recipe = replace(recipe, rows=rows, columns=columns, mask=None)
        recipes.append(recipe)

    sizes = [recipe.layout.place_count for recipe in recipes]
    if max(sizes) > MOST_CELLS or sum(sizes) > MOST_CELLS_IN_ALL:
        raise MazeError(
            f"A book holds mazes of up to {MOST_CELLS:,} cells, and {MOST_CELLS_IN_ALL:,} cells in "
            f"all. This one would have {max(sizes):,} and {sum(sizes):,}."
        )
    return recipes


def _address(settings: Settings, site: str) -> str:
    link = write_link(settings) if site else None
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
        page.text("Name", right - 190, MARGIN + 18, 11)
        page.rule(right - 156, right, MARGIN + 19)
    if title:
        # Helvetica's widths are not at hand, so allow for capitals being wide.
        ems = sum(
            0.95 if letter in "MW@mw" else 0.76 if letter.isupper() else 0.58 for letter in title
        )
        room = right - MARGIN - 205 * name_line
        page.text(title, MARGIN, MARGIN + 18, min(20, room / ems), bold=True)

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
    inset = max(0, (slot.width - max(width, 150)) / 2) + min(scale / 2, 8)
    if entry.label:
        page.text(entry.label, slot.left + inset, top - 5, 11, bold=True)
    if entry.address:
        page.qr_code(entry.address, slot.left + slot.width - inset - QR_SIDE, top - strip, QR_SIDE)
    yield from page.figure(figure, Box(slot.left, top, slot.width, height))
