"""An export grows in step with its maze."""

import io
import tracemalloc
from xml.etree import ElementTree

import pytest
from PIL import Image

from unionmaze import Maze, load


@pytest.mark.parametrize("turn", [1, -1], ids=["wide", "tall"])
def test_a_longer_strip_is_no_broader(tmp_path, turn):
    def breadth(length):
        Maze(*(length, 1)[::turn]).generate().save(tmp_path / "strip.png")
        return min(Image.open(io.BytesIO((tmp_path / "strip.png").read_bytes())).size)

    assert breadth(1000) == breadth(4000) < 20


def test_an_svg_has_short_paths_and_takes_little_memory_for_each_cell(tmp_path, monkeypatch):
    monkeypatch.setattr("unionmaze.drawing.strokes.MOST_UNPACKED", 500)
    maze = Maze(80, 80, seed=1, shape="hex").generate()
    maze.solve()
    tracemalloc.start()
    maze.save(tmp_path / "maze.svg")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 300 * 80**2
    paths = ElementTree.parse(tmp_path / "maze.svg").getroot()
    assert max(len(each.get("d", "")) for each in paths) < 100_000


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_no_wall_is_lost_between_one_batch_and_the_next(tmp_path, kind, monkeypatch):
    monkeypatch.setattr("unionmaze.drawing.strokes.MOST_UNPACKED", 7)
    monkeypatch.setattr("unionmaze.drawing.png.USUAL_SIDE", 600)
    maze = Maze(30, 30, seed=1).generate()
    maze.save(tmp_path / f"maze.{kind}")
    assert load(tmp_path / f"maze.{kind}").passages() == maze.passages()
