"""What each command does."""

import json
from argparse import Namespace
from dataclasses import fields, replace

from unionmaze.board import Board, make_board
from unionmaze.chance import fresh_seed
from unionmaze.cli.arguments import USUAL_COUNT, parser
from unionmaze.cli.checking import check
from unionmaze.cli.console import BAD_INPUT, DONE, INTERRUPTED, NO_WAY, read, run, show, tell
from unionmaze.cli.teaching import quiz, sets
from unionmaze.errors import MazeError
from unionmaze.formats.options import Options
from unionmaze.formats.readers.overruling import checked_overrule
from unionmaze.formats.reading import open_maze, plain_text
from unionmaze.formats.saving import kind_of, save
from unionmaze.formats.writing import MEDIA_TYPES, export
from unionmaze.generators.policies import unused_numbers
from unionmaze.grids.stencils import READY_MADE, from_mask
from unionmaze.jobs import finish
from unionmaze.levels import make_at_level
from unionmaze.link import FIELDS, read_fields, split_link, write_link
from unionmaze.recipe import MOST_CELLS, Recipe
from unionmaze.solvers.way import Way
from unionmaze.wording import counted, sentences


def main(argv: list[str] | None = None) -> int:
    flags = parser().parse_args(argv, Namespace(fresh_seed=fresh_seed()))
    try:
        commands = {each.__name__: each for each in (generate, solve, book, sets, quiz, check)}
        return commands[flags.command](flags)
    except MazeError as problem:
        tell(f"unionmaze: {problem}")
    except OSError as error:
        tell(f"unionmaze: {error.strerror}.")
    except KeyboardInterrupt:
        return INTERRUPTED
    return BAD_INPUT


def generate(flags: Namespace) -> int:
    options, kind = _options(flags), kind_of(flags.output or "maze.txt", MEDIA_TYPES)
    board = _carved(flags)
    way = run("Solving", board.solve()).way if options.solution else None
    _write(flags.output, run("Drawing", export(board, kind, options, tell, way)))
    _tell_seed(flags)
    return NO_WAY if options.solution and not way else DONE


def solve(flags: Namespace) -> int:
    options, kind = _options(flags), kind_of(flags.output or "maze.txt", MEDIA_TYPES)
    overrule = checked_overrule(flags.wall_chars, flags.size)
    if flags.link is not None:
        if overrule.wall_chars or overrule.size:
            tell("--wall-chars and --size have no effect on a link.")
        board = _carved(flags)
    else:
        board, note, doubt = run("Reading", open_maze(read(flags.file), MOST_CELLS, overrule))
        tell(note)
        tell(doubt and f"Warning: {doubt}")
    if board.set_count > 1:
        tell(f"The maze is in {board.set_count:,} pieces, so some cells are cut off.")
    way = run("Solving", board.solve(flags.solver)).way

    if flags.output or (not flags.json and board.grid.shape.is_rectilinear):
        options = replace(options, solution=way is not None)
        _write(flags.output, run("Drawing", export(board, kind, options, tell, way)))
    if flags.json:
        show(json.dumps(_report(board, way)) + "\n")
    elif way:
        tell(f"The way is {counted(len(way) - 1, 'move')} long.")
    else:
        tell(f"The {flags.solver} solver finds no way from the start to the end.")
    return DONE if way else NO_WAY


def book(flags: Namespace) -> int:
    from unionmaze.formats.books.book import Book, plan  # Its font is slow to import.

    is_zip = kind_of(flags.output, ("pdf", "zip")) == "zip"
    options = _book_options(flags)
    first = _carved(flags)
    options = replace(options, seed=first.recipe.seed)
    made = Book(run("Choosing mazes", plan(first, options)), options)
    notes = {made.note: None}
    _write(flags.output, run("Drawing", made.as_zip() if is_zip else made.as_pdf(notes.setdefault)))
    tell(sentences(*notes))
    if options.names is not None:
        tell(f"The names are {', '.join(puzzle.name for puzzle in made.puzzles)}.")
    if flags.json:
        rows = [
            {"number": number, "level": level or None, "difficulty": difficulty}
            | {"link": (link := write_link(board.recipe)) and f"{options.site}#{link}"}
            for number, (board, difficulty, level, _) in enumerate(made.puzzles, 1)
        ]
        show(json.dumps(rows) + "\n")
    _tell_seed(flags)
    return DONE


def _book_options(flags: Namespace) -> Options:
    if flags.level and not flags.sections and flags.names_file is None:
        flags.sections = [
            f"{flags.count or USUAL_COUNT} {flags.level} {flags.shape or ''} {flags.mask or ''}"
        ]
    elif flags.sections or flags.names_file is not None:
        by = "--section" if flags.sections else "--names"
        _overruled(flags, by, "count", "grow", "rows", "columns", "shape", "mask", "start", "end")
        _overruled(flags, by, *["level"] * bool(flags.sections))
    names = None
    if flags.names_file is not None:
        names = plain_text(read(flags.names_file))
    options, flags.level = _options(flags), None
    return replace(
        options,
        names=names,
        count=USUAL_COUNT if flags.count is None else flags.count,
        per_page=flags.per_page or (1 if flags.style == "book" else 2),
        answers=names is None if flags.answers is None else flags.answers,
    )


def _recipe(flags: Namespace) -> Recipe:
    texts = {"seed": str(flags.fresh_seed)} if flags.link is None else split_link(flags.link)
    given = {name: text for name in FIELDS if (text := getattr(flags, name, None)) is not None}
    recipe = finish(read_fields(texts | given))
    for name in given.keys() & unused_numbers(recipe.method.policy):
        tell(f"--{name} has no effect under --policy {recipe.method.policy}.")
    return recipe


def _options(flags: Namespace) -> Options:
    names = {field.name for field in fields(Options)} - {"seed"}
    return Options(
        **{
            name: value
            for name, value in vars(flags).items()
            if name in names and value is not None
        }
    )


def _carved(flags: Namespace) -> Board:
    recipe, word, level = (
        _recipe(flags),
        getattr(flags, "word", None),
        getattr(flags, "level", None),
    )
    if word is not None:
        from unionmaze.formats.books.names import word_maze  # Its font is slow to import.

        _overruled(flags, "--word", "rows", "columns", "shape", "mask", "walls", "start", "end")
        return run("Generating", word_maze(word, recipe, level or ""))
    if level:
        _overruled(
            flags, "--level", "rows", "columns", "walls", "start", "end", "algorithm", "policy"
        )
        shape, mask = recipe.layout.shape, recipe.layout.mask
        stencil = READY_MADE.get(flags.mask) or (from_mask(shape, mask) if mask else None)
        return run("Generating", make_at_level(level, recipe.seed, shape.name, stencil))
    return run("Generating", make_board(recipe))


def _overruled(flags: Namespace, by: str, *names: str) -> None:
    for name in names:
        if getattr(flags, name, None) not in (None, False):
            tell(f"--{name} has no effect with {by}.")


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
        show(content.decode())


def _tell_seed(flags: Namespace) -> None:
    if flags.link is None and flags.seed is None:
        tell(f"To make the same again, add --seed {flags.fresh_seed}.")
