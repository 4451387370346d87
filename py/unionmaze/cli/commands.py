"""What each command does."""

import json
import os
import sys
from argparse import Namespace
from dataclasses import fields, replace

from unionmaze.board import Board, make_board
from unionmaze.chance import fresh_seed
from unionmaze.cli.arguments import parser
from unionmaze.cli.checking import check
from unionmaze.cli.console import BAD_INPUT, DONE, INTERRUPTED, NO_WAY, run, tell
from unionmaze.cli.teaching import quiz, sets
from unionmaze.errors import MazeError
from unionmaze.formats.book import write_book
from unionmaze.formats.options import Options
from unionmaze.formats.readers.overruling import checked_overrule
from unionmaze.formats.reading import open_maze, read_path, read_stream
from unionmaze.formats.writing import export, kind_of, save
from unionmaze.generators.policies import unused_numbers
from unionmaze.jobs import finish
from unionmaze.link import FIELDS, read_fields, split_link
from unionmaze.recipe import MOST_CELLS, Recipe
from unionmaze.solvers.way import Way
from unionmaze.wording import counted


def main(argv: list[str] | None = None) -> int:
    flags = parser().parse_args(argv)
    try:
        commands = {each.__name__: each for each in (generate, solve, book, sets, quiz, check)}
        status = commands[flags.command](flags)
        sys.stdout.flush()
    except MazeError as problem:
        tell(f"unionmaze: {problem}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return DONE
        tell(f"unionmaze: {error.strerror}.")
        return BAD_INPUT
    return status


def generate(flags: Namespace) -> int:
    options, kind = _options(flags), kind_of(flags.output or "maze.txt")
    board = _carved(flags)
    way = run("Solving", board.solve()).way if options.solution else None
    _write(flags.output, run("Drawing", export(board, kind, options, way)))
    _tell_seed(flags, board)
    return NO_WAY if options.solution and not way else DONE


def solve(flags: Namespace) -> int:
    options, kind = _options(flags), kind_of(flags.output or "maze.txt")
    overrule = checked_overrule(flags.wall_chars, flags.size)
    if flags.link is not None:
        if overrule.wall_chars or overrule.size:
            tell("--wall-chars and --size have no effect on a link.")
        board = _carved(flags)
    else:
        data = read_stream(sys.stdin.buffer) if flags.file == "-" else read_path(flags.file)
        board, note, doubt = run("Reading", open_maze(data, MOST_CELLS, overrule))
        tell(note)
        tell(doubt and f"Warning: {doubt}")
    if board.set_count > 1:
        tell(f"The maze is in {board.set_count:,} pieces, so some cells are cut off.")
    way = run("Solving", board.solve(flags.solver)).way

    if flags.output or (not flags.json and board.grid.shape.is_rectilinear):
        options = replace(options, solution=way is not None)
        _write(flags.output, run("Drawing", export(board, kind, options, way)))
    if flags.json:
        print(json.dumps(_report(board, way)))
    elif way:
        tell(f"The way is {counted(len(way) - 1, 'move')} long.")
    else:
        tell(f"The {flags.solver} solver finds no way from the start to the end.")
    return DONE if way else NO_WAY


def book(flags: Namespace) -> int:
    options = _options(flags)
    if not flags.output.lower().endswith(".pdf"):
        raise MazeError("A book is a PDF, so the file’s name must end in .pdf.")
    first = _carved(flags)
    _write(flags.output, run("Making the book", write_book(first, options)))
    _tell_seed(flags, first)
    return DONE


def _recipe(flags: Namespace) -> Recipe:
    texts = {"seed": str(fresh_seed())} if flags.link is None else split_link(flags.link)
    given = {name: text for name in FIELDS if (text := getattr(flags, name, None)) is not None}
    recipe = finish(read_fields(texts | given))
    for name in given.keys() & unused_numbers(recipe.method.policy):
        tell(f"--{name} has no effect under --policy {recipe.method.policy}.")
    return recipe


def _options(flags: Namespace) -> Options:
    names = {field.name for field in fields(Options)}
    return Options(**{name: value for name, value in vars(flags).items() if name in names})


def _carved(flags: Namespace) -> Board:
    return run("Generating", make_board(_recipe(flags)))


def _report(board: Board, way: Way | None) -> dict[str, object]:
    return {
        "rows": board.grid.shape.rows,
        "columns": board.grid.shape.columns,
        "start": board.recipe.start,
        "end": board.recipe.end,
        "steps": len(way) - 1 if way else None,
        "path": list(map(board.grid.position, way)) if way else None,
    }


def _write(path: str | None, content: bytes) -> None:
    if path:
        save(path, content)
    else:
        sys.stdout.write(content.decode())
        sys.stdout.flush()


def _tell_seed(flags: Namespace, board: Board) -> None:
    if flags.seed is None and flags.link is None:
        tell(f"To make the same again, add --seed {board.recipe.seed}.")
