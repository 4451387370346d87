from itertools import pairwise
from math import pi

import pytest

from unionmaze.drawing.characters import PAIRS

each_picture = pytest.mark.parametrize(
    "paths",
    [
        pytest.param(getattr(pair, role), id=f"{name} {role}")
        for name, pair in PAIRS.items()
        for role in ("seeker", "goal")
    ],
)


def test_each_pair_says_who_is_looking():
    assert list(PAIRS) == ["mouse", "bee", "rocket", "rabbit", "fish", "car"]
    for name, pair in PAIRS.items():
        assert name in pair.instruction


@each_picture
def test_a_picture_fills_its_box_and_stays_inside(paths):
    reach = max(
        abs(length) + path.width / 2
        for path in paths
        for chain in path.chains
        for edge in chain
        for point in (edge.start, *edge.points(0.05))
        for length in point
    )
    assert 0.85 < reach <= 1


@each_picture
def test_chains_are_unbroken_and_arcs_are_under_a_half_turn(paths):
    for chain in (chain for path in paths for chain in path.chains):
        assert all(before.end == after.start for before, after in pairwise(chain))
        assert all(abs(edge.sweep) < pi and edge.start != edge.end for edge in chain)


@each_picture
def test_nothing_is_lost_in_black_only(paths):
    for path, following in pairwise([*paths, None]):
        brightness = sum(bytes.fromhex(path.colour[1:])) / 765
        if path.width:
            assert path.width >= 0.06
            assert brightness < 0.3
        else:
            assert brightness > 0.6
            assert all(chain[0].start == chain[-1].end for chain in path.chains)
            assert following.width
            assert following.chains == path.chains
