import pytest

from tests.page.driver import Page
from unionmaze.drawing.inks import Ink


def seconds_to_finish(page):
    for frame in range(100_000):
        if page.phase != "animating":
            return frame / 10
        page.do("tick", seconds=0.1)
    raise AssertionError("The animation never ends")


@pytest.mark.parametrize("size", [(4, 6), (50, 80)])
def test_a_run_lasts_a_few_seconds_at_any_size(size):
    page = Page("rows={}&columns={}".format(*size), animate=True)
    page.do("generate")
    assert page.passages() == []
    assert 3 < seconds_to_finish(page) < 7
    assert page.layers == Page(page.link).layers


def test_the_speed_changes_in_mid_run():
    page = Page(animate=True)
    page.do("generate")
    page.do("speed", speed=0)
    for _ in range(35):
        page.do("tick", seconds=0.1)
    assert page.step == 3
    page.do("speed", speed=100)
    assert seconds_to_finish(page) < 0.5


def test_each_step_takes_down_at_most_one_wall():
    page = Page("rows=4&columns=6")
    page.do("seek", step=0)
    while page.step < page.length:
        before = len(page.passages())
        page.do("step", steps=1)
        assert len(page.passages()) - before == ("wall falls" in page.caption)
    assert len(page.passages()) == 23


@pytest.mark.parametrize("solver", ["bfs", "dfs"])
def test_solving_fades_dead_ends_and_then_traces_the_way(solver):
    page = Page("rows=8&columns=8&seed=2", animate=True)
    page.do("solver", name=solver)
    page.do("solve")
    traced = []
    while page.step < page.length:
        page.do("step", steps=1)
        traced.append(page.count("trails", Ink.SOLUTION))
    assert sorted(set(traced)) == list(range(traced[-1] + 1))
    assert traced == sorted(traced)
    assert page.count("trails", Ink.ABANDONED) > 0
    assert f"{traced[-1]} moves" in page.status


def test_depth_first_owns_up_to_a_longer_way():
    page = Page("policy=cycles&loops=60")
    page.do("solver", name="dfs")
    page.do("solve")
    assert "not the shortest" in page.status


@pytest.mark.parametrize("event", ["restart", "solve", "generate"])
def test_the_old_run_never_draws_again(event):
    page = Page(animate=True)
    page.do("generate")
    page.do("tick", seconds=0.1)
    page.do("toggle")
    page.do("animate", on=False)
    page.do(event)
    after = page.layers
    page.do("tick", seconds=0.1)
    assert (page.layers, page.phase) == (after, "ready")
    assert page.passages() == Page(page.link).passages()


def test_a_maze_too_large_to_animate_shows_at_once_and_says_why():
    page = Page(animate=True)
    page.send("set", texts={"rows": "201", "columns": "200"})
    page.do("generate")
    assert page.phase == "ready"
    assert "more than 40,000 cells is not animated" in page.status


@pytest.mark.parametrize("animate", [False, True])
def test_dead_ends_stay_at_the_last_step_of_a_search(animate):
    page = Page("seed=2", animate)
    page.do("solver", name="dfs")
    page.do("solve")
    if not animate:
        assert page.count("trails", Ink.ABANDONED) > 0
        page.do("toggle")
    seconds_to_finish(page)
    assert page.count("trails", Ink.ABANDONED) > 0
    assert Page(page.link).layers == page.layers


def test_a_long_run_plays_before_it_is_recorded():
    page = Page("rows=40&columns=40&panel=inside", animate=True)
    page.do("generate")
    recording = page.app.shell.current.shown.making.timeline.recording
    assert page.phase == "animating"
    assert recording.recorded < len(recording.operations) / 10
    seconds_to_finish(page)
    assert page.pane == Page(page.link).pane
