"""Checks programs several at once, each in a process of its own.

This guards against accidents, not attacks: a program can do all that its user can.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import unionmaze
from unionmaze.cli.check import child
from unionmaze.cli.check.flags import Scheme
from unionmaze.cli.check.programs import SourceFiles
from unionmaze.marking.checks.findings import fault, not_run_verdict, verdict
from unionmaze.marking.checks.trial import Failure
from unionmaze.marking.checks.verdict import Verdict

# Budgets of work stop any loop of the learner's. These stop one call that those cannot reach into:
# the first counts the processor's time, and the second, for a program that waits, gives no verdict.
PROCESSOR_SECONDS, SILENT_SECONDS = 10, 60
WAITED = "It did nothing for {} s, so it was stopped. Does it wait for something?"
OVERRAN = "One call was still running after {} s of the processor’s time, so it was stopped."
MOST_AT_ONCE = 8
POLL_SECONDS = 0.01
STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def verdicts_of(
    programs: Mapping[int, SourceFiles], scheme: Scheme
) -> Iterator[tuple[int, Verdict]]:
    """Give each program's number and verdict as that is ready."""
    waiting, at_once = list(programs), min(_core_count(), MOST_AT_ONCE)
    running: dict[int, _Process] = {}
    with _noting_stops() as stops:
        try:
            while (waiting or running) and not stops:
                while waiting and len(running) < at_once:
                    number = waiting.pop(0)
                    running[number] = _Process(programs[number], scheme)
                sleep(POLL_SECONDS)
                for number, process in list(running.items()):
                    if result := process.verdict():
                        running.pop(number).close()
                        yield number, result
        finally:
            for process in running.values():
                process.close()
    if stops:
        signal.raise_signal(stops[0])


@contextmanager
def _noting_stops() -> Iterator[list[int]]:
    """Put off the signals that end the command, so that it can end its processes first."""
    stops: list[int] = []
    heeded = [each for each in STOPS if signal.getsignal(each) is not signal.SIG_IGN]
    before = {each: signal.signal(each, lambda number, _: stops.append(number)) for each in heeded}
    try:
        yield stops
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Process:
    def __init__(self, files: SourceFiles, scheme: Scheme) -> None:
        self._temporary = TemporaryDirectory(prefix="unionmaze-", ignore_cleanup_errors=True)
        self._folder = folder = Path(self._temporary.name)
        (folder / child.JOB).write_bytes(
            json.dumps([files, scheme.exercise, scheme.rules]).encode()
        )
        (folder / child.WORK).mkdir()
        self._pulse, self._pulse_time = b"", monotonic()
        class_path = filter(None, os.environ.get("CLASSPATH", "").split(os.pathsep))
        settings = {
            "PYTHONPATH": str(Path(unionmaze.__file__).resolve().parents[1]),
            "PYTHONHASHSEED": "0",  # The same verdict every time.
            "OPENBLAS_NUM_THREADS": "1",  # NumPy's threads would take all the memory allowed.
            "CLASSPATH": os.pathsep.join(map(os.path.abspath, class_path)),
            "TMPDIR": str(folder),  # A compiler that is killed leaves its files behind.
        }
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", child.__name__, folder, str(PROCESSOR_SECONDS)],
            cwd=folder / child.WORK,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # So that whatever it starts can be ended with it.
        )

    def verdict(self) -> Verdict | None:
        """None while it is still at work."""
        status = self._process.poll()
        with suppress(OSError):
            if (pulse := (self._folder / child.PULSE).read_bytes()) != self._pulse:
                self._pulse, self._pulse_time = pulse, monotonic()
        if status is None and monotonic() - self._pulse_time < SILENT_SECONDS:
            return None
        line = int(self._pulse.split()[0]) if self._pulse else 0
        where = f" The last line seen was {line}." if line else ""
        if status is None:
            return not_run_verdict(Failure(WAITED.format(SILENT_SECONDS) + where))
        with suppress(OSError, ValueError):
            result: Verdict = json.loads((self._folder / child.VERDICT).read_bytes())
            return result
        if sys.platform != "win32" and status == -signal.SIGPROF:
            words = OVERRAN.format(PROCESSOR_SECONDS)
            return verdict("The check could not go on.", fault(words + where))
        cause = f"signal {-status}" if status < 0 else f"exit status {status}"
        words = f"Python itself came to an end ({cause}) before the check did."
        return not_run_verdict(Failure(words + where))

    def close(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._temporary.cleanup()
