import networkx as nx
import pytest

from unionmaze import MazeError
from unionmaze.printing.lettering import lettering


def bodies(word):
    """The pieces that are left when all that is one cell wide is taken away."""
    layout, _, _ = lettering(word)
    cells = {
        at for at, is_cell in zip(layout.shape.positions(), layout.mask, strict=True) if is_cell
    }
    blocks = [{(y, x), (y + 1, x), (y, x + 1), (y + 1, x + 1)} for y, x in cells]
    thick = set().union(*(block for block in blocks if block <= cells))
    grid = nx.grid_2d_graph(layout.shape.rows, layout.shape.columns)
    return list(nx.connected_components(grid.subgraph(thick)))


@pytest.mark.parametrize(
    ("word", "pieces"),
    [
        ("Liam", 5),
        ("Ellie", 6),
        ("Mila", 5),
        ("William", 9),
        ("Amélie", 8),
        ("EMMA", 4),
        ("София", 5),
    ],
)
def test_letters_dots_and_accents_stand_apart(word, pieces):
    assert len(bodies(word)) == pieces


@pytest.mark.parametrize(
    "word", ["I", "Alexander", "Anne-Marie", "Mary Jane", "Maximilian Alexander"]
)
def test_a_word_fits_a_page_with_corridors_of_three_millimetres(word):
    shape = lettering(word).layout.shape
    assert min(250 / shape.columns, 170 / shape.rows) >= 3


@pytest.mark.parametrize(
    ("word", "cause"), [(" ", "Type a word"), ("迷", "no '迷'"), ("a" * 25, "24")]
)
def test_a_word_that_cannot_be_drawn(word, cause):
    with pytest.raises(MazeError, match=cause):
        lettering(word)
