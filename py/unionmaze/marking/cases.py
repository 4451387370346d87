"""What a learner's code is run on. A case is written in a link's fields, so that it can travel."""

from typing import TypedDict

from unionmaze.common.chance import Chance
from unionmaze.common.jobs import Job
from unionmaze.core.board import Board, make_board
from unionmaze.core.link import fields_of, read_fields
from unionmaze.unionfind.operations import as_field, read_field
from unionmaze.unionfind.watcher import Operation

MOST_CELLS_IN_LAB = 40_000


class Case(TypedDict):
    fields: dict[str, str]  # Those of a maze, whose seed is also `random`'s; or `n` and `ops`.
    is_second_go: bool  # The code is first run on it unseen, to show what it wrongly remembers.


def maze_case(board: Board, is_second_go: bool = False) -> Case:
    return Case(fields=fields_of(board.recipe), is_second_go=is_second_go)


def operations_case(n: int, operations: list[Operation], is_second_go: bool = False) -> Case:
    return Case(fields={"n": str(n), "ops": as_field(operations)}, is_second_go=is_second_go)


def has_maze(case: Case) -> bool:
    return "ops" not in case["fields"]


def board_of(case: Case) -> Job[Board]:
    return (yield from make_board((yield from read_fields(case["fields"], MOST_CELLS_IN_LAB))))


def operations_of(case: Case) -> tuple[int, list[Operation]]:
    return int(case["fields"]["n"]), read_field("ops", case["fields"]["ops"])


def kruskal_unions(board: Board) -> list[Operation]:
    """The two cells of every wall, in the order that the built-in Kruskal tries for this seed."""
    grid = board.grid
    walls = Chance(board.recipe.seed).shuffled(grid.inner_walls)
    return [(grid.cell_a[wall], grid.cell_b[wall]) for wall in walls]
