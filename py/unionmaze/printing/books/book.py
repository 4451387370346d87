"""A book or a set of worksheets, whose pages are drawn one at a time; and the files made of it."""

import io
import re
import zipfile
from dataclasses import replace
from functools import cached_property
from math import ceil

from unionmaze.common.jobs import Job, part_of
from unionmaze.common.wording import counted
from unionmaze.core.board import Board
from unionmaze.core.link import write_link
from unionmaze.core.measures import level_label, stars_of
from unionmaze.core.recipe import Recipe
from unionmaze.drawing.figure import Figure
from unionmaze.drawing.fonts import settable
from unionmaze.drawing.maze_figure import figure_of
from unionmaze.drawing.pdf import THINNEST_LINE, Document
from unionmaze.drawing.png import PIXELS_AN_INCH, png_of
from unionmaze.drawing.scene import Scene, scene_of
from unionmaze.printing.books import sheets
from unionmaze.printing.books.names import plan_names
from unionmaze.printing.books.plan import Puzzle, plan_like, plan_sections
from unionmaze.printing.books.sections import read_section
from unionmaze.printing.books.sheets import Entry, Sheet
from unionmaze.printing.options import Options, Tell

LONGEST_QR_LINK = 320  # More would print too finely for a phone to read.
MOST_CELLS_SIX_UP = 1500  # For answers that are printed six to a page.
WIDE = 1.15  # Width over height, from which a word is printed on a page that is on its side.


def plan(first: Board, options: Options) -> Job[list[Puzzle]]:
    """Choose a book's mazes: more like `first`, or else those of the sections or the names."""
    if options.names is not None:
        like, room = replace(first.recipe, seed=options.seed), sheets.room_for_a_name(options)
        return (yield from plan_names(options.names, like, options.level, room))
    if not options.sections:
        return (yield from plan_like(first, options.count, options.grow))
    sections = list(map(read_section, options.sections))
    return (yield from plan_sections(sections, options.seed, sheets.maze_aspect(options)))


def planning_key(options: Options) -> object:
    """All that `plan` takes from the options."""
    if options.names is not None:
        return options.names, options.seed, options.level, sheets.room_for_a_name(options)
    if options.sections:
        return tuple(options.sections), options.seed, options.paper, options.per_page
    return options.count, options.grow


