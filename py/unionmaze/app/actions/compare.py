"""The Compare tab: every solver on the maze on screen."""

from unionmaze.app.state import State
from unionmaze.jobs import Job, drain
from unionmaze.solvers import SOLVERS
from unionmaze.solvers.way import Way
from unionmaze.steps import Act, Step


def compare_solvers(state: State) -> Job[None]:
    board = state.board
    results: dict[str, tuple[int, Way | None]] = {}
    explored: set[int] = set()

    def note(steps: list[Step]) -> float:
        # A cell that only joins the frontier has not been explored.
        explored.update(cell for act, cell, _ in steps if act not in (Act.REACH, Act.REACH_BACK))
        return (len(results) + len(explored) / board.grid.cell_count) / len(SOLVERS)

    for name, solver in SOLVERS.items():
        explored.clear()
        way, _ = yield from drain(solver.run(board.walls, board.start, board.end), note)
        results[name] = len(explored), way

    state.comparison = [
        {
            "name": name,
            "label": SOLVERS[name].label,
            "explored": f"{count:,}",
            "length": "–" if way is None else f"{len(way) - 1:,}",
            "verdict": _verdict(way, best=results["bfs"][1]),
        }
        for name, (count, way) in results.items()
    ]


def _verdict(way: Way | None, best: Way | None) -> str:
    if best is None:
        return "No way"
    if way is None:
        return "Circles"
    return "Yes" if len(way) == len(best) else "No"
