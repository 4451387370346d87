import random

import pytest

from tests.app.driver import Page
from tests.app.monkey import events
from tests.golden import maze_of
from unionmaze.app.events import HANDLERS


def test_the_walk_knows_every_event():
    assert events(random.Random(0)).keys() == HANDLERS.keys()


@pytest.mark.parametrize("seed", range(4))
def test_any_events_in_any_order_leave_the_link_and_the_picture_in_agreement(seed):
    chance = random.Random(seed)
    page, kinds = Page("rows=5&columns=6"), events(chance)
    weights = [weight for weight, _ in kinds.values()]
    for number, kind in enumerate(chance.choices(list(kinds), weights, k=1000)):
        # Half of the events arrive while the work of those before is still going on.
        (page.send if chance.random() < 0.5 else page.do)(kind, **kinds[kind][1]())
        if number % 20 == 19:
            page.do("skip")
            maze, grid = maze_of(page.view["link"]), page.app.state.board.grid
            assert page.passages() == sorted(maze.passages())
            pins = {mark.get("text"): mark.get("at") for mark in page.view["overlay"]["marks"]}
            assert [pins["S"], pins["E"]] == [
                list(grid.shape.centre(*end)) for end in (maze.start, maze.end)
            ]
            if not page.app.state.form.problem:
                texts = page.view["form"]["texts"]
                assert (int(texts["rows"]), int(texts["columns"])) == (maze.height, maze.width)
