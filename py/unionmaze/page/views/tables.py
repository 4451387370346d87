"""What the Compare and Stats tabs show."""

from unionmaze.common.wording import counted
from unionmaze.core.measures import level_of
from unionmaze.core.solvers import SOLVERS
from unionmaze.page.actions.compare import trials_in_view
from unionmaze.page.actions.solving import OWN_SOLVER
from unionmaze.page.protocol import SolverRow
from unionmaze.page.shown import Shown, Trial
from unionmaze.page.state import State


def comparison_of(state: State) -> list[SolverRow]:
    trials, solved = trials_in_view(state), state.shown.solved
    chosen = OWN_SOLVER if state.open_lab else solved and solved.solution.solver

    def row(name: str, label: str, trial: Trial, is_right: bool = True) -> SolverRow:
        return SolverRow(
            name=name,
            label=label,
            explored=f"{trial.explored:,}",
            moves="–" if trial.moves is None else f"{trial.moves:,}",
            verdict=_verdict(trial.moves, fewest=trials["bfs"].moves) if is_right else "Wrong",
            isChosen=name == chosen,
        )

    rows = [row(name, SOLVERS[name].label, trial) for name, trial in trials.items()]
    own = trials and state.lab and state.lab.trial_on(state.board_in_view)
    return [row(OWN_SOLVER, "Your solver", *own), *rows] if own else rows


def _verdict(moves: int | None, fewest: int | None) -> str:
    if fewest is None:
        return "No path"
    if moves is None:
        return "Circles"
    return "Yes" if moves == fewest else "No"


def figures_of(shown: Shown) -> list[tuple[str, str]]:
    if not (measures := shown.measures):
        return []
    score = measures.difficulty
    return [
        ("Difficulty", "–" if score is None else f"{level_of(score).capitalize()} ({score:.2f})"),
        ("Cells", f"{measures.cells:,}"),
        ("Dead ends", f"{measures.dead_ends:,} ({measures.dead_ends / measures.cells:.0%})"),
        ("Junctions", f"{measures.junctions:,}"),
        ("Loops", f"{measures.loops:,}"),
        ("Shortest path", "None" if measures.moves is None else counted(measures.moves, "move")),
        ("Decisions on it", "–" if measures.moves is None else f"{measures.decisions:,}"),
    ]
