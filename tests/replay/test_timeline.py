from unionmaze.common.jobs import finish
from unionmaze.core.board import grid_for
from unionmaze.core.grids.square import Square
from unionmaze.core.recipe import Layout, Recipe
from unionmaze.core.steps import FALL, KEEP
from unionmaze.replay.making import record_making
from unionmaze.replay.timeline import RunTimeline
from unionmaze.unionfind.variants import Variant


def test_the_listing_does_not_show_that_a_wall_stays_until_both_finds_are_done():
    recipe = Recipe(Layout(Square(5, 5)), seed=1)
    _, making = finish(record_making(recipe, finish(grid_for(recipe))))
    timeline, seen = RunTimeline(making, Variant()), set()
    finish(timeline.recording.record())
    for number in range(1, timeline.length):
        finish(timeline.seek(finish(timeline.cue(number))))
        frame = timeline.frame()
        seen.add((frame.step[0], frame.is_decided, making.listing[frame.line].act))
    assert seen == {
        (FALL, False, FALL),
        (FALL, True, FALL),
        (KEEP, False, FALL),
        (KEEP, True, KEEP),
    }
