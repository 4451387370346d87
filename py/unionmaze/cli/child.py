"""The process in which one program is checked. `processes.py` starts it.

It speaks through files in its folder, so whatever the program prints can corrupt nothing.
"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from unionmaze.marking.checks.check import check_all
from unionmaze.marking.program import Program

CODE, LINE, VERDICTS = "code.json", "line.txt", "verdicts.json"
MOST_MEMORY = 2**30  # Bytes.
LARGEST_FILE = 2**24


def main(folder: Path, seconds: int) -> None:
    _limit(seconds)
    code, own_id = json.loads((folder / CODE).read_bytes()), os.getpid()
    with open(folder / LINE, "wb", buffering=0) as latest:

        def pulse(line: int) -> None:
            latest.seek(0)
            latest.write(b"%-9d" % line)

        verdicts = check_all(Program(code, pulse))
    if os.getpid() == own_id:  # The program may have forked.
        (folder / VERDICTS).write_bytes(json.dumps(verdicts).encode())
    os._exit(0)  # Without waiting for any thread that it has left running.


def _limit(seconds: int) -> None:
    """Windows has no such limits, and macOS refuses some. The parent's clock works everywhere."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import resource

            limits = {
                resource.RLIMIT_CPU: (seconds, seconds + 1),
                resource.RLIMIT_AS: (MOST_MEMORY, MOST_MEMORY),
                resource.RLIMIT_FSIZE: (LARGEST_FILE, LARGEST_FILE),
                resource.RLIMIT_CORE: (0, 0),
            }
            for kind, bounds in limits.items():
                with suppress(ValueError, OSError):
                    resource.setrlimit(kind, bounds)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
