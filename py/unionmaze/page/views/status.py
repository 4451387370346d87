"""What the status line says. It is worked out from the state, so it cannot go stale."""

from unionmaze.common.wording import compared_with_shortest, counted, place_in_words, sentences
from unionmaze.core.solvers import SOLVERS
from unionmaze.drawing.inks import Ink
from unionmaze.page.actions import practice
from unionmaze.page.address import plain_link, write_look
from unionmaze.page.protocol import Status
from unionmaze.page.shown import Shown, Solved
from unionmaze.page.state import State
from unionmaze.page.tools.play import Play
from unionmaze.page.views import sandbox

ALL_REACHABLE = "Every cell is reachable (one set left)."


def status_of(state: State) -> Status:
    box = state.open_sandbox
    prompt = sandbox.prompt(state.picked) if box else state.tool.prompt(state)
    question = _question(state)
    return Status(
        news=_news(state),
        message=sandbox.describe(box) if box else _message(state),
        prompt="" if question and (box or not state.playhead.is_over) else prompt,
        question=question,
        isTriumph=isinstance(state.tool, Play) and state.tool.game.is_won,
        offersUndo=state.news.offers_undo,
        isSolved=bool(state.shown.solved and not box),
    )


def _question(state: State) -> str:
    if not state.practice or not state.forest_timeline or state.playhead.is_playing:
        return ""
    cue, verdict = state.practice.verdict or (None, "")
    verdict, asked = verdict if cue == state.playhead.cue else "", practice.question(state)
    if asked:
        is_retry = verdict.startswith("Not")
        return sentences(verdict, "Try again." if is_retry else asked.text)
    if not state.playhead.is_over:
        return sentences(verdict, "Press play for the next question.")
    if score := state.practice.in_words:
        return f"That is the end: {score}."
    return "There is nothing more to ask: no pointer is left to change."


def _news(state: State) -> str:
    if state.cursor and state.cursor.moved_by == "keys":
        return f"The cursor is on {place_in_words(state.cursor.position)}."
    if state.is_pointed_by_keys and state.pointed is not None:
        return f"The cursor is on {state.pointed}."
    link = plain_link(state)
    is_current = state.news.of_link in ("", link, link + write_look(state))
    news = state.news.text if is_current else ""
    return news if state.open_sandbox else state.tool.news(state) or news


def _message(state: State) -> str:
    shown, playhead = state.shown, state.shown.playhead
    is_building = shown.board.knock_count and not shown.solved
    if is_building and playhead.number == playhead.length - 1:
        left = shown.board.set_count
        return ALL_REACHABLE if left == 1 else f"{left:,} sets are left."
    if not playhead.is_over:  # The result would give the ending away.
        doing = "Solving" if shown.solved else "Knocking walls down"
        return f"{doing}…" if playhead.is_playing else "Paused."
    if (result := state.tool.result()) is not None:
        return result
    if shown.solved:
        return _solved(shown, shown.solved)
    too_big = "" if shown.link else "It is too big for a link; Share gives you a file."
    return too_big if state.shows_fine_tiles else sentences(_bridges(shown), _walls(shown), too_big)


def _bridges(shown: Shown) -> str:
    mask = shown.board.recipe.layout.mask
    added = shown.board.grid.cell_count - mask.count(1) if mask else 0
    words = f"The outline’s pieces are joined by bridges of {counted(added, 'cell')} in all."
    return words if added else ""


def _walls(shown: Shown) -> str:
    board = shown.board
    if board.is_blank:
        return "Every wall is back, and each cell is a set of its own."
    reach = ALL_REACHABLE
    if board.set_count > 1:
        shaded = shown.scene.floors.count(Ink.OUT_OF_REACH)
        reach = f"{counted(shaded, 'cell')} {'is' if shaded == 1 else 'are'} out of reach."

    fallen, extra, beyond = (
        board.walls.fallen_count,
        board.fallen_beyond,
        board.recipe.method.beyond,
    )
    if board.policy == "cycles" and not board.recipe.by_hand:
        return f"{counted(fallen, 'wall')} fell, {extra:,} of them to make loops. {reach}"
    if board.policy != "connected" or board.recipe.by_hand:
        return f"{counted(fallen, 'wall')} fell. {reach}"
    met = f"Start and end met after {counted(fallen - extra, 'wall')} fell"
    if extra < beyond:
        more = f"Only {extra:,} more" if extra else "No more"
        return f"{met}. {more} fell, not {beyond:,}, because no sets were left to join."
    return f"{met}, and {extra:,} more fell. {reach}" if extra else f"{met}. {reach}"


def _solved(shown: Shown, solved: Solved) -> str:
    solver, way, best = SOLVERS[solved.solution.solver], solved.solution.path, solved.best.path
    if best is None:
        advice = "Press Generate to knock walls down." if shown.board.is_blank else ""
        return sentences("There is no path from the start to the end.", advice)
    shortest = counted(len(best) - 1, "move")
    if way is None:
        return f"{solver.why_lost} There is a way, of {shortest}."
    if solver.always_shortest:
        return f"The shortest path is {shortest} long."
    return compared_with_shortest(solver.label, len(way) - 1, len(best) - 1)
