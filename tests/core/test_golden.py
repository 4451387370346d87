import pytest

from tests.golden import GOLDEN, digest, maze_of


@pytest.mark.parametrize("link", GOLDEN)
def test_a_link_opens_the_maze_that_it_always_did(link):
    assert digest(maze_of(link).passages()) == GOLDEN[link]
