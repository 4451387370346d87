"""Events that solve the maze on screen."""

from unionmaze.app import messages
from unionmaze.app.run import Run
from unionmaze.app.state import State
from unionmaze.board import Board, Solution
from unionmaze.errors import one_of
from unionmaze.jobs import Job
from unionmaze.replay.solving import record_solving, solving_length
from unionmaze.solvers import SOLVERS


def solve(state: State) -> Job[None]:
    yield from show_solved(state, animate=state.animate)


def choose_solver(state: State, name: str) -> Job[None]:
    state.solver = one_of("solver", name, SOLVERS)
    return _solve_again(state)


def watch_solver(state: State, name: str) -> Job[None]:
    """A row of the comparison is clicked, which asks to see it run even if Animate is off."""
    state.solver = one_of("solver", name, SOLVERS)
    return show_solved(state, animate=True)


def hide_solution(state: State) -> None:
    """Back to the unsolved maze, and to the timeline of its making."""
    state.show_solution(None)
    state.message = messages.made(state.board, state.scene)


def _solve_again(state: State) -> Job[None]:
    if state.solution:
        yield from solve(state)


def show_solved(state: State, animate: bool) -> Job[None]:
    solution, run, message = yield from solve_board(state.board, state.solver, animate)
    if state.tool.name == "play":
        state.put_tool_down()
    state.making.seek(state.making.length)
    state.show_solution(solution, run)
    state.message = message


def solve_board(board: Board, solver: str, animate: bool) -> Job[tuple[Solution, Run, str]]:
    """The solution, its run, and what to say about it."""
    solution = yield from board.solve(solver)
    is_sure = SOLVERS[solution.solver].always_shortest
    best = solution if is_sure else (yield from board.solve("bfs"))

    run = Run(solving_length(solution))
    obstacle = messages.why_not_animated(board, solution.step_count) if animate else ""
    if animate and not obstacle:
        run.use((yield from record_solving(board, solution)), step=0)
        run.keeps_traces = True
        run.play()
    return solution, run, f"{messages.solved(board, solution, best)} {obstacle}".strip()
