"""A compiled submission, whose objects live in a driver: another process, that does as it is told.

A request is one line of words, and so is its reply, which begins with the work done so far.

    begin BUDGET SEED             ok
    allow WORK                    ok
    new CLASS ARGUMENTS           ok @1:CLASS
    call @1 METHOD ARGUMENTS      ok 7      or null, or another object; a boolean is 1 or 0
    lists @1 LENGTH               ok 0,0,2 1,?,1

An argument is a number, or FIRST..STOP for a list. In place of ok, a reply may be `halt`, `deep` or
`crash`, with the place and the cause; the driver is then ended.
"""

import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from unionmaze.common.wording import shortened
from unionmaze.marking.faults import (
    LONGEST_MESSAGE,
    CrashError,
    Fault,
    NotRunError,
    fault_without_line,
    not_run,
    quote_of,
    why_halted,
)
from unionmaze.marking.languages.outline import SourceClass, classes_in, outline_of
from unionmaze.marking.languages.submission import Argument, ClassOutline
from unionmaze.marking.program import Pulse

CALLS_A_PULSE = 1000
TOO_DEEP = "The recursion went too deep. Does it ever reach its base case?"
ENDED = "The program came to an end in the middle of a call. Does it call exit?"


class DrivenSubmission(ABC):
    """`sources` has the text of each file by its name, and the first `marked` are to be marked.

    `wanted` names methods that will be called, besides any whose names suggest it.
    """

    def __init__(
        self,
        sources: Mapping[str, str],
        marked: int,
        folder: Path,
        pulse: Pulse,
        wanted: Collection[str] = (),
    ) -> None:
        self.wanted = wanted
        self.sources, self.folder, self._pulse = sources, folder, pulse
        self.work_done = 0
        self._calls = 0
        self.all_classes = classes_in("\n".join(sources.values()))
        own = {each.name for each in classes_in("\n".join(list(sources.values())[:marked]))}
        self.own_classes = [
            each for each in self.all_classes if each.name in own and not each.is_abstract
        ]
        self._process: subprocess.Popen[str] | None = None
        self._is_built = False
        self._budget = 0

    @abstractmethod
    def build(self) -> None:
        """Compile it into the folder. This may raise NotRunError."""

    @abstractmethod
    def command(self) -> list[str | Path]:
        """What starts its driver."""

    def place_of(self, words: str) -> tuple[str, int]:
        """The file and the line that a reply names, or no name and 0."""
        name, _, line = words.rpartition(":")
        return name, int(line)

    def load(self, seed: int = 0) -> list[str]:
        if not self._is_built:
            self.build()
            self._is_built = True
        self.start_afresh()
        return []

    def start_afresh(self) -> None:
        """Have the driver forget all objects and static fields."""
        if process := self._process:
            process.kill()
            with suppress(OSError):
                process.communicate()
        self._process = None

    def classes(self) -> list[ClassOutline]:
        return [outline_of(each, self.all_classes) for each in self.own_classes]

    def class_of(self, target: object) -> ClassOutline | None:
        found = self.source_class(str(target).partition(":")[2])
        return outline_of(found, self.all_classes) if found else None

    def source_class(self, name: str) -> SourceClass | None:
        return next((each for each in self.all_classes if each.name == name), None)

    @contextmanager
    def running(self, budget: int, seed: int = 0) -> Iterator[None]:
        self._pulse(0)
        self._budget = budget
        self.ask("begin", budget, seed)
        yield

    def allow(self, work: int) -> None:
        self.ask("allow", work)

    def new(self, class_name: str, *arguments: Argument) -> object:
        return self.ask("new", class_name, *arguments)

    def call(self, target: object, method: str, *arguments: Argument) -> object:
        self._calls += 1
        if self._calls % CALLS_A_PULSE == 0:
            self._pulse(0)
        answer = self.ask("call", target, method, *arguments)
        return int(answer) if answer.lstrip("-").isdigit() else None if answer == "null" else answer

    def lists(self, target: object, length: int) -> list[list[int | None]]:
        rows = (row.split(",") for row in self.ask("lists", target, length).split())
        return [[None if entry == "?" else int(entry) for entry in row] for row in rows]

    def ask(self, *words: object) -> str:
        process = self._process = self._process or subprocess.Popen(
            self.command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
            bufsize=1,
        )
        assert process.stdin
        assert process.stdout
        with suppress(OSError):
            process.stdin.write(" ".join(map(_spelt, words)) + "\n")
        reply = re.fullmatch(r"(\d+) (ok|halt|deep|crash) ?(.*)\n", process.stdout.readline())
        self.work_done += int(reply[1]) if reply else 0
        if reply and reply[2] == "ok":
            return reply[3]
        self.recover(is_alive=bool(reply))
        if not reply:
            raise CrashError(fault_without_line(ENDED))
        place, _, cause = reply[3].partition(" ")
        message = {"halt": why_halted(self._budget), "deep": TOO_DEEP}.get(reply[2], cause)
        raise CrashError(self.fault_at(*self.place_of(place), message), reply[2] == "halt")

    def recover(self, is_alive: bool) -> None:
        """Get ready to go on after a crash."""
        DrivenSubmission.start_afresh(self)

    def fault_at(self, name: str, line: int, message: str) -> Fault:
        message = shortened(message, LONGEST_MESSAGE)
        if name not in self.sources or not line:
            return fault_without_line(message)
        where = f"In {name}: " if len(self.sources) > 1 else ""
        return Fault(
            message=where + message, line=line, quote=quote_of(self.sources[name], line), frames=[]
        )

    def compile(self, *command: str | Path, names: Mapping[str, str] = {}) -> None:
        """Run a compiler. `names` has the file that each of ours in the folder is a copy of."""
        self._pulse(0)
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode == 0:
            return
        said = done.stderr + done.stdout
        first = re.search(r"(?m)^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", said)
        if not first:
            missing = re.search(r"(?i)undefined (reference to|symbol:?) (.*)", said)
            cause = f"{missing[2]} is declared, but never defined" if missing else said.strip()
            raise NotRunError(self.fault_at("", 0, f"It does not compile: {cause}"))
        name = names.get(Path(first[1]).name) or Path(first[1]).name
        symbol = re.match(r"\n.*\n.*\n\s+symbol: +(.*)", said[first.end() :])
        what = "It does not compile" if name in self.sources else "It cannot be called with numbers"
        message = f"{what}: {first[3]}" + (f" ({symbol[1]})" if symbol else "")
        if re.fullmatch(r"package \S+ does not exist", first[3]):
            message += ". If that is a library, put its jar in CLASSPATH"
        raise NotRunError(self.fault_at(name, int(first[2]), message))


def compiler(name: str, advice: str) -> str:
    if not (path := shutil.which(name)):
        raise not_run(
            f"There is no {name} on this machine, so this was not marked. Install {advice}."
        )
    return path


def _spelt(word: object) -> str:
    return f"{word.start}..{word.stop}" if isinstance(word, range) else str(word)
