"""What the status line says about a result."""

from unionmaze.board import Board, Solution
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.scene import Scene
from unionmaze.grids import Position
from unionmaze.replay import recording
from unionmaze.solvers import SOLVERS
from unionmaze.wording import counted


def place(position: Position) -> str:
    return f"row {position[0]}, column {position[1]}"


def made(board: Board, scene: Scene) -> str:
    mask = board.settings.mask
    added = board.grid.cell_count - mask.count(1) if mask else 0
    bridges = f"The mask is in pieces, joined by bridges of {counted(added, 'cell')} in all. "
    return (bridges if added else "") + _walls_fallen(board, scene)


def _walls_fallen(board: Board, scene: Scene) -> str:
    settings, fallen = board.settings, board.walls.fallen_count
    if board.is_blank:
        return "Every wall is back, and each cell is a set of its own."
    shaded = scene.floors.count(Ink.OUT_OF_REACH)
    reach = "Every cell is reachable (one set left)."
    if board.walls.sets.count > 1:
        reach = f"{counted(shaded, 'cell')} {'is' if shaded == 1 else 'are'} out of reach."

    extra = board.extra_walls
    if settings.walls is not None or settings.policy == "perfect":
        return f"{counted(fallen, 'wall')} fell. {reach}"
    if settings.policy == "cycles":
        return f"{counted(fallen, 'wall')} fell, {extra:,} of them to make loops. {reach}"
    met = f"Start and end met after {counted(fallen - extra, 'wall')} fell"
    if extra < settings.beyond:
        return (
            f"{met}. Only {extra:,} more fell, not {settings.beyond:,}, "
            "because no sets were left to join."
        )
    return f"{met}, and {extra:,} more fell. {reach}" if extra else f"{met}. {reach}"


def solved(board: Board, solution: Solution, best: Solution) -> str:
    if best.way is None:
        advice = " Press Generate to knock walls down." if board.is_blank else ""
        return f"There is no way from the start to the end.{advice}"
    shortest = counted(len(best.way) - 1, "move")
    if solution.way is None:
        return (
            "The wall follower came back to where it began: with loops, the wall under its hand "
            f"need not touch the end. There is a way, of {shortest}."
        )
    if solution is best:
        return f"The shortest way is {shortest} long."
    found = (
        f"{SOLVERS[solution.solver].label} found a way of {counted(len(solution.way) - 1, 'move')}"
    )
    if len(solution.way) == len(best.way):
        return f"{found}, which is the shortest."
    return f"{found}. That is not the shortest, which is {shortest}."


def why_not_animated(board: Board, step_count: int) -> str:
    if board.grid.cell_count > recording.CELL_LIMIT:
        return f"A maze of more than {recording.CELL_LIMIT:,} cells is not animated."
    if step_count > recording.STEP_LIMIT:
        return f"A run of more than {recording.STEP_LIMIT:,} steps is not animated."
    return ""
