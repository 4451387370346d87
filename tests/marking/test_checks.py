"""Each sample gets its verdict, and each case fails again when it is played as the page would."""

import json

import networkx as nx
import pytest

from tests.marking.programs.mazes import BFS, GENERATORS, KRUSKAL, SCRIPTS, SOLVERS
from tests.marking.programs.sets import SETS, TEXTBOOK
from unionmaze.common.jobs import finish
from unionmaze.marking.cases import input_of
from unionmaze.marking.checks.check import check, check_all
from unionmaze.marking.faults import CrashError
from unionmaze.marking.given import GivenGrid, GivenMaze, unite
from unionmaze.marking.program import Program

EXERCISES = {"sets": SETS, "generator": GENERATORS, "solver": SOLVERS, "script": SCRIPTS}
TRAITS = {"sets": ["balanced", "compressed"], "generator": ["perfect"], "solver": ["shortest"]}
BUDGET = 20_000  # Ample for any small case that ends.


def play_sets(names, n, operations):
    sets, truth = names["DisjointSet"](n), nx.empty_graph(n)
    for operation in operations:
        labels = [sets.find(element) for element in operation]
        if len(operation) == 2:
            if (labels[0] == labels[1]) != nx.has_path(truth, *operation):
                return "wrong"
            if labels[0] != labels[1]:
                unite(sets, *operation, *labels, n)
            truth.add_edge(*operation)
    return "right"


def play_generator(names, board):
    maze = nx.empty_graph(board.grid.cell_count)
    names["generate"](GivenGrid(board.grid, maze.add_edge))
    return "right" if nx.is_tree(maze) else "lacking" if nx.is_connected(maze) else "wrong"


def play_solver(names, board):
    grid, ends = board.grid, (board.start, board.end)
    maze = nx.empty_graph(grid.cell_count)
    maze.add_edges_from((grid.cell_a[wall], grid.cell_b[wall]) for wall in board.walls.fallen())
    path = names["solve"](GivenMaze(board.walls), *ends)
    if not nx.has_path(maze, *ends):
        return "right" if path is None else "wrong"
    if not path or (path[0], path[-1]) != ends or not all(map(maze.has_edge, path, path[1:])):
        return "wrong"
    return "right" if len(path) - 1 == nx.shortest_path_length(maze, *ends) else "lacking"


def played(code, exercise, case):
    """What came of the case, and its size."""
    play = {"sets": play_sets, "generator": play_generator, "solver": play_solver}[exercise]
    n, operations, board = finish(input_of(case))
    if board:
        arguments, seed, size = [board], board.recipe.seed, (board.grid.cell_count,)
    else:
        arguments, seed, size = [n, operations], 0, (n, len(operations))
    program = Program(code)
    try:
        with program.running(BUDGET, seed):
            names = program.load()
            if case["is_second_go"] and play(names, *arguments) != "right":
                return "wrong at the first go", size
            return play(names, *arguments), size
    except CrashError as crash:
        # Only their own mistake counts, not one in this driver.
        is_theirs = crash.fault["line"] or "find" in str(crash) or "union" in str(crash)
        return "wrong" if is_theirs else str(crash), size


@pytest.fixture(scope="module", autouse=True)
def _networkx_is_warm():
    """It compiles each function at its first call, which would use up the budget."""
    graph = nx.path_graph(2)
    assert nx.has_path(graph, 0, 1) == nx.is_tree(graph) == nx.shortest_path_length(graph, 0, 1)


@pytest.mark.parametrize(
    ("exercise", "name"),
    [(exercise, name) for exercise in EXERCISES for name in EXERCISES[exercise]],
)
def test_a_sample_gets_its_verdict(exercise, name, monkeypatch):
    sample = EXERCISES[exercise][name]
    if sample.is_right or "slow" in name:  # A busy machine must not cut their time short.
        monkeypatch.setattr("unionmaze.marking.checks.runner.PATIENT_SECONDS", 60)
    verdict = json.loads(json.dumps(check(Program(sample.code), exercise)))
    findings = verdict["findings"]
    assert verdict["passed"] == sample.is_right
    assert [each["trait"] for each in findings if each["kind"] == "has"] == sample.has.split()
    traits = [each["trait"] for each in findings if each["trait"]]
    assert traits == (TRAITS.get(exercise, []) if sample.is_right else [])

    finding = next(each for each in findings if sample.says in each["words"])
    if sample.blames:
        assert sample.blames in sample.code.split("\n")[finding["line"] - 1]
    if not sample.is_right:
        assert (finding["case"] is None) == (sample.smallest is None)
    if finding["case"]:
        outcome, size = played(sample.code, exercise, finding["case"])
        lack = "right" if exercise == "sets" else "lacking"
        assert outcome == (lack if sample.is_right else "wrong")
        assert size == (sample.smallest or size)


def test_the_chain_that_is_offered_does_grow():
    for name in ("naive", "naive, the other way", "lowest root wins"):
        program = Program(SETS[name].code)
        n, operations, _ = finish(input_of(check(program, "sets")["findings"][0]["case"]))
        with program.running(BUDGET):
            sets = program.load()["DisjointSet"](n)
        for a, b in operations[:-1]:
            sets.union(a, b)
        forest = nx.Graph((x, parent) for x, parent in enumerate(sets.parent) if x != parent)
        assert nx.shortest_path_length(forest, *operations[-1], sets.find(0)) == n - 1


def test_a_file_is_checked_for_what_it_defines():
    def traits(code):
        return [each["trait"] for one in check_all(Program(code)) for each in one["findings"]]

    assert traits(TEXTBOOK + BFS) == ["balanced", "compressed", "shortest"]
    assert traits(KRUSKAL) == ["perfect"]  # It only imports a DisjointSet.
    (verdict,) = check_all(Program("def main(): pass"))
    assert not verdict["passed"]
    assert "DisjointSet or function called generate" in verdict["findings"][0]["words"]
