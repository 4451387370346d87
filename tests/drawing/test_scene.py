"""A word stays lettering however its walls came about, and a tile map never becomes it."""

import json

import pytest

from unionmaze import Maze, MazeError, load, loads
from unionmaze.common.jobs import finish
from unionmaze.drawing.figure import Style
from unionmaze.drawing.inks import Ink
from unionmaze.drawing.maze_figure import BORDER, figure_of
from unionmaze.drawing.scene import WALL_WIDTH
from unionmaze.drawing.surface import drawing_on
from unionmaze.printing.lettering import lettering

TWO_ROOMS = ["111110001111"] * 2 + ["111111111111"] + ["111110001111"] * 2
TWO_PIECES = ["11110001111"] * 4


def name(word="Liam"):
    layout, start, end = lettering(word)
    shape = layout.shape
    mask = [layout.mask[at : at + shape.columns] for at in shape.row_starts[:-1]]
    return Maze(shape.columns, shape.rows, seed=1, start=start, end=end, mask=mask)


def scene(maze):
    scenes = []
    with drawing_on(lambda scene, seed: scenes.append(scene)):
        maze.draw_walls()
    return scenes[0]


def reopened(maze, path):
    maze.save(path)
    return load(path)


def walled_up(maze):
    return maze.build_wall(*maze.passages()[0])


def has_heavy_border(maze):
    paths = finish(figure_of(scene(maze), Style())).paths
    return WALL_WIDTH * BORDER in [path.width for path in paths]


@pytest.mark.parametrize("kind", ["json", "txt"])
@pytest.mark.parametrize("policy", ["perfect", "connected", "cycles"])
def test_a_saved_name_is_drawn_as_it_was(tmp_path, kind, policy):
    maze = name().generate(policy=policy)
    assert reopened(maze, tmp_path / f"name.{kind}").draw_walls().svg == maze.draw_walls().svg
    assert has_heavy_border(maze)


def test_under_start_meets_end_only_what_is_out_of_reach_loses_its_tint():
    maze = name().generate(policy="connected")
    drawn = scene(maze)
    assert drawn.lettering == scene(name().generate()).lettering
    assert set(drawn.floors) == {Ink.LETTER, Ink.BRIDGE, Ink.OUT_OF_REACH}
    assert drawn.floors.count(Ink.OUT_OF_REACH) == len(maze.cells()) - len(maze.distances())


@pytest.mark.parametrize(
    "change",
    [
        lambda maze: maze.knock_down(*name().generate().passages()[0]),
        lambda maze: maze.decimate_walls(),
        lambda maze: walled_up(maze.generate()),
        lambda maze: loads(walled_up(maze.generate()).link()),
        lambda maze: loads(name().link() + "&knocks=0-1"),
    ],
    ids=["by hand", "decimated", "mended", "a link with walls", "a link with knocks"],
)
def test_a_name_whose_walls_were_changed_keeps_its_letters(change):
    maze = change(name())
    assert scene(maze).lettering == scene(name()).lettering
    assert has_heavy_border(maze)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_bridges_that_were_added_are_remembered(tmp_path, shape):
    maze = Maze(11, 4, seed=1, shape=shape, mask=TWO_PIECES).generate()
    letters = scene(maze).lettering
    assert set(letters) == {Ink.LETTER, Ink.BRIDGE}
    again = reopened(walled_up(maze), tmp_path / "maze.json")
    assert scene(again).lettering == scene(again.generate()).lettering == letters


def test_a_name_in_a_file_of_release_one_has_its_letters(tmp_path):
    name().generate().save(path := tmp_path / "name.json")
    fields = json.loads(path.read_text())
    with pytest.raises(MazeError, match="another size"):
        loads(json.dumps(fields | {"unbridged": "1"}))
    del fields["unbridged"]
    assert scene(loads(json.dumps(fields))).lettering == scene(name()).lettering


def test_the_rooms_of_a_tile_map_are_no_letters(tmp_path):
    assert scene(Maze(12, 5, mask=TWO_ROOMS).generate()).is_lettering
    tiles = Maze.from_tiles([[digit == "0" for digit in row] for row in TWO_ROOMS])
    assert not scene(tiles).is_lettering
    assert not scene(walled_up(tiles)).is_lettering
    assert not scene(reopened(tiles, tmp_path / "map.json")).is_lettering
    assert not scene(loads(tiles.link())).is_lettering
