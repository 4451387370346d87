from math import dist

import pytest

from unionmaze.common.errors import MazeError
from unionmaze.common.jobs import finish
from unionmaze.core.board import make_board
from unionmaze.core.grids import SHAPES
from unionmaze.core.grids.stencils import READY_MADE
from unionmaze.core.link import read_fields, split_link, write_link
from unionmaze.core.measures import (
    LEVEL_BOUNDS,
    LEVEL_NAMES,
    level_label,
    level_of,
    measure,
    stars_of,
)
from unionmaze.printing.levels import LEVELS, Kind, make_at_level, maker_for


def test_the_names_and_the_stars():
    assert tuple(map(level_of, (0, *LEVEL_BOUNDS))) == LEVEL_NAMES == tuple(LEVELS)
    assert list(map(level_label, LEVEL_NAMES)) == ["Beginner", "Easy", "Medium", "Hard", "Expert"]
    assert list(map(stars_of, LEVEL_NAMES)) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("level", LEVEL_NAMES)
@pytest.mark.parametrize("outline", ["", "heart"])
def test_a_maze_is_at_its_level_and_its_link_brings_it_back(level, shape, outline):
    if (level, shape, outline) == ("expert", "circle", "heart"):
        level = "hard"  # Rings that can be printed leave too few cells in an outline.
    board = finish(make_at_level(level, 5, Kind(shape, READY_MADE.get(outline)), 0.7)).board
    grid, measures = board.grid, finish(measure(board))
    assert level_of(measures.difficulty) == level
    assert measures.decisions >= 2
    assert None in grid.around(board.start)
    assert None in grid.around(board.end)
    assert dist(grid.centre(board.start), grid.centre(board.end)) > min(grid.shape.size) / 3

    again = finish(make_board(finish(read_fields(split_link(write_link(board.recipe))))))
    assert again.walls.is_open == board.walls.is_open
    assert (again.start, again.end) == (board.start, board.end)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("aspect", [0.5, 0.7, 2])
def test_expert_corridors_can_be_printed(shape, aspect):
    drawing = finish(maker_for(LEVELS["expert"], Kind(shape), aspect)).grid.shape
    width, height = drawing.size
    assert min(120 / width, 180 / height) * drawing.clearance >= 2.5
    assert shape == "circle" or width / height == pytest.approx(aspect, rel=0.06)


def test_no_end_is_on_the_edge_of_a_hole():
    maker = finish(maker_for(LEVELS["medium"], Kind(stencil=READY_MADE["ring"]), 1))
    radius = maker.grid.shape.rows / 2
    gaps = [dist(maker.grid.centre(cell), (radius, radius)) for cell in maker.border]
    assert min(gaps) > 0.8 * radius


def test_the_seed_decides():
    one, same, other = (
        finish(make_at_level("easy", seed, Kind())).board.recipe for seed in (1, 1, 2)
    )
    assert one == same != other


def test_an_unknown_level_is_refused():
    with pytest.raises(MazeError, match="first, easy"):
        finish(make_at_level("tricky", 1, Kind()))
