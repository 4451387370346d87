import pytest

from tests.page.driver import Page
from unionmaze.core.grids import SHAPES


@pytest.mark.parametrize("shape", SHAPES)
def test_zoom_keeps_its_anchor_and_clicks_stay_exact(shape):
    page = Page(f"rows=60&columns=70&shape={shape}")
    fitted, anchor = page.view["framing"], page.point_of((30, 33))
    page.do("zoom", factor=5, **anchor)
    assert page.view["framing"]["scale"] > 4 * fitted["scale"]
    assert page.point_of((30, 33)) == pytest.approx(anchor, abs=1.5)

    before = page.point_of((30, 33))
    page.do("press", x=300, y=300)
    page.do("point", x=400, y=250)
    page.do("release")
    after = page.point_of((30, 33))
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((100, -50), abs=1)

    page.click((31, 32))
    assert page.fields["start"] == "31,32"
    page.do("fit")
    assert page.view["framing"] == fitted


def test_the_maze_cannot_be_panned_out_of_sight():
    page = Page("rows=100&columns=100")
    page.do("zoom", factor=1000)
    page.do("zoom", factor=1, across=1e6, down=1e6)
    assert page.point_of((0, 0)) == pytest.approx({"x": 71, "y": 71}, abs=3)
