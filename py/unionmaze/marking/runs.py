"""Runs a learner's code once, and keeps a log of what it does."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from unionmaze import DisjointSet, Maze
from unionmaze.common.jobs import finish
from unionmaze.core.board import Board
from unionmaze.core.link import fields_of, pack
from unionmaze.core.recipe import Blank, Layout, Recipe, Saved
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.drawing.surface import drawing_on
from unionmaze.marking.cases import (
    MOST_CELLS_IN_LAB,
    Case,
    board_of,
    has_maze,
    kruskal_unions,
    operations_of,
)
from unionmaze.marking.faults import CrashError, Halt, MisuseError
from unionmaze.marking.flaws import as_path
from unionmaze.marking.given import GivenGrid, GivenMaze, unite
from unionmaze.marking.log import MOST_EVENTS, NO_ELEMENT, Log, LogEvent, LogKind
from unionmaze.marking.program import SCRIPT_BUDGET, Program
from unionmaze.unionfind.recording import Part
from unionmaze.unionfind.watcher import STAGES, Operation, Watcher

# In Program's steps. Enough for quick-find on a thousand cells, or a random walk on 50×80.
BUDGET, BUDGET_A_CELL, LARGEST_BUDGET = 1_000_000, 2000, 30_000_000
MOST_DRAWINGS, MOST_CELLS_DRAWN = 2000, 10_000_000
MOST_WRITES = 1_000_000
# Past this many events, only those that change the maze are kept.
MOST_EVENTS_WITH_DETAIL = MOST_EVENTS - 3 * MOST_CELLS_IN_LAB


def run(program: Program, exercise: str, case: Case) -> Log:
    writer = LogWriter(program)
    try:
        if exercise == "script":
            with program.running(SCRIPT_BUDGET), drawing_on(writer.draw):
                program.load("__main__", {"Maze": Maze, "DisjointSet": DisjointSet})
        else:
            _run_on(case, exercise, writer)
    except CrashError as crash:
        writer.log["fault"] = crash.fault
    return writer.closed()


def _run_on(case: Case, exercise: str, writer: "LogWriter") -> None:
    board = finish(board_of(case)) if has_maze(case) else None
    if board:
        finish(board.grid.find_sides())
    n, operations = (board.grid.cell_count, []) if board else operations_of(case)
    if board and exercise == "sets":
        operations = kruskal_unions(board)

    def go(writer: LogWriter, names: dict[str, Any]) -> None:
        if exercise == "sets" or not board:
            writer.operate(_defined(names, "DisjointSet")(n), n, operations)
        elif exercise == "generator":
            writer.generate(_defined(names, "generate"), board)
        else:
            writer.solve(_defined(names, "solve"), board)

    program = writer.program
    budget = min(BUDGET + BUDGET_A_CELL * (n + len(operations)), LARGEST_BUDGET)
    with program.running(budget, seed=board.recipe.seed if board else 0):
        names = program.load()
        if case["is_second_go"]:
            go(LogWriter(program), names)
            writer.listen()
        go(writer, names)


def _defined(names: dict[str, Any], name: str) -> Any:
    if not callable(names.get(name)):
        what = f"a class {name}" if name == "DisjointSet" else f"a function {name}"
        raise MisuseError(f"This exercise needs {what}, and the code defines none.")
    return names[name]


class LogWriter:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.log = Log(
            events=[],
            output="",
            is_output_cut=False,
            lines_run=0,
            fault=None,
            path=None,
            drawings=[],
            parent_name="",
            first_parents=[],
            writes=[],
        )
        self._watcher: Watcher | None = None
        self._cells_drawn = 0
        self.listen()

    def listen(self) -> None:
        self.program.output.on_line = lambda: self._note_detail(LogKind.PRINT)

    def closed(self) -> Log:
        output, watcher = self.program.output, self._watcher
        self.log["output"], self.log["is_output_cut"] = "".join(output.pieces), output.is_cut
        self.log["lines_run"] = self.program.lines_run
        if watcher and watcher.parent_name and len(self.log["writes"]) <= MOST_WRITES:
            self.log["parent_name"] = watcher.parent_name
            self.log["first_parents"] = watcher.arrays_at_first[watcher.parent_name]
        else:
            self.log["writes"] = []
        return self.log

    def _note(self, kind: LogKind | Part, a: int = 0, b: int = 0, line: int = 0) -> None:
        program = self.program
        self.log["events"].append(LogEvent(kind, line or program.line, program.output.length, a, b))

    def _note_detail(self, kind: LogKind | Part, a: int = 0, b: int = 0, line: int = 0) -> None:
        if len(self.log["events"]) < MOST_EVENTS_WITH_DETAIL:
            self._note(kind, a, b, line)

    def generate(self, generate: Callable[[GivenGrid], object], board: Board) -> None:
        removed: set[tuple[int, int]] = set()

        def remove(a: int, b: int) -> None:
            note = self._note_detail if (a, b) in removed else self._note
            note(LogKind.REMOVE, a, b)
            removed.add((a, b))

        generate(GivenGrid(board.grid, remove, lambda cell: self._note_detail(LogKind.LOOK, cell)))

    def solve(self, solve: Callable[[GivenMaze, int, int], object], board: Board) -> None:
        maze = GivenMaze(board.walls, lambda cell: self._note_detail(LogKind.LOOK, cell))
        way = as_path(solve(maze, board.start, board.end), board.grid.cell_count)
        self.log["path"] = way
        for before, cell in pairwise(way or ()):
            self._note_detail(LogKind.TRACE, cell, before)

    def operate(self, sets: Any, n: int, operations: list[Operation]) -> None:
        self._watcher = watcher = Watcher(sets, n, lambda: self.program.line, only_parents=True)
        find_line = getattr(getattr(sets.find, "__code__", None), "co_firstlineno", 0)

        def keep_writes(stage: int) -> int:
            """Log what the stage wrote to the parents. Gives the line that did it, or 0."""
            changes: dict[int, tuple[int, int, int]] = {}  # Only a slot's last entry counts.
            for name, slot, old, new, line in watcher.writes():
                if name == watcher.parent_name:
                    changes[slot] = changes[slot][0] if slot in changes else old, new, line
            blamed = 0
            for slot, (old, new, line) in changes.items():
                if new != old and len(self.log["writes"]) <= MOST_WRITES:
                    self.log["writes"].append((stage, slot, new))
                if new != old and (not blamed or new >= 0):  # A pointer says more than a weight.
                    blamed = line
            return blamed

        def find(number: int, side: int) -> object:
            name = sets.find(operations[number][side])
            shown = name if type(name) is int and 0 <= name < n else NO_ELEMENT
            self._note_detail((Part.FIND_A, Part.FIND_B)[side], number, shown)
            if line := keep_writes(STAGES * number + side):
                self._note_detail((Part.COMPRESS_A, Part.COMPRESS_B)[side], number, line=line)
            return name

        for number, operation in enumerate(operations):
            if len(operation) == 1:
                find(number, 0)
                continue
            self._note_detail(Part.PICK, number, line=find_line)
            first, second = find(number, 0), find(number, 1)
            if first == second:
                self._note(Part.LINK, number, b=0)
            else:
                unite(sets, operation[0], operation[1], first, second, n)
                self._note(Part.LINK, number, b=1, line=keep_writes(STAGES * number + 2))

    def draw(self, scene: Scene) -> None:
        grid, drawings = scene.grid, self.log["drawings"]
        self._cells_drawn += grid.cell_count
        if grid.shape.place_count > MOST_CELLS_IN_LAB:
            raise Halt(f"The lab draws mazes of up to {MOST_CELLS_IN_LAB:,} cells.")
        if len(drawings) >= MOST_DRAWINGS or self._cells_drawn > MOST_CELLS_DRAWN:
            raise Halt(
                f"The lab keeps {MOST_DRAWINGS:,} drawings, of {MOST_CELLS_DRAWN:,} cells in all, "
                "and this is one too many. Does the loop end?"
            )
        is_open = scene.walls.translate(bytes(ink == Ink.NONE for ink in range(256)))
        start, end = (grid.position(pin.cell) for pin in scene.pins)
        source = Saved(is_open) if 1 in is_open else Blank()
        self._note(LogKind.DRAW, len(drawings))
        fields = fields_of(Recipe(Layout(grid.shape, grid.mask), source, start=start, end=end))
        drawings.append(fields | {"trails": pack(bytes(map(bool, scene.trails)))})
