"""The maze and the options that the flags ask for. A flag that has no effect is pointed out."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import fields, replace
from os.path import isfile

from unionmaze.cli.arguments import USUAL_COUNT
from unionmaze.cli.console import read, run, tell
from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import finish
from unionmaze.core.board import Board, make_board
from unionmaze.core.generators.policies import unused_numbers
from unionmaze.core.grids.stencils import READY_MADE, Stencil, from_mask, from_picture
from unionmaze.core.link import FIELDS, pack, read_fields, split_link
from unionmaze.core.recipe import HIDDEN, OUTLINE, TINTED, Recipe
from unionmaze.printing.books.class_list import checked_names, read_class_list
from unionmaze.printing.levels import Kind, make_at_level
from unionmaze.printing.options import Options
from unionmaze.printing.winding import TOO_DIRECT
from unionmaze.reading.any_file import plain_text
from unionmaze.reading.pictures.decoding import decode
from unionmaze.reading.pictures.kinds import kind_of_picture

PIXELS_OF_A_MASK = 250_000
FEWEST_ROWS_TO_HIDE_IN = 28


def board_of(flags: Namespace, check: Callable[[Recipe], object] = bool) -> Board:
    """`check` may refuse a recipe before the work of making it is done."""
    word, level = getattr(flags, "word", None), getattr(flags, "level", None)
    recipe, stencil = _recipe(flags)
    if (
        getattr(flags, "winding", False)
        and (not level or word)
        and not getattr(flags, "sections", ())
    ):
        tell("--winding has an effect only on a level, and not on a word.")
    if word is not None:
        from unionmaze.printing.books.names import word_maze  # Its font is slow to import.

        _overruled(flags, "--word", "rows", "columns", "shape", "mask", "walls", "start", "end")
        return run("Generating", word_maze(word, flags.picture or OUTLINE, recipe, level or ""))
    if level:
        return _at_level(flags, recipe, stencil)
    check(recipe)
    board = run("Generating", make_board(recipe))
    if board.misses_its_picture:
        tell("With this --start and --end, the solution misses part of the picture.")
    if recipe.layout.picture == HIDDEN and board.grid.shape.rows < FEWEST_ROWS_TO_HIDE_IN:
        tell("A hidden picture is coarse at this size. Try --rows 40 --columns 44.")
    return board


def _at_level(flags: Namespace, recipe: Recipe, stencil: Stencil | None) -> Board:
    shape, mask = recipe.layout.shape, recipe.layout.mask
    kind = Kind(
        shape.name,
        stencil or (from_mask(shape, mask) if mask else None),
        recipe.layout.picture,
        recipe.method.weave,
        is_braided=recipe.method.policy == "braid",
        is_winding=flags.winding,
        ends_at_centre=flags.winding and not shape.uses_columns and recipe.end == (0, 0),
    )
    unused = ["end"] * (not kind.ends_at_centre) + ["policy"] * (not kind.is_braided)
    _overruled(flags, "--level", "rows", "columns", "walls", "start", "algorithm", *unused)
    made = run("Generating", make_at_level(flags.level, recipe.seed, kind))
    tell(TOO_DIRECT if made.is_too_direct else "")
    return made.board


def _recipe(flags: Namespace) -> tuple[Recipe, Stencil | None]:
    """The recipe of the flags, and the stencil that --mask names."""
    texts = {"seed": str(flags.fresh_seed)} if flags.link is None else split_link(flags.link)
    given = {name: text for name in FIELDS if (text := getattr(flags, name, None)) is not None}
    if any(getattr(flags, name, None) is not None for name in ("word", "names_file", "sections")):
        given.pop("picture", None)  # It is not for this mask.
    stencil = READY_MADE.get(given.get("mask", ""))
    if not stencil and isfile(given.get("mask", "")):
        stencil = _silhouette(given["mask"])
        size = {
            name: text
            for name, text in (texts | given).items()
            if name in ("rows", "columns", "shape")
        }
        given["mask"] = pack(finish(stencil.mask(finish(read_fields(size)).layout.shape)))
    recipe = finish(read_fields(texts | given))
    for name in given.keys() & unused_numbers(recipe.method.policy):
        tell(f"--{name} has no effect under --policy {recipe.method.policy}.")
    return recipe, stencil


def _silhouette(path: str) -> Stencil:
    if not (kind := kind_of_picture(data := read(path))):
        raise MazeError(f"--mask takes a picture, and {path} is not one.")
    return from_picture(*decode(data, kind._replace(most_kept=PIXELS_OF_A_MASK)))


def options_of(flags: Namespace) -> Options:
    names = {field.name for field in fields(Options)} - {"seed"}
    given = {name: value for name, value in vars(flags).items() if value is not None}
    return Options(**{name: given[name] for name in names & given.keys()})


def book_options_of(flags: Namespace) -> Options:
    has_names = flags.names_file is not None
    if flags.level and not flags.sections and not has_names:
        if flags.picture == TINTED or isfile(flags.mask or ""):
            raise MazeError(
                "A book of one level takes a ready-made outline, and cannot tint it. "
                "Leave --level out, and give --rows and --columns."
            )
        words = [flags.count or USUAL_COUNT, flags.level, flags.shape, flags.mask]
        words += [flags.weave not in (None, "0") and "weave", flags.policy == "braid" and "braid"]
        words.append(flags.picture != OUTLINE and flags.picture)
        flags.sections = [" ".join(map(str, filter(None, words)))]
    elif flags.sections or has_names:
        by = "--section" if flags.sections else "--names"
        _overruled(flags, by, "count", "grow", "rows", "columns", "shape", "mask", "start", "end")
        _overruled(flags, by, "weave", "policy", *(("level", "picture") if flags.sections else ()))
    if not has_names:
        _overruled(flags, "no --names", "column")
    options, flags.level = options_of(flags), None
    return replace(
        options,
        names=_names_in(flags.names_file, flags.column) if has_names else (),
        count=USUAL_COUNT if flags.count is None else flags.count,
        answers=not has_names if flags.answers is None else flags.answers,
    )


def _names_in(path: str, column: int | None) -> list[str]:
    found = read_class_list(plain_text(read(path)), column)
    if found.doubt:
        choices = (f"\n  --column {number}: {top}" for number, top in enumerate(found.columns, 1))
        advice = f" Choose one:{''.join(choices)}\n  --column 0: every cell"
        raise MazeError(found.doubt + advice * (column is None and len(found.columns) > 1))
    tell(found.note)
    return checked_names(found.names)


def _overruled(flags: Namespace, by: str, *names: str) -> None:
    for name in names:
        if getattr(flags, name, None) not in (None, False):
            tell(f"--{name} has no effect with {by}.")