class Book:
    """Puzzles laid out on pages: a title page if it is bound, the mazes, and then the answers."""

    def __init__(self, puzzles: list[Puzzle], options: Options) -> None:
        self.puzzles, self._options = puzzles, options
        self._is_bound = options.style == "book"
        self._per_page = 1 if options.names is not None else options.per_page
        largest = max(puzzle.board.grid.shape.place_count for puzzle in puzzles)
        is_small = largest <= MOST_CELLS_SIX_UP and len(puzzles) > 2
        large_answers_a_page = 2 if options.names is not None else self._per_page
        self._answers_a_page = 6 if is_small else large_answers_a_page
        self._puzzle_pages = ceil(len(puzzles) / self._per_page)
        answer_pages = ceil(len(puzzles) / self._answers_a_page) * options.answers
        self.page_count = self._is_bound + self._puzzle_pages + answer_pages

    @cached_property
    def note(self) -> str:
        """A sentence on the mazes that missed their section's level, if any did."""
        sections = map(read_section, self._options.sections)
        levels = (section.level for section in sections for _ in range(section.count))
        missed = [
            f"Maze {number} is {level_label(puzzle.level)}, not {level_label(level)}"
            for number, (puzzle, level) in enumerate(zip(self.puzzles, levels, strict=False), 1)
            if puzzle.level != level
        ]
        if not missed:
            return ""
        others = f", and {len(missed) - 1} more missed their level" if len(missed) > 1 else ""
        return f"{missed[0]}{others}: the outline does not allow it."

    def page(self, index: int, tell: Tell) -> Job[Figure]:
        options = self._options
        tell(self.note)
        if self._is_bound and index == 0:
            scene = yield from scene_of(self.puzzles[0].board)
            emblem = yield from figure_of(scene, options.look._replace(ends="arrows"))
            return sheets.draw_title_page(options, counted(len(self.puzzles), "maze"), emblem)

        place = index - self._is_bound
        is_of_answers = place >= self._puzzle_pages
        per_page = self._answers_a_page if is_of_answers else self._per_page
        first = (place - self._puzzle_pages * is_of_answers) * per_page
        entries = []
        for number in range(first, min(first + per_page, len(self.puzzles))):
            entries.append((yield from self._entry(number, is_of_answers)))
        may_turn = per_page == 1 and not self._is_bound
        title = "" if self._is_bound else options.title
        sheet = Sheet(
            entries,
            per_page,
            heading="Answers" if is_of_answers else title,
            has_name_line=not (is_of_answers or self._is_bound or options.names is not None),
            is_of_answers=is_of_answers,
            is_on_its_side=may_turn and _is_a_wide_word(entries[0].scene),
            number=index + 1 if self._is_bound else 0,
        )
        return (yield from sheets.draw_sheet(sheet, options, tell))

    def _entry(self, number: int, is_answer: bool) -> Job[Entry]:
        board, level = self.puzzles[number].board, self.puzzles[number].level
        scene, label = (yield from scene_of(board)), f"Maze {number + 1}"
        if not is_answer:
            if self._options.names is not None:  # A child’s name is given no marks.
                label = label if self._options.answers else ""
                level = ""
            stars = stars_of(level) if level else 0
            return Entry(scene, label, stars, _address(board.recipe, self._options.site))
        path = (yield from board.solve()).path
        return Entry((yield from scene.with_path(path)), label if path else f"{label} has no path")

    def as_pdf(self, tell: Tell) -> Job[bytes]:
        document = Document(settable(self._options.title))
        settable(self._options.copyright, "copyright")

        def add(index: int) -> Job[None]:
            yield from document.add_page((yield from self.page(index, tell)))

        for index in range(self.page_count):
            yield from part_of(add(index), index, self.page_count)
        return (yield from document.finished())

    def as_zip(self) -> Job[bytes]:
        """A ZIP with a PNG for each maze, which prints as large as it would on the page."""
        options, output = self._options, io.BytesIO()
        slot = sheets.slots_on(Sheet([], self._per_page, number=self._is_bound), options)[0]
        digits = len(str(len(self.puzzles)))

        def add(archive: zipfile.ZipFile, number: int) -> Job[None]:
            for name in ("puzzle", "answer") if options.answers else ("puzzle",):
                entry = yield from self._entry(number, is_answer=name == "answer")
                figure = yield from figure_of(entry.scene, options.look)
                points = min(slot.width / figure.width, slot.height / figure.height)
                paths = [
                    path._replace(width=path.width and max(path.width, THINNEST_LINE / points))
                    for path in figure.paths
                ]
                scale = points * PIXELS_AN_INCH / sheets.POINTS_AN_INCH
                picture = yield from png_of(figure._replace(paths=paths), scale)
                child = re.findall(r"\w+", self.puzzles[number].name)
                words = name, f"{number + 1:0{digits}}", *child
                archive.writestr(zipfile.ZipInfo("-".join(words) + ".png"), picture)

        with zipfile.ZipFile(output, "w") as archive:
            for number in range(len(self.puzzles)):
                yield from part_of(add(archive, number), number, len(self.puzzles))
        return output.getvalue()


def lone_sheet(scene: Scene, recipe: Recipe | None, options: Options, tell: Tell) -> Job[Figure]:
    """Draw one maze on a page of its own."""
    entry = Entry(scene, address=_address(recipe, options.site) if recipe else "")
    sheet = Sheet([entry], heading=options.title, is_on_its_side=_is_a_wide_word(scene))
    return (yield from sheets.draw_sheet(sheet, options, tell))


def _is_a_wide_word(scene: Scene) -> bool:
    width, height = scene.grid.shape.size
    return scene.is_lettering and width > WIDE * height


def _address(recipe: Recipe, site: str) -> str:
    link = write_link(recipe) if site else None
    return f"{site}#{link}" if link and len(site + link) <= LONGEST_QR_LINK else ""
