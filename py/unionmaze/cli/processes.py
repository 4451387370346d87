"""Checks programs several at once, each in a process of its own.

This guards against accidents, not attacks: a program can do all that its user can.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from unionmaze.cli import child
from unionmaze.marking.checks.findings import fault, verdict
from unionmaze.marking.checks.verdict import Verdict

# A busy machine must not fail anyone, so the clock allows more. It catches a program that waits.
PROCESSOR_SECONDS, CLOCK_SECONDS = 10, 30
MOST_AT_ONCE = 8
POLL_SECONDS = 0.01


def verdicts_of(programs: Mapping[str, str]) -> Iterator[tuple[str, list[Verdict]]]:
    """Takes code by name, and gives verdicts by name as each is ready."""
    waiting, at_once = list(programs), min(_core_count(), MOST_AT_ONCE)
    running: dict[str, _Process] = {}
    try:
        while waiting or running:
            while waiting and len(running) < at_once:
                name = waiting.pop(0)
                running[name] = _Process(programs[name])
            sleep(POLL_SECONDS)
            for name, process in list(running.items()):
                if verdicts := process.verdicts():
                    running.pop(name).close()
                    yield name, verdicts
    finally:
        for process in running.values():
            process.close()


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Process:
    def __init__(self, code: str) -> None:
        self._temporary = TemporaryDirectory(prefix="unionmaze-", ignore_cleanup_errors=True)
        self._folder = folder = Path(self._temporary.name)
        (folder / child.CODE).write_bytes(json.dumps(code).encode())
        (folder / "work").mkdir()
        self._deadline = monotonic() + CLOCK_SECONDS
        settings = {
            "PYTHONPATH": str(Path(child.__file__).resolve().parents[2]),
            "PYTHONHASHSEED": "0",  # The same verdict every time.
            "OPENBLAS_NUM_THREADS": "1",  # NumPy's threads would take all the memory allowed.
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", child.__name__, folder, str(PROCESSOR_SECONDS)],
            cwd=folder / "work",
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # So that whatever it starts can be ended with it.
        )

    def verdicts(self) -> list[Verdict] | None:
        """None while it is still at work."""
        status = self._process.poll()
        if status is None:
            return self._never_ended(CLOCK_SECONDS) if monotonic() > self._deadline else None
        with suppress(OSError, ValueError):
            return list(json.loads((self._folder / child.VERDICTS).read_bytes()))
        if sys.platform != "win32" and status == -signal.SIGXCPU:
            return self._never_ended(PROCESSOR_SECONDS)
        cause = f"signal {-status}" if status < 0 else f"exit status {status}"
        return self._cut_short(f"Python itself came to an end ({cause}) before the check did.")

    def _never_ended(self, seconds: float) -> list[Verdict]:
        return self._cut_short(f"This was still running after {seconds} s, so it was stopped.")

    def _cut_short(self, words: str) -> list[Verdict]:
        with suppress(OSError, ValueError):
            words += f" The last line seen was {int((self._folder / child.LINE).read_bytes())}."
        return [verdict("The check could not go on.", fault(words))]

    def close(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._temporary.cleanup()
