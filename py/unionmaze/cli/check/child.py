"""The process in which one program is checked. `processes.py` starts it.

It speaks through files in its folder, so whatever the program prints can corrupt nothing.
"""

import json
import os
import signal
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from unionmaze.cli.check.no_screen import do_without_a_screen
from unionmaze.cli.check.programs import COMPILED, SourceFiles
from unionmaze.marking.checks.check import check
from unionmaze.marking.exercises.table import MARKERS
from unionmaze.marking.languages.python import PythonSubmission
from unionmaze.marking.languages.submission import Submission
from unionmaze.marking.program import Pulse
from unionmaze.marking.rules import Rules

JOB, PULSE, VERDICT, WORK = "job.json", "pulse.txt", "verdict.json", "work"
MOST_MEMORY = 2**30  # Bytes.
LARGEST_FILE = 2**26


def main(folder: Path, seconds: float) -> None:
    files, exercise, rules = json.loads((folder / JOB).read_bytes())
    own_id, beats = os.getpid(), count()
    with open(folder / PULSE, "wb", buffering=0) as latest:

        def pulse(line: int) -> None:
            latest.seek(0)
            latest.write(b"%-9d %-12d" % (line, next(beats)))
            if sys.platform != "win32":  # This ends the process, unless another pulse comes first.
                signal.setitimer(signal.ITIMER_PROF, seconds)

        code = _submission(SourceFiles(*files), Rules(*rules), folder / WORK, pulse)
        verdict = check(code, exercise, Rules(*rules))
    if os.getpid() == own_id:  # The program may have forked.
        (folder / VERDICT).write_bytes(json.dumps(verdict).encode())
    os._exit(0)  # Without waiting for any thread that it has left running.


def _submission(files: SourceFiles, rules: Rules, folder: Path, pulse: Pulse) -> Submission:
    language, sources, marked = files
    _limit(has_memory_limit=language not in COMPILED)  # A driver limits itself.
    if language in COMPILED:
        return COMPILED[language](sources, marked, folder, pulse, rules.names.values())
    (name, code), *neighbours = sources.items()
    for other, text in neighbours:
        # The coding line is dropped, since the text is no longer in that coding.
        (folder / other).write_text(text.replace("coding", "Coding", 1), encoding="utf-8")
    sys.path.append(str(folder))  # Last, so that a student's random.py hides nothing.
    if (maze := MARKERS["maze"].wants) and maze.is_written_in(code):
        do_without_a_screen()
    return PythonSubmission(code, pulse, str(folder / name))


def _limit(has_memory_limit: bool) -> None:
    """Windows has no such limits, and macOS ignores the one on memory."""
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_FSIZE: LARGEST_FILE, resource.RLIMIT_CORE: 0}
        limits |= {resource.RLIMIT_AS: MOST_MEMORY} if has_memory_limit else {}
        for kind, most in limits.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
