"""What a reader has seen in a file, and how that becomes a maze."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import compress, count
from typing import NamedTuple

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import Job, for_each
from unionmaze.common.wording import counted, sentences
from unionmaze.core.board import Board, checked_cell, make_board
from unionmaze.core.grids import Grid, Point, Position, build_grid
from unionmaze.core.grids.square import Square
from unionmaze.core.recipe import Layout, Recipe, Saved
from unionmaze.core.walls import UNREACHED

GAP_IN_THE_BOTTOM = "The bottom border has a gap that is no end: it may be cut short."


class TextLine(NamedTuple):
    """A line of a text file, with its number so that a message can point at it."""

    number: int
    text: str

    def without_tabs(self) -> "TextLine":
        return TextLine(self.number, self.text.expandtabs()) if "\t" in self.text else self

    def error(self, index: int, cause: str) -> MazeError:
        """An error that points at one character. The text may run over several lines."""
        number = self.number + self.text.count("\n", 0, index)
        column = index - self.text.rfind("\n", 0, index)
        return MazeError(f"Line {number:,}, column {column:,}: {cause}.")


class Caveat(Enum):
    """A note or a doubt that code acts on. Its value is what the user is told."""

    LIGHT_WALLS = "The walls are taken to be the light parts."
    ROWS_UPWARDS = "The rows are counted from the bottom."
    GUESSED_ENDS = "No two ends were found, so they are a guess: set your own."
    ONLY_A_PART = "This may be only a part of the maze."
    FINE_TILES = (
        "It is no maze of squares, so it is read as fine tiles along the middle of its corridors. "
        "Set the start and the end yourself."
    )

    def __str__(self) -> str:
        return self.value


class Imperfection(NamedTuple):
    """The loops and pieces of a maze, either of which may come of one misread wall.

    >>> str(Imperfection(loops=1, pieces=2)), str(Imperfection(loops=0, pieces=1))
    ('It has 1 loop and 2 pieces.', '')
    """

    loops: int
    pieces: int

    def __str__(self) -> str:
        flaws = [counted(self.loops, "loop")] if self.loops else []
        flaws += [counted(self.pieces, "piece")] if self.pieces > 1 else []
        return f"It has {' and '.join(flaws)}." if flaws else ""


Remark = Caveat | Imperfection | str  # A plain sentence is only ever shown, and never tested.


class Opened(NamedTuple):
    """The maze in a file, with what the reader assumed and why it may be wrong."""

    board: Board
    notes: Sequence[Remark] = ()
    doubts: Sequence[Remark] = ()

    @property
    def note(self) -> str:
        return sentences(*map(str, self.notes))

    @property
    def doubt(self) -> str:
        return self.doubt_about(self.board)

    def doubt_about(self, board: Board) -> str:
        """The doubt that still holds of `board`, which is this maze with some walls mended."""
        now = Imperfection(board.loop_count, board.set_count)
        doubts = (now if isinstance(doubt, Imperfection) else doubt for doubt in self.doubts)
        return sentences(*map(str, doubts))


class Overrule(NamedTuple):
    """What the user says of a file, in place of what the reader would infer."""

    wall_chars: str | None = None
    size: tuple[int, int] | None = None  # Rows and columns of cells.
    is_swapped: bool = False  # Wall and floor are the other way round.
    # In a picture: clockwise, in shares of its width and height.
    corners: list[Point] | None = None


def check_size(rows: int, columns: int, limit: int) -> None:
    if rows * columns > limit:
        raise MazeError(f"The maze is {rows:,}×{columns:,} cells, and the limit is {limit:,}.")


@dataclass
class Sketch:
    """A maze of squares as a reader has seen it so far. `opened` makes a Board of it.

    Each array has a byte for every place, in reading order.
    """

    rows: int
    columns: int
    opens_right: bytearray = field(default_factory=bytearray)
    opens_down: bytearray = field(default_factory=bytearray)
    mask: bytes | None = None
    start: Position | None = None
    goals: list[Position] = field(default_factory=list)
    gaps: list[Position] = field(default_factory=list)  # The cells beside gaps in the border.
    notes: list[Remark] = field(default_factory=list)
    doubts: list[Remark] = field(default_factory=list)

    def find_gaps(self, *opens: Iterable[int]) -> None:
        """Fill `gaps` from flags for the top, the bottom, the left and the right of the border."""
        top, bottom, left, right = (compress(count(), flags) for flags in opens)
        self.gaps = [(0, column) for column in top] + [(self.rows - 1, column) for column in bottom]
        self.gaps += [(row, 0) for row in left] + [(row, self.columns - 1) for row in right]

    def note_left_out(self, lines: list[TextLine], first: TextLine, last: TextLine) -> None:
        """Say so if the file has text outside the maze, which runs from `first` to `last`."""
        above = any(line.text for line in lines if line.number < first.number)
        if above or any(line.text for line in reversed(lines) if line.number > last.number):
            self.notes.append(
                f"The maze is lines {first.number:,} to {last.number:,}, and the rest is left out."
            )

    def check_bottom(self, line: TextLine, openings: int) -> None:
        """Refuse a maze whose last line looks like the middle of one."""
        elsewhere = sum(row < self.rows - 1 for row, _ in self.gaps)
        if elsewhere > 2:
            return  # It has no closed border anywhere.
        # Two openings may be the two ends, unless one of those is somewhere else.
        has_start_elsewhere = elsewhere > 0 or self.start is not None
        if openings > 2 or (openings == 2 and has_start_elsewhere and not self.goals):
            raise line.error(0, "the maze is cut short: it has no bottom border")
        is_alone = len(self.gaps) == 1 and not (self.start or self.goals)
        if openings and (is_alone or len(self.gaps) + len(self._inner_ends()) > 2):
            self.doubts.append(GAP_IN_THE_BOTTOM)

    def _inner_ends(self) -> set[Position]:
        """The marked ends that have no gap beside them. Several goals count as one."""
        return {end for end in (self.start, *self.goals[:1]) if end and end not in self.gaps}

    def note_unmarked_ends(self) -> None:
        """Say what `opened` will take for the ends that the file does not mark."""
        if self.start and self.goals:
            return
        marked = {self.start, *self.goals}
        free_gaps = sum(gap not in marked for gap in self.gaps)
        if self.start or self.goals:
            end, cell = ("end", "last") if self.start else ("start", "first")
            place = "gap in the border" if free_gaps == 1 else f"{cell} cell"
            self.notes.append(f"No {end} is marked, so it is the {place}.")
        else:
            places = "two gaps in the border" if free_gaps == 2 else "first and the last cell"
            self.notes.append(f"No ends are marked, so they are the {places}.")

    def opened(self) -> Job[Opened]:
        mask = self.mask if self.mask and 0 in self.mask else None
        if mask and 1 not in mask:
            raise MazeError("The file has only walls: there is no open cell in it.")
        layout = Layout(Square(self.rows, self.columns), mask)
        grid = yield from build_grid(layout.shape, mask)
        is_open = bytearray()

        def look_at(wall: int) -> None:
            a, b = grid.place_of[grid.cell_a[wall]], grid.place_of[grid.cell_b[wall]]
            is_open.append((self.opens_down if b - a == self.columns else self.opens_right)[a])

        yield from for_each(grid.inner_walls, len(grid.inner_walls), look_at)
        start, goals = self._ends(grid)
        recipe = Recipe(layout, Saved(bytes(is_open)), start=start, end=goals[0])
        board = yield from make_board(recipe, grid)
        if len(goals) == 1:
            return Opened(board, self.notes, self.doubts)

        distances = yield from board.walls.distances_from(board.start)
        cells = (checked_cell(grid, "end", goal) for goal in goals)
        reachable = [cell for cell in cells if distances[cell] != UNREACHED]
        nearest = min(reachable, key=distances.__getitem__, default=board.end)
        choice = "the end is the nearest of them" if reachable else "none can be reached"
        notes = [*self.notes, f"The maze has {len(goals):,} goals: {choice}."]
        return Opened(board.with_ends(board.start, nearest), notes, self.doubts)

    def _ends(self, grid: Grid) -> tuple[Position, list[Position]]:
        """Choose the start and the goals: marks, else two gaps, else the first and last cell."""
        goals = list(dict.fromkeys(self.goals))
        first, last = grid.position(0), grid.position(grid.cell_count - 1)
        marked = {self.start, *goals}
        free_gaps = sorted(gap for gap in self.gaps if gap not in marked)
        unmarked_ends = [self.start, goals or None].count(None)
        if free_gaps and len(free_gaps) == unmarked_ends:
            first, last = free_gaps[0], free_gaps[-1]
        if first in goals or last == self.start:
            first, last = last, first
        return self.start or first, goals or [last]
