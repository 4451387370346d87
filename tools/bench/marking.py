"""How long the command takes to mark a class."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.bench.report import row

PROGRAMS = Path("tests/data/compiled")
CLASS_SIZE = 150


def marking() -> None:
    """A class hands in the tests' programs in turn: right, wrong, endless and not compiling."""
    sources = {
        "Java": sorted(PROGRAMS.glob("java/*/")),
        "C++": sorted(PROGRAMS.glob("cpp/*/")),
        "Python": sorted(Path("tests/data/submissions").glob("*.py")),
    }
    for language, programs in sources.items():
        with TemporaryDirectory() as folder:
            for student in range(CLASS_SIZE):
                program, own = programs[student % len(programs)], Path(folder, str(student))
                own.mkdir()
                for file in program.iterdir() if program.is_dir() else [program]:
                    (own / file.name).write_bytes(file.read_bytes())
            flags = ["check", folder, "--by-student", "--exercise", "sets", "--json"]
            began = perf_counter()
            done = subprocess.run([sys.executable, "-m", "unionmaze", *flags], capture_output=True)
            seconds = perf_counter() - began
        passes = sum(each["passed"] for each in json.loads(done.stdout))
        row(f"Marking {CLASS_SIZE} in {language}, {passes} of them right", f"{seconds:.0f} s")
