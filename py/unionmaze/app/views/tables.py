"""What the Compare and Stats tabs show."""

from unionmaze.app.protocol import SolverRow
from unionmaze.app.shown import Shown
from unionmaze.measures import grade
from unionmaze.solvers import SOLVERS
from unionmaze.wording import counted


def comparison_of(shown: Shown) -> list[SolverRow]:
    trials, chosen = shown.trials or {}, shown.solved and shown.solved.solution.solver
    return [
        SolverRow(
            name=name,
            label=SOLVERS[name].label,
            explored=f"{explored:,}",
            moves="–" if moves is None else f"{moves:,}",
            verdict=_verdict(moves, fewest=trials["bfs"].moves),
            isChosen=name == chosen,
        )
        for name, (explored, moves) in trials.items()
    ]


def _verdict(moves: int | None, fewest: int | None) -> str:
    if fewest is None:
        return "No way"
    if moves is None:
        return "Circles"
    return "Yes" if moves == fewest else "No"


def figures_of(shown: Shown) -> list[tuple[str, str]]:
    if not (measures := shown.measures):
        return []
    score = measures.difficulty
    return [
        ("Difficulty", "–" if score is None else f"{grade(score)} ({score})"),
        ("Cells", f"{measures.cells:,}"),
        ("Dead ends", f"{measures.dead_ends:,} ({measures.dead_ends / measures.cells:.0%})"),
        ("Junctions", f"{measures.junctions:,}"),
        ("Loops", f"{measures.loops:,}"),
        ("Shortest way", "None" if measures.moves is None else counted(measures.moves, "move")),
        ("Decisions on it", "–" if measures.moves is None else f"{measures.decisions:,}"),
    ]
