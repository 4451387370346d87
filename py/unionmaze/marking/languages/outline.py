"""Finds the classes, methods and loops in Java or C++ source. The compiler judges all the rest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unionmaze.marking.languages.submission import ClassOutline, MethodOutline

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'|(?m:^[ \t]*#[^\n]*)',
    re.DOTALL,
)
_CLASS = re.compile(r"\b(?:class|struct|interface|namespace)\s+(\w+)([^;{}()=]*)\{")
# A name, its parameters, and then a body, a list of initialisers, or the end of a declaration.
_FUNCTION = re.compile(r"([\w:~<>]*?)(~?\b\w+)\s*\(([^()]*)\)([\w\s,.]*)([{;:]|=\s*\w+)")
_TEMPLATE = re.compile(r"template\s*<(.*)>", re.DOTALL)
_KEYWORDS = {"if", "for", "while", "switch", "catch", "return", "new", "synchronized"}
CLOSERS = {"(": ")", "{": "}"}


class SourceClass(NamedTuple):
    """A class as it is written."""

    name: str
    full_name: str  # With the classes and namespaces round it, between double colons.
    bases: list[str]
    is_abstract: bool
    template: list[str]  # Its parameters, in C++.
    members: list[MethodOutline]  # Its constructors too.
    fields: list[str]


def masked(source: str) -> str:
    """The source with spaces for its comments, strings and directives, so that all keeps its place.

    >>> masked('f("a{"); // }')
    'f(    );     '
    """
    return _NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)


def closing(code: str, opening: int) -> int:
    """Where the bracket at this place is closed; or the end of the code, if it never is."""
    depth, opener = 0, code[opening]
    for bracket in re.compile(f"[{opener}{CLOSERS[opener]}]").finditer(code, opening):
        depth += 1 if bracket[0] == opener else -1
        if depth == 0:
            return bracket.start()
    return len(code)


def classes_in(source: str) -> list[SourceClass]:
    # In `template <class T>`, T is no class.
    code = re.sub(r"([<,]\s*)class\b", r"\1type_", masked(source))
    found, around = [], list[tuple[str, int]]()
    for heading in _CLASS.finditer(code):
        name, start = heading[1], heading.end() - 1
        around = [each for each in around if each[1] > start] + [(name, closing(code, start))]
        if heading[0].startswith("namespace"):
            continue
        before = re.split(r"[;{}]", code[: heading.start()])[-1]
        body = code[start + 1 : around[-1][1]]
        surface = _without_blocks(body)
        found.append(
            SourceClass(
                name=name,
                full_name="::".join(each for each, _ in around),
                bases=re.findall(r"\w+", heading[2]),
                is_abstract=bool(
                    re.search(r"\b(abstract|interface)\b", before + heading[0])
                    or re.search(r"\bvirtual\b[^;{]*=\s*0", surface)
                ),
                template=[
                    each for inside in _TEMPLATE.findall(before) for each in inside.split(",")
                ],
                members=list(_members(name, body, surface, code)),
                fields=_fields(surface),
            )
        )
    return found


def _without_blocks(body: str) -> str:
    """The body of a class with spaces for all that is inside further braces."""
    pieces, done = list[str](), 0
    while (start := body.find("{", done)) >= 0:
        end = closing(body, start)
        pieces += body[done : start + 1], " " * (end - start - 1)
        done = end
    return "".join(pieces) + body[done:]


def _fields(surface: str) -> list[str]:
    plain = re.sub(r"<[^;()]*>|=[^;]*|\[.*?\]", " ", surface)
    declarations = (each for each in re.split(r"[;{}]", plain) if "(" not in each)
    named = (re.findall(r"[\s*&,]([A-Za-z_]\w*)\s*(?=,|$)", each.rstrip()) for each in declarations)
    return [name for names in named for name in names]


def _members(class_name: str, body: str, surface: str, code: str) -> Iterator[MethodOutline]:
    for match in _FUNCTION.finditer(surface):
        name, parameters = match[2], re.sub(r"<[^()]*?>", "", match[3]).strip()
        is_a_call = re.search(r"(\bnew|[=.])\s*$", surface[: match.start(2)])
        if name in _KEYWORDS or is_a_call:
            continue
        count = 0 if parameters in ("", "void") else 1 + parameters.count(",")
        text = body[match.end() : closing(body, match.end() - 1)] if match[5] == "{" else ""
        # In C++, its body may follow the class.
        if outside := re.search(rf"\b{class_name}(<[^>]*>)?\s*::\s*{name}\b[^;{{]*\{{", code):
            text += code[outside.end() : closing(code, outside.end() - 1)]
        arities = range(count - parameters.count("="), count + 1)
        yield MethodOutline(name, arities, frozenset(re.findall(r"\w+", text)))


def outline_of(found: SourceClass, others: list[SourceClass]) -> ClassOutline:
    """A class with what it inherits from the others."""
    constructors = [each for each in found.members if each.name == found.name]
    methods = [
        each for kind in lineage(found, others) for each in kind.members if each.name != kind.name
    ]
    return ClassOutline(found.name, constructors or [MethodOutline(found.name, range(1))], methods)


def lineage(found: SourceClass, others: list[SourceClass]) -> list[SourceClass]:
    """A class, and then those that it is derived from."""
    classes = [found]
    for each in classes:
        classes += [base for base in others if base.name in each.bases and base not in classes]
    return classes
