import pytest

from unionmaze import Maze, MazeError


def serpentine(side):
    turns = {1: side - 1, 3: 0}
    return [[y % 2 == 0 or x == turns[y % 4] for x in range(side)] for y in range(side)]


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_a_winding_mask_is_refused_without_a_step(algorithm, monkeypatch):
    monkeypatch.setattr(
        "unionmaze.common.chance.Chance.choice", lambda *_: pytest.fail("It walked")
    )
    with pytest.raises(MazeError, match="walk too long"):
        Maze(121, 121, mask=serpentine(121)).generate(algorithm)


def test_a_walk_that_goes_on_too_long_is_ended_and_changes_nothing(monkeypatch):
    """Two rooms and a corridor: short to cross, but slow to wander across."""
    monkeypatch.setattr("unionmaze.core.generators.walks.LONGEST_WALK", 40_000)
    mask = [[y == 0 or not 10 <= x < 110 for x in range(120)] for y in range(10)]
    maze = Maze(120, 10, seed=1, mask=mask).generate()
    sets, passages = maze.get_maze(), maze.passages()
    with pytest.raises(MazeError, match="walk too long in this maze"):
        maze.generate("aldous-broder")
    assert (sets.count, maze.passages()) == (1, passages)
