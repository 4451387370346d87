"""A source file as a program to be checked, with those of its neighbours that it needs."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePath
from typing import NamedTuple

from unionmaze.cli.check.files import File
from unionmaze.cli.check.flags import Scheme
from unionmaze.common.errors import MazeError
from unionmaze.marking.exercises.table import MARKERS, exercises_in, without_helpers
from unionmaze.marking.languages.cpp import HEADERS, CppSubmission
from unionmaze.marking.languages.java import JavaSubmission
from unionmaze.marking.languages.outline import masked
from unionmaze.marking.program import MOST_CODE
from unionmaze.marking.sources import NOTEBOOK, source_of

LANGUAGES = {
    **dict.fromkeys((".py", NOTEBOOK), "python"),
    ".java": "java",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".tpp", *HEADERS), "c++"),
}
COMPILED = {"java": JavaSubmission, "c++": CppSubmission}
MOST_NEIGHBOURS = 50
USUAL_NAMES = r"disj(oint)?sets?|unionfind|d?sets|uf|dsu|maze"


class SourceFiles(NamedTuple):
    """A program: the text of each file by its name. The first few are marked, and need the rest."""

    language: str
    sources: dict[str, str]
    marked: int


def language_of(file: File) -> str:
    return LANGUAGES.get(file.path.suffix.lower(), "")


def twins_of(file: File, others: Iterable[File]) -> list[File]:
    """A header and the source file of the same name are one program. Any other file is alone."""
    if language_of(file) != "c++":
        return [file]
    stem = file.path.with_suffix("")
    twins = {each.path: each for each in (*others, file) if each.path.with_suffix("") == stem}
    return [twins[path] for path in sorted(twins) if language_of(twins[path]) == "c++"]


def program_of(file: File, others: list[File]) -> SourceFiles:
    """This may raise MazeError."""
    language = language_of(file)
    others = [each for each in others if language_of(each) == language]
    files = twins_of(file, others)
    marked, sources = len(files), dict[str, str]()
    for each in files:
        sources[each.path.name] = text = _text_of(each)
        for stem in _NEEDS[language](text) if len(files) < MOST_NEIGHBOURS else ():
            is_there = any(known.path.stem == stem for known in files) or (
                language == "java" and _is_declared(stem, sources)
            )
            files += [] if is_there else _nearest(stem, each, others)
    return SourceFiles(language, sources, marked)


def _text_of(file: File) -> str:
    if len(text := source_of(file.path.name, file.read())) > MOST_CODE:
        raise MazeError(f"{file.path.name} is longer than the limit of {MOST_CODE:,} characters.")
    return text


def _nearest(stem: str, user: File, others: list[File]) -> list[File]:
    named = [each for each in others if each.path.stem == stem and each.path.suffix != NOTEBOOK]
    return [each for each in named if each.path.parent == user.path.parent] or named[:2]


def _is_declared(name: str, sources: Mapping[str, str]) -> bool:
    return any(
        re.search(rf"\b(class|interface|enum|record)\s+{name}\b", masked(each))
        for each in sources.values()
    )


def _imported(text: str) -> list[str]:
    lines = re.findall(r"(?m)^\s*(?:from\s+(\w+)|import\s+(.*))", text)
    return re.findall(r"\w+", " ".join(map(" ".join, lines)))


# The names, without extensions, of the files that a text may need.
_NEEDS: dict[str, Callable[[str], Iterable[str]]] = {
    "python": _imported,
    "java": lambda text: sorted(set(re.findall(r"\b[A-Z]\w*", masked(text)))),
    "c++": lambda text: [PurePath(each).stem for each in re.findall(r'#\s*include\s*"(.+)"', text)],
}


def candidates_among(files: list[File], scheme: Scheme) -> list[File]:
    """Those of a student's source files that seem to answer the exercise, the likeliest first."""
    sources = [each for each in files if language_of(each) and twins_of(each, files)[0] is each]
    sources.sort(
        key=lambda each: not re.fullmatch(USUAL_NAMES, each.path.stem.lower().replace("_", ""))
    )
    sources.sort(key=lambda each: each.path.stem.lower() != scheme.exercise)
    answers = [(each, _seems_to_answer(each, files, scheme)) for each in sources]
    marked = set(without_helpers([name for _, names in answers for name in names]))
    return [each for each, names in answers if marked.intersection(names)] or sources[:1]


def _seems_to_answer(file: File, files: list[File], scheme: Scheme) -> list[str]:
    try:
        language, sources, marked = program_of(file, files)
    except MazeError:
        return []
    names = scheme.rules.names
    wanted = {name: row.wants for name, row in MARKERS.items() if scheme.exercise in ("", name)}
    if language in COMPILED:
        code = COMPILED[language](sources, marked, Path(), lambda line: None)
        return [name for name, each in wanted.items() if each and each.is_in(code, names)]
    text = sources[file.path.name]
    if "class" in names:
        return list(wanted) if re.search(rf"\bclass\s+{names['class']}\b", text) else []
    return [
        name
        for name, each in wanted.items()
        if (each.is_written_in(text) if each else name in exercises_in(text))
    ]
