"""Events that solve the maze on screen."""

from dataclasses import replace

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.core.solvers import SOLVERS
from unionmaze.page.actions.transport import why_no_timeline
from unionmaze.page.shown import with_solution
from unionmaze.page.state import State

OWN_SOLVER = "own"  # The one from the lab, in the comparison.


def solve(state: State) -> Job[None]:
    yield from _solve(state, animate=state.preferences.animate)


def choose_solver(state: State, name: str) -> Job[None]:
    state.preferences.solver = one_of("solver", name, SOLVERS)
    return _solve_again(state)


def watch_solver(state: State, name: str) -> Job[None]:
    """A row of the comparison is clicked, which asks to see it run even if Animate is off."""
    if name == OWN_SOLVER:
        return _watch_own(state)
    state.turn_to("maze")
    state.preferences.solver = one_of("solver", name, SOLVERS)
    return _solve(state, animate=True)


def _watch_own(state: State) -> Job[None]:
    if state.lab:
        state.turn_to("lab")
        state.lab.choose("solver")
        if replay := state.lab.replay:
            yield from state.lab.playhead.play(replay)


def hide_solution(state: State) -> Job[None]:
    """Back to the unsolved maze, and to the timeline of its making."""
    yield 0  # It waits its turn behind an end that is being moved, which solves again.
    state.show(replace(state.shown, solved=None))


def _solve_again(state: State) -> Job[None]:
    solved = state.shown.solved
    if solved and solved.solution.solver != state.preferences.solver:
        yield from solve(state)


def _solve(state: State, animate: bool) -> Job[None]:
    shown = yield from with_solution(state.shown, state.preferences.solver)
    obstacle = why_no_timeline(shown) if animate else ""
    if animate and not obstacle:
        yield from shown.playhead.play((yield from shown.playhead.open(None)))
    shown.making.go_to_end()
    state.show(shown, obstacle)
