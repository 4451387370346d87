"""Opens the maze of a link, and shows it as the link asks."""

from dataclasses import replace

from unionmaze.common.errors import one_of, whole_number
from unionmaze.common.jobs import Job
from unionmaze.core.board import grid_for, make_board
from unionmaze.core.link import read_fields, read_number, split_link
from unionmaze.core.recipe import MOST_CELLS_IN_PAGE
from unionmaze.core.solvers import SOLVERS
from unionmaze.page.links import is_on, read_step
from unionmaze.page.maze.opened_file import OpenedFile
from unionmaze.page.maze.shown import Shown, shown_of, with_solution
from unionmaze.page.maze.state import PANELS, PANELS_WITH_A_FOREST, MazeState
from unionmaze.page.maze.tools.game import Game, new_game
from unionmaze.page.maze.tools.play import begin
from unionmaze.unionfind.variants import Variant, read_variant

LONGEST_TIME_TO_BEAT = 10**9  # Seconds.


def open_link(maze: MazeState, fields: dict[str, str], entry: str) -> Job[None]:
    tab = one_of("panel", fields["panel"], PANELS) if "panel" in fields else ""
    tab = "inside" if is_on(fields, "present") and tab not in PANELS_WITH_A_FOREST else tab
    solver = one_of("solver", fields["solver"], SOLVERS) if "solver" in fields else None
    step, variant = read_step(fields), read_variant(fields)
    watched = variant if tab in PANELS_WITH_A_FOREST else None

    shown = maze.shown.unwatched() if entry and entry == maze.entry else None
    shown = shown or maze.history.find(entry)
    # Turning to the sandbox and back makes two entries of one name, which may since differ.
    if not shown or (shown.link and not split_link(shown.link).items() <= fields.items()):
        shown = yield from _maze_of(maze, fields)
    # A maze that is too big for a link has no look written down, and keeps the one that it had.
    if fields or shown.link:
        animate = maze.shell.preferences.animate and not entry
        shown = yield from _as_asked(shown, solver, step, watched, animate)

    game = (yield from _game_of(maze, shown, fields, entry)) if is_on(fields, "play") else None

    maze.shell.turn_to(maze)
    _adopt_with_what_was_kept(maze, shown, entry)
    if not maze.shell.news.offers_undo:  # From a link, the way back is Back.
        maze.history.forget_undo()
    maze.tab = tab
    # A link that has the forest closed seldom says anything of the variant.
    if watched or variant != Variant():
        maze.chosen_variant, maze.shell.preferences.textbook = variant, variant.textbook
    maze.solver = shown.solved.solution.solver if shown.solved else maze.solver
    if game:
        begin(maze, game)


def _game_of(maze: MazeState, shown: Shown, fields: dict[str, str], entry: str) -> Job[Game]:
    """A new game, or the one that was being played in this entry before Back or a reload."""
    if entry and maze.game and maze.game.board is shown.board:
        return maze.game
    to_beat = None
    if "beat" in fields:
        to_beat = whole_number("beat", read_number(fields["beat"]), 0, LONGEST_TIME_TO_BEAT)
    game = yield from new_game(shown.board, to_beat)
    before = maze.shell.session.get(maze.name, {})
    if "game" in before and (before["entry"], before["link"]) == (entry, shown.link):
        game.resume(before["game"])
    return game


def use_maze(maze: MazeState, fields: dict[str, str]) -> Job[None]:
    """Make this the Maze view's maze, without turning to it."""
    if maze.name in maze.shell.session or fields != split_link(maze.shown.link or ""):
        _adopt_with_what_was_kept(maze, (yield from _maze_of(maze, fields)))


def _maze_of(maze: MazeState, fields: dict[str, str]) -> Job[Shown]:
    recipe = yield from read_fields(fields, MOST_CELLS_IN_PAGE)
    grid = yield from grid_for(recipe, like=maze.board)
    return (yield from shown_of((yield from make_board(recipe, grid))))


def _as_asked(
    shown: Shown, solver: str | None, step: int | None, watched: Variant | None, animate: bool
) -> Job[Shown]:
    if not solver:
        shown = replace(shown, solved=None)
    elif not shown.solved or shown.solved.solution.solver != solver:
        shown = yield from with_solution(shown, solver)

    playhead, variant = shown.playhead, None if shown.solved else watched
    if shown.why_no_timeline:
        return shown
    if step is not None:
        timeline = yield from playhead.open(variant)
        if timeline.recording:  # To its end: one that is given up is numbered in another way.
            yield from timeline.recording.record()
        yield from playhead.go(timeline, (yield from timeline.cue(step)))
    elif shown.solved and animate:
        yield from playhead.play((yield from playhead.open(variant)))
    else:
        yield from shown.show_dead_ends()
    return shown


def kept(maze: MazeState) -> dict[str, str]:
    shown = maze.shown
    return {
        "link": shown.link or "",
        "seed": maze.form.texts["seed"],
        "level": shown.level,
        "file": shown.file.name if shown.file else "",
        "doubt": shown.doubt,
        "solver": maze.solver,
        "outline": shown.outline.name if shown.outline else "",
        "word": shown.outline.word if shown.outline else "",
        "built": "here" if shown.is_built_here else "",
        **maze.tool.kept(),
    }


def _adopt_with_what_was_kept(maze: MazeState, shown: Shown, entry: str = "") -> None:
    """The first maze after a reload gets back what its link does not hold."""
    before = maze.take_kept()
    if not shown.link or before.get("link") != shown.link:
        maze.adopt(shown, entry=entry)
        return
    file = (
        OpenedFile(before["file"], last_doubt=before.get("doubt", "")) if before["file"] else None
    )
    outline = shown.outline and shown.outline._replace(
        name=before["outline"], word=before.get("word", "")
    )
    shown = replace(shown, level=before["level"], file=file, outline=outline)
    maze.adopt(replace(shown, is_built_here=bool(before["built"])), entry=entry)
    maze.history.forget_undo()
    maze.form.texts["seed"], maze.solver = before["seed"], before["solver"]
    maze.form.follow(maze.board.recipe)
