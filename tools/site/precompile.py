"""Runs inside Pyodide. Writes the modules that the page really uses, compiled, into zip files.

The stock standard library is source, and compiling it takes most of Pyodide's time to start.
"""

import ast
import importlib.util
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Container
from pathlib import Path
from types import CodeType

STANDARD_LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
SOURCES = sorted(map(str, Path("/source").iterdir()))
BARE_LIBRARY = Path("/cache/bare-library.zip")
SHOWN_AS_SOURCE = {"unionmaze/unionfind/textbook.py"}


def send(event: str, payload: bytes | None = None, **details: object) -> None:
    from pyodide.ffi import to_js

    from unionmaze.page.bridge import handle

    handle(json.dumps({"type": event, **details}), to_js(payload))
    while json.loads(handle('{"type": "tick", "seconds": 0}')[0])["phase"] == "busy":
        pass


def use_the_page() -> None:
    """Do what the page does, mistakes included, so that every late import happens."""
    send("link", link="rows=%78")
    send("generate")
    send("link", link="view=sandbox&ops=0-1&step=2")
    send("view", name="maze")
    try:
        send("no such event")
    except KeyError:
        traceback.format_exc()


def open_and_save() -> None:
    send("open", b"no maze", name="")
    for kind in ("svg", "png", "txt", "json"):
        send("export", kind=kind, choices={})
    send("export-step", kind="svg")
    send("level", name="first")


def make_pdfs() -> None:
    send("export", kind="book", choices={"title": "é"}, address="https://example.org/")
    send("export", kind="zip", choices={"sections": ["1 first"], "paper": "a5", "per_page": 6})
    send("word", text="é")
    send("quiz", count="1", seed="0", paper="a4")


def use_the_lab() -> None:
    from unionmaze.marking.exercises.table import EXERCISES
    from unionmaze.marking.service import answer

    send("view", name="lab")
    for name, exercise in EXERCISES.items():
        request = {"exercise": name, "code": exercise.starter + "oops", "case": None}
        answer(json.dumps(request), lambda line: None)


def loaded_files() -> dict[str, str]:
    """The source of each module that has been imported, by its name in an archive."""
    library = zipfile.ZipFile(STANDARD_LIBRARY)
    # The frozen modules are part of the runtime itself.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and spec.has_location}
    files = {}
    for origin in origins:
        root = next(root for root in (STANDARD_LIBRARY, *SOURCES) if origin.startswith(root + "/"))
        name = origin.removeprefix(root + "/")
        source = library.read(name) if root == STANDARD_LIBRARY else Path(origin).read_bytes()
        files[name] = importlib.util.decode_source(source)
    return files


def without_annotations(source: str) -> ast.Module:
    """Our functions' annotations are for the type checker, and would be a tenth of our code."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def without_lines(code: CodeType) -> CodeType:
    """A traceback needs line numbers in our own code alone, and they are a seventh of the rest."""
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    # In CPython's table of locations, this byte says that sixteen bytes of code have none.
    nowhere = b"\xff" * (len(code.co_code) // 16 + 1)
    return code.replace(co_linetable=nowhere, co_consts=tuple(inner))


def compiled(name: str, source: str) -> CodeType:
    if name.startswith("unionmaze/"):
        return compile(without_annotations(source), name, "exec", dont_inherit=True, optimize=2)
    return without_lines(compile(source, name, "exec", dont_inherit=True, optimize=2))


def write_archive(path: str, files: dict[str, str]) -> None:
    # Stored, not deflated: gzip over the whole archive does better than zip does file by file.
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(files.items()):
            if name in SHOWN_AS_SOURCE:
                archive.writestr(zipfile.ZipInfo(name), source)
                continue
            header = importlib.util.MAGIC_NUMBER + bytes(12)
            code = marshal.dumps(compiled(name, source))
            archive.writestr(zipfile.ZipInfo(name + "c"), header + code)


def add_fonts(path: str) -> None:
    from unionmaze.drawing.fonts import WEIGHTS

    with zipfile.ZipFile(path, "a") as archive:
        for weight in sorted(set(WEIGHTS.values())):
            name = f"font_roboto/files/Roboto-{weight}.ttf"
            archive.writestr(zipfile.ZipInfo(name), Path(SOURCES[-1], name).read_bytes())


def write_the_rest(path: str, written: Container[str]) -> None:
    """What else the standard library has, for learners."""
    if not BARE_LIBRARY.exists():
        write_bare_library()
    bare = zipfile.ZipFile(BARE_LIBRARY)
    with zipfile.ZipFile(path, "w") as archive:
        for name in bare.namelist():
            if name not in written:
                archive.writestr(zipfile.ZipInfo(name), bare.read(name))


def write_bare_library() -> None:
    """Source without comments or docstrings is smaller than bytecode. This is slow, and so kept."""
    library, unfinished = zipfile.ZipFile(STANDARD_LIBRARY), BARE_LIBRARY.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w") as archive:
        for name in sorted(name for name in library.namelist() if name.endswith(".py")):
            archive.writestr(name, ast.unparse(without_docstrings(ast.parse(library.read(name)))))
    unfinished.rename(BARE_LIBRARY)


def without_docstrings(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            continue
        if ast.get_docstring(node):
            node.body[:1] = [] if node.body[1:] else [ast.Pass()]
    return tree


def forget_all_but(modules: Container[str]) -> None:
    """Two packs that do not need each other must both have what they share."""
    for name in [name for name in sys.modules if name not in modules]:
        package, _, last = name.rpartition(".")
        if package in modules:
            vars(sys.modules[package]).pop(last, None)
        del sys.modules[name]


sys.path += SOURCES
# fontTools would use these if the machine had them, and they would then be in the site.
sys.modules.update(dict.fromkeys(["cython", "lxml"]))  # type: ignore[arg-type]
# Each archive holds what its use adds to those that it needs. See unionmaze/page/packs.py.
use_the_page()
write_archive("/output/python.zip", first := loaded_files())
open_and_save()
write_archive("/output/files.zip", dict((common := loaded_files()).items() - first.items()))
for name, use in {"pdf": make_pdfs, "lab": use_the_lab}.items():
    before = dict(sys.modules)
    use()
    write_archive(f"/output/{name}.zip", dict((latest := loaded_files()).items() - common.items()))
    forget_all_but(before)
add_fonts("/output/pdf.zip")
write_the_rest("/output/library.zip", latest)
