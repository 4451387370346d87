import shutil
import subprocess
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[2] / "build.sh"


@pytest.mark.parametrize(("present", "missing"), [([], "Node.js"), (["node", "npm"], "Python")])
def test_a_missing_tool_is_named(tmp_path, present, missing):
    for tool in ["dirname", *present]:
        (tmp_path / tool).symlink_to(shutil.which(tool))
    run = subprocess.run(
        [shutil.which("bash"), BUILD], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert run.returncode == 1
    assert missing in run.stderr
