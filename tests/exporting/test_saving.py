import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from unionmaze import Maze, MazeError


def test_saving_leaves_a_read_only_file_and_keeps_the_mode_of_another(tmp_path):
    (path := tmp_path / "maze.txt").write_text("mine")
    path.chmod(0o444)
    with pytest.raises(MazeError, match="read-only"):
        Maze(2, 2).save(path)
    assert path.read_text() == "mine"
    path.chmod(0o600)
    Maze(2, 2).save(path)
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text()[0]) == (0o600, "+")
    assert list(tmp_path.iterdir()) == [path]


def test_saving_writes_into_a_pipe_and_through_links(tmp_path):
    maze = Maze(2, 2)
    os.mkfifo(pipe := tmp_path / "pipe.txt")
    with ThreadPoolExecutor() as pool:
        saving = pool.submit(maze.save, pipe)
        assert pipe.read_text() == f"{maze}\n"
        saving.result()
    assert pipe.is_fifo()

    for link in Path.hardlink_to, Path.symlink_to:
        (original := tmp_path / "original").write_text("")
        link(other := tmp_path / f"{link.__name__}.txt", original)
        maze.save(other)
        assert original.read_text() == f"{maze}\n"
