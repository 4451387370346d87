"""The maze and the options that the flags ask for. A flag that has no effect is pointed out."""

from argparse import Namespace
from dataclasses import fields, replace

from unionmaze.cli.arguments import USUAL_COUNT
from unionmaze.cli.console import read, run, tell
from unionmaze.common.jobs import finish
from unionmaze.core.board import Board, make_board
from unionmaze.core.generators.policies import unused_numbers
from unionmaze.core.grids.stencils import READY_MADE, from_mask
from unionmaze.core.link import FIELDS, read_fields, split_link
from unionmaze.core.recipe import Recipe
from unionmaze.printing.levels import make_at_level
from unionmaze.printing.options import Options
from unionmaze.reading.any_file import plain_text


def board_of(flags: Namespace) -> Board:
    recipe = _recipe(flags)
    word, level = getattr(flags, "word", None), getattr(flags, "level", None)
    if word is not None:
        from unionmaze.printing.books.names import word_maze  # Its font is slow to import.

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


def _recipe(flags: Namespace) -> Recipe:
    texts = {"seed": str(flags.fresh_seed)} if flags.link is None else split_link(flags.link)
    given = {name: text for name in FIELDS if (text := getattr(flags, name, None)) is not None}
    recipe = finish(read_fields(texts | given))
    for name in given.keys() & unused_numbers(recipe.method.policy):
        tell(f"--{name} has no effect under --policy {recipe.method.policy}.")
    return recipe


def options_of(flags: Namespace) -> Options:
    names = {field.name for field in fields(Options)} - {"seed"}
    given = {name: value for name, value in vars(flags).items() if value is not None}
    return Options(**{name: given[name] for name in names & given.keys()})


def book_options_of(flags: Namespace) -> Options:
    if flags.level and not flags.sections and flags.names_file is None:
        flags.sections = [
            f"{flags.count or USUAL_COUNT} {flags.level} {flags.shape or ''} {flags.mask or ''}"
        ]
    elif flags.sections or flags.names_file is not None:
        by = "--section" if flags.sections else "--names"
        _overruled(flags, by, "count", "grow", "rows", "columns", "shape", "mask", "start", "end")
        if flags.sections:
            _overruled(flags, by, "level")
    names = None if flags.names_file is None else plain_text(read(flags.names_file))
    options, flags.level = options_of(flags), None
    return replace(
        options,
        names=names,
        count=USUAL_COUNT if flags.count is None else flags.count,
        per_page=flags.per_page or (1 if flags.style == "book" else 2),
        answers=names is None if flags.answers is None else flags.answers,
    )


def _overruled(flags: Namespace, by: str, *names: str) -> None:
    for name in names:
        if getattr(flags, name, None) not in (None, False):
            tell(f"--{name} has no effect with {by}.")
