"""A C++ program as a submission.

C++ has no reflection, so a few lines are written that include their file, with its `main` renamed,
and name its classes and methods to driver.hpp. The compiler is asked to call driver.cpp at every
block of code, which counts the work and knows where it was last.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

from unionmaze.marking.interfaces import may_be_called
from unionmaze.marking.languages.driven import DrivenSubmission, compiler
from unionmaze.marking.languages.outline import SourceClass, lineage
from unionmaze.marking.languages.submission import Argument

HERE = Path(__file__).parent
HEADERS = (".h", ".hpp", ".hh")
FLAGS = (
    *("-std=c++20", "-O0", "-g1", "-w", "-fno-access-control"),
    # The standard library then checks its indexes, and an integer that overflows wraps, as in Java.
    *("-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-fwrapv"),
    *(["-no-pie"] if sys.platform == "linux" else []),  # So that addr2line knows the addresses.
)
FIXED_SIZE = 1000
MOST_OBJECTS = 16  # None is destroyed, so the driver is started again after about this many.


class CppSubmission(DrivenSubmission):
    _objects = 0

    def build(self) -> None:
        cxx = compiler("c++", "g++ or clang")
        for name, source in self.sources.items():
            (self.folder / name).write_text(source + "\n", encoding="utf-8")
        (self.folder / "unionmaze-glue.cpp").write_text(self._glue(), encoding="utf-8")
        self.compile(
            cxx, *FLAGS, "-I", HERE, "-fsanitize-coverage=trace-pc", "-c", "unionmaze-glue.cpp"
        )
        self.compile(cxx, *FLAGS, HERE / "driver.cpp", "unionmaze-glue.o", "-o", "driver")

    def _glue(self) -> str:
        text = "\n".join(self.sources.values())
        included = re.findall(r'(?m)^\s*#\s*include\s*"(?:[^"]*/)?([^"]+)"', text)
        # Headers first. A file that another includes is left to that, in case it has no guard.
        names = sorted(self.sources, key=lambda name: not name.endswith(HEADERS))
        names = [name for name in names if name not in included] or names[:1]
        lines = ['#include "driver.hpp"', "#define main their_main"]
        lines += [f'#include "{name}"' for name in names]
        lines += ["#undef int", "void unionmaze::describe() {"]
        lines += [line for each in self.own_classes for line in self._described(each)]
        return "\n".join([*lines, "}\n"])

    def _described(self, found: SourceClass) -> list[str]:
        classes = lineage(found, self.all_classes)
        names = {each.name for kind in classes for each in kind.members} - {
            each.name for each in classes
        }
        methods = sorted(name for name in names if may_be_called(name) or name in self.wanted)
        fields = sorted({name for kind in classes for name in kind.fields})
        # A template is for elements of type int, or for a table of a fixed size.
        needed = takewhile(lambda each: "=" not in each, found.template)
        arguments = ["int" if "type" in each else str(FIXED_SIZE) for each in needed]
        if not methods or arguments.count("int") > 1:
            return []
        kind = f"::{found.full_name}" + (f"<{', '.join(arguments)}>" if found.template else "")
        return [
            f'{{ Described<{kind}> theirs("{found.name}");',
            *(f"  UNIONMAZE_METHOD({name})" for name in methods),
            *(f"  UNIONMAZE_FIELD({name})" for name in fields),
            "}",
        ]

    def command(self) -> list[str | Path]:
        return [self.folder / "driver"]

    @contextmanager
    def running(self, budget: int, seed: int = 0) -> Iterator[None]:
        if self._objects > MOST_OBJECTS:
            self._objects = 0
            self.start_afresh()
        with super().running(budget, seed):
            yield

    def new(self, class_name: str, *arguments: Argument) -> object:
        self._objects += 1
        return super().new(class_name, *arguments)

    def place_of(self, words: str) -> tuple[str, int]:
        """The latest of the addresses that is in one of their files."""
        if tool := shutil.which("addr2line"):
            command: list[str | Path] = [
                tool,
                "-s",
                "-e",
                self.folder / "driver",
                *words.split(","),
            ]
            places = subprocess.run(command, capture_output=True, text=True).stdout
            for name, line in re.findall(r"(?m)^(.+):(\d+)", places):
                if name in self.sources:
                    return name, int(line)
        return "", 0
