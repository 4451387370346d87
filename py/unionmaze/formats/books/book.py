"""A book or a set of worksheets, whose pages are drawn one at a time; and the files made of it."""

import io
import zipfile
from math import ceil

from unionmaze.board import Board
from unionmaze.drawing.figure import Figure
from unionmaze.drawing.fonts import settable
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.pdf import THINNEST_LINE, Document
from unionmaze.drawing.png import PIXELS_AN_INCH, png_of
from unionmaze.drawing.scene import Scene, scene_of
from unionmaze.formats.books.names import plan_names
from unionmaze.formats.books.plan import Puzzle, plan_like, plan_sections
from unionmaze.formats.books.sections import read_section
from unionmaze.formats.books.sheets import (
    LABEL,
    Entry,
    Sheet,
    draw_sheet,
    draw_title_page,
    slots_on,
)
from unionmaze.formats.options import Options, Tell
from unionmaze.jobs import Job, part_of
from unionmaze.link import write_link
from unionmaze.measures import stars_of
from unionmaze.wording import counted

LONGEST_QR_LINK = 320  # More would print too finely for a phone to read.
MOST_CELLS_SIX_UP = 1500  # For answers that are printed six to a page.
NARROWEST_CORRIDOR, NARROWEST_IN_AN_ANSWER = 2, 1  # In millimetres.
NARROWEST_IN_A_WORD = 3
WIDE = 1.15  # Width over height, from which a word is printed on a page that is on its side.


def plan(first: Board, options: Options) -> Job[list[Puzzle]]:
    """`first` is the maze that the others are like; or, if they are not, it gives the seed."""
    if options.names is not None:
        return (yield from plan_names(options.names, first.recipe))
    if not options.sections:
        return (yield from plan_like(first, options.count, options.grow))
    slot = slots_on(Sheet([], options.per_page, "heading"), options)[0]
    sections = list(map(read_section, options.sections))
    return (
        yield from plan_sections(sections, first.recipe.seed, slot.width / (slot.height - LABEL))
    )


class Book:
    def __init__(self, puzzles: list[Puzzle], options: Options) -> None:
        self.puzzles, self._options = puzzles, options
        self._is_bound = options.style == "book"
        self._per_page = 1 if options.names is not None else options.per_page
        largest = max(puzzle.board.grid.shape.place_count for puzzle in puzzles)
        is_small = largest <= MOST_CELLS_SIX_UP and len(puzzles) > 2
        self._answers_a_page = 6 if is_small else 2 if options.names is not None else self._per_page
        self._puzzle_pages = ceil(len(puzzles) / self._per_page)
        answer_pages = ceil(len(puzzles) / self._answers_a_page) * options.answers
        self.page_count = self._is_bound + self._puzzle_pages + answer_pages

    def page(self, index: int, tell: Tell) -> Job[Figure]:
        options = self._options
        if self._is_bound and index == 0:
            scene = yield from scene_of(self.puzzles[0].board)
            emblem = yield from figure_of(scene, options.look._replace(ends="arrows"))
            return draw_title_page(options, counted(len(self.puzzles), "maze"), emblem)

        place = index - self._is_bound
        is_of_answers = place >= self._puzzle_pages
        per_page = self._answers_a_page if is_of_answers else self._per_page
        first = (place - self._puzzle_pages * is_of_answers) * per_page
        entries = []
        for number in range(first, min(first + per_page, len(self.puzzles))):
            entries.append((yield from self._entry(number, is_of_answers)))
        sheet = Sheet(
            entries,
            per_page,
            heading="Answers" if is_of_answers else options.title * (not self._is_bound),
            has_name_line=not (is_of_answers or self._is_bound or options.names is not None),
            is_of_answers=is_of_answers,
            is_on_its_side=per_page == 1
            and not self._is_bound
            and _is_a_wide_word(entries[0].scene),
            number=(index + 1) * self._is_bound,
        )
        return (yield from _drawn(sheet, options, tell))

    def _entry(self, number: int, is_answer: bool) -> Job[Entry]:
        board, level = self.puzzles[number].board, self.puzzles[number].level
        scene, label = (yield from scene_of(board)), f"Maze {number + 1}"
        if not is_answer:
            if self._options.names is not None:  # A child’s name is given no marks.
                label, level = label * self._options.answers, ""
            return Entry(
                scene, label, stars_of(level) if level else 0, _address(board, self._options.site)
            )
        way = (yield from board.solve()).way
        return Entry((yield from scene.with_way(way)), label if way else f"{label} has no way")

    def as_pdf(self, tell: Tell) -> Job[bytes]:
        document = Document(settable(self._options.title))
        settable(self._options.copyright, "copyright")

        def add(index: int) -> Job[None]:
            yield from document.add_page((yield from self.page(index, tell)))

        for index in range(self.page_count):
            yield from part_of(add(index), index, self.page_count)
        return (yield from document.finished())

    def as_zip(self) -> Job[bytes]:
        """Each picture prints as large as its maze would on the page."""
        options, output = self._options, io.BytesIO()
        slot = slots_on(Sheet([], self._per_page, number=self._is_bound), options)[0]
        digits = len(str(len(self.puzzles)))

        def add(archive: zipfile.ZipFile, number: int) -> Job[None]:
            for name in ("puzzle", "answer")[: 1 + options.answers]:
                entry = yield from self._entry(number, is_answer=name == "answer")
                figure = yield from figure_of(entry.scene, options.look)
                points = min(slot.width / figure.width, slot.height / figure.height)
                paths = [
                    path._replace(width=path.width and max(path.width, THINNEST_LINE / points))
                    for path in figure.paths
                ]
                picture = yield from png_of(
                    figure._replace(paths=paths), points * PIXELS_AN_INCH / 72
                )
                archive.writestr(zipfile.ZipInfo(f"{name}-{number + 1:0{digits}}.png"), picture)

        with zipfile.ZipFile(output, "w") as archive:
            for number in range(len(self.puzzles)):
                yield from part_of(add(archive, number), number, len(self.puzzles))
        return output.getvalue()


def lone_sheet(board: Board, scene: Scene, options: Options, tell: Tell) -> Job[Figure]:
    """One maze on one page."""
    entry = Entry(scene, address=_address(board, options.site))
    sheet = Sheet([entry], heading=options.title, is_on_its_side=_is_a_wide_word(scene))
    return (yield from _drawn(sheet, options, tell))


def _drawn(sheet: Sheet, options: Options, tell: Tell) -> Job[Figure]:
    page, corridor = yield from draw_sheet(sheet, options)
    least = (
        NARROWEST_IN_A_WORD if Ink.LETTER in sheet.entries[0].scene.floors else NARROWEST_CORRIDOR
    )
    if corridor < (least := NARROWEST_IN_AN_ANSWER if sheet.is_of_answers else least):
        tell(
            f"A maze is too fine for its page: its corridors are under {least} mm, and no line is "
            f"under {THINNEST_LINE} pt. Use fewer on a page, larger paper or a smaller maze."
        )
    return page


def _is_a_wide_word(scene: Scene) -> bool:
    width, height = scene.grid.shape.size
    return Ink.LETTER in scene.floors and width > WIDE * height


def _address(board: Board, site: str) -> str:
    link = write_link(board.recipe) if site else None
    return f"{site}#{link}" if link and len(site + link) <= LONGEST_QR_LINK else ""
