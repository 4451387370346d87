"""A Java program as a submission. Driver.java reaches its classes by reflection.

Java has no cheap way to count what runs, so calls of `Meter.tick` are written into a copy of the
source, on the lines that are there. The copy also gets seeded randomness, and never sleeps.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from unionmaze.marking.faults import CrashError, NotRunError
from unionmaze.marking.languages.driven import DrivenSubmission, compiler
from unionmaze.marking.languages.outline import closing, masked
from unionmaze.marking.languages.submission import Argument

DRIVER = Path(__file__).with_name("Driver.java")
METER = "unionmaze.Driver"
# A check is over in a second or so, which is too soon for the optimising compiler to pay.
QUICK_START = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m"
REPLACED = {
    r"(?<![\w.])Math\s*\.\s*random(?=\s*\()": f"{METER}.random.nextDouble",
    r"(?<![\w.])Thread\s*\.\s*sleep(?=\s*\()": f"{METER}.sleep",
    r"(?<![\w.])new (java\.util\.)?Random\(\)": f"new java.util.Random({METER}.random.nextLong())",
    r"(?<![\w.])Collections\.shuffle(?=\()": f"{METER}.shuffle",
}
# A method has a type before its name. A constructor must be left to begin with `super`.
METHOD = (
    r"\b(?!(?:new|else|public|private|protected|record)\b)[\w.]+[>\]]*"
    r"\s+(\w+)\s*\([^(){};]*\)[\w\s,.]*\{"
)
CANNOT_BE_LOADED = "SecurityException|ClassNotFoundException|NoClassDefFoundError"
NEEDS_A_SCREEN = (
    "It opens a window outside drawWalls, and there is no screen here. "
    "Make the window only in drawWalls."
)


class JavaSubmission(DrivenSubmission):
    def build(self) -> None:
        javac = compiler("javac", "a JDK, such as Debian's default-jdk")
        self._java = Path(javac).resolve().with_name("java" + Path(javac).suffix)
        # The compiler wants a file to have the name of its public class, and an LMS changes that.
        self._names: dict[str, str] = {}
        for number, (name, source) in enumerate(self.sources.items()):
            public = re.search(
                r"(?m)^\s*public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)",
                masked(source),
            )
            copy = self.folder / f"{public[1] if public else f'Source{number}'}.java"
            copy.write_text(metered(source), encoding="utf-8")
            self._names[copy.name] = name
        self._class_path = os.pathsep.join([str(self.folder), *class_path()])
        flags = [f"-J{flag}" for flag in (*QUICK_START, "-Duser.language=en")]
        flags += "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", self._class_path, "-d", "."
        self.compile(javac, *flags, DRIVER, *self._names, names=self._names)

    def command(self) -> list[str | Path]:
        options = *QUICK_START, "-ea", "-Djava.awt.headless=true", "-cp", self._class_path
        return [self._java, *options, METER, self.folder]

    def start_afresh(self) -> None:
        if self._process:
            self.ask("reload")

    def recover(self, is_alive: bool) -> None:
        if not is_alive:
            super().recover(is_alive)

    def new(self, class_name: str, *arguments: Argument) -> object:
        found = self.source_class(class_name)
        assert found
        source = next(
            each
            for each in self.sources.values()
            if re.search(rf"\bclass\s+{class_name}\b", masked(each))
        )
        package = re.search(r"\bpackage\s+([\w.]+)", masked(source))
        name = (f"{package[1]}." if package else "") + found.full_name.replace("::", "$")
        try:
            return super().new(name, *arguments)
        except CrashError as crash:
            if "HeadlessException" in crash.fault["message"]:
                raise NotRunError(crash.fault | {"message": NEEDS_A_SCREEN}) from None
            if re.search(CANNOT_BE_LOADED, crash.fault["message"]):
                raise NotRunError(crash.fault) from None
            raise

    def place_of(self, words: str) -> tuple[str, int]:
        name, line = super().place_of(words)
        return self._names.get(name, ""), line


def class_path() -> list[str]:
    """The entries of CLASSPATH. The command makes them absolute before it changes folder."""
    return [each for each in os.environ.get("CLASSPATH", "").split(os.pathsep) if each]


def metered(source: str) -> str:
    """The source with a tick in every loop and method.

    >>> print(metered("int f(int x) { while (x > 0)x--; }").replace(METER, "M"))
    int f(int x) {M.tick(); while (x > 0) if (!M.tick()) {} else x--; }
    """
    pieces, done = list[str](), 0
    for start, stop, text in sorted(_edits(masked(source))):
        pieces += source[done:start], text
        done = stop
    return "".join(pieces) + source[done:]


def _edits(code: str) -> Iterator[tuple[int, int, str]]:
    tick = f"{METER}.tick()"
    for pattern, text in REPLACED.items():
        yield from ((*match.span(), text) for match in re.finditer(pattern, code))
    for match in re.finditer(rf"\bdo\s*\{{|{METHOD}", code):
        if match[1] not in ("if", "for", "while", "switch", "catch", "synchronized", "try"):
            yield match.end(), match.end(), f"{tick};"
    for loop in re.finditer(r"\b(for|while)\s*\(", code):
        end = closing(code, loop.end() - 1)
        after = code[end + 1 :].lstrip()
        if after.startswith("{"):
            inside = len(code) - len(after) + 1
            yield inside, inside, f"{tick};"
        elif loop[1] == "for" or not after.startswith(";"):
            yield end + 1, end + 1, f" if (!{tick}) {{}} else "
        elif code[loop.end() : end].strip() != "true":  # It has no body, or it ends a `do`.
            yield loop.end(), loop.end(), f"{tick} && ("
            yield end, end, ")"
