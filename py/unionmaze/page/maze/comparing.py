"""The Compare tab: every solver on one maze. The lab shows it too."""

from unionmaze.common.jobs import Job, part_of
from unionmaze.core.board import Board
from unionmaze.core.solvers import SOLVERS
from unionmaze.core.steps import Act, Step
from unionmaze.page.maze.state import MazeState, SolverResult
from unionmaze.page.protocol import SolverRow

OWN_SOLVER = "own"  # The name of the row for the one from the lab.


def pending_comparison(maze: MazeState, board: Board) -> Job[None] | None:
    return None if _results(maze, board) else _compare(maze, board)


def _results(maze: MazeState, board: Board) -> dict[str, SolverResult]:
    return maze.comparison[1] if maze.comparison and maze.comparison[0] is board else {}


def _compare(maze: MazeState, board: Board) -> Job[None]:
    results = {}
    for done, name in enumerate(SOLVERS):
        results[name] = yield from part_of(_try(board, name), done, len(SOLVERS))
    maze.comparison = board, results


def _try(board: Board, solver: str) -> Job[SolverResult]:
    is_explored = bytearray(board.grid.cell_count)

    def note(steps: list[Step]) -> None:
        for act, cell, *_ in steps:
            is_explored[cell] |= act != Act.REACH  # To join the frontier is not to be explored.

    path = (yield from board.solve(solver, note)).path
    return SolverResult(is_explored.count(1), None if path is None else len(path) - 1)


def comparison_of(maze: MazeState, board: Board, chosen: str | None) -> list[SolverRow]:
    results, own = _results(maze, board), maze.own_solver

    def row(name: str, label: str, result: SolverResult) -> SolverRow:
        return SolverRow(
            name=name,
            label=label,
            explored=f"{result.explored:,}",
            moves="–" if result.moves is None else f"{result.moves:,}",
            verdict=_verdict(result, fewest=results["bfs"].moves),
            isChosen=name == chosen,
        )

    rows = [row(name, SOLVERS[name].label, result) for name, result in results.items()]
    if rows and own and own.board is board:
        rows.insert(0, row(OWN_SOLVER, "Your solver", own.result))
    return rows


def _verdict(result: SolverResult, fewest: int | None) -> str:
    if not result.is_right:
        return "Wrong"
    if fewest is None:
        return "No path"
    if result.moves is None:
        return "Circles"
    return "Yes" if result.moves == fewest else "No"
