import pytest

from tests.page.driver import Page


@pytest.mark.parametrize(
    "text", ["MAKE-SET(z)\nUNION(b, a)\nconnected(a, z)\n", "[-3, 0, 0, -1]\nunion(3, 1)\n"]
)
def test_names_and_a_starting_array_travel_in_the_link(text):
    page = Page("view=sandbox")
    page.do("operations", text=text)
    other = Page(page.link)
    assert (other.array, other.length, other.link) == (page.array, page.length, page.link)
    assert len(page.array) in (3, 4)


def test_the_lab_runs_a_query_as_two_finds_and_refuses_a_starting_array():
    page = Page("view=lab&n=3&ops=0-1,c0-1").run()
    assert page.length == Page("view=lab&n=3&ops=0-1,f0,f1").run().length
    page.open("view=sandbox&array=-2,0")
    page.do("view", name="lab")
    assert "starts from an array" in page.run().problem
