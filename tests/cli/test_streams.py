"""Files and streams that are not what a command would like them to be."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NO_SOLUTION = shlex.quote(str(ROOT / "tests/data/samples/no-way.txt"))


def shell(arguments, **streams):
    line = f"{shlex.quote(sys.executable)} -m unionmaze {arguments}"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(["bash", "-c", line], cwd=ROOT / "py", **streams)


@pytest.mark.parametrize(
    ("arguments", "status"), [("generate --seed 1", 0), (f"solve {NO_SOLUTION}", 1)]
)
def test_a_reader_that_has_gone_changes_no_status(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert shell(arguments, stdout=pipe, stderr=pipe).returncode == status


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve - <&-", b"input is closed"),
        ("generate >&-", b"output is closed"),
        ("generate --site $'https://a/\\xff' -o a.pdf", b"The site must"),
        ("generate --title $'\\xff' -o a.pdf", b"The font"),
    ],
)
def test_a_closed_stream_or_a_stray_byte_gets_a_message(arguments, cause):
    run = shell(arguments)
    assert (run.returncode, run.stderr.count(b"\n")) == (2, 1)
    assert cause in run.stderr


def test_with_standard_error_closed_no_remark_strays_into_the_maze():
    run = shell("generate --rows 1 --columns 2 2>&-")
    assert (run.returncode, run.stdout.count(b"\n")) == (0, 3)
