"""The licence notices for other people's work that the site carries."""

import importlib.metadata
import json
import re
import sys
import sysconfig
from pathlib import Path

PREAMBLE = """\
Union Maze carries the following software, each part under its own licence.

Pyodide {version}
  Copyright the Pyodide contributors and Mozilla. Mozilla Public License 2.0.
  Licence: https://www.mozilla.org/MPL/2.0/
  Source:  https://github.com/pyodide/pyodide/tree/{version}
  Its JavaScript is bundled and minified here, and its Python modules are compiled to bytecode.

CPython and its standard library
  Copyright (c) 2001 Python Software Foundation; All Rights Reserved. PSF License Version 2.
  Licence: https://docs.python.org/3/license.html
  Source:  https://github.com/python/cpython
  The standard library is cut down to the modules that the page uses, and compiled to bytecode.
  That page also has the notices of what CPython includes, such as Expat, zlib, libffi, libmpdec
  and the Mersenne Twister.

Roboto
  Copyright 2011 Google Inc. Apache License 2.0, which is under font-roboto below.

Also compiled into Pyodide's runtime
  Emscripten (MIT or University of Illinois/NCSA) with musl (MIT)
    https://github.com/emscripten-core/emscripten/blob/main/LICENSE
  bzip2 (bzip2 licence), https://sourceware.org/bzip2/
  liblzma (0BSD), https://tukaani.org/xz/
  Zstandard (BSD 3-Clause), https://github.com/facebook/zstd
  SQLite (public domain), https://sqlite.org/copyright.html
  error-stack-parser and stackframe (MIT), https://github.com/stacktracejs
"""


def notices() -> str:
    package = json.loads(Path("node_modules/pyodide/package.json").read_text(encoding="utf-8"))
    sections = [PREAMBLE.format(version=package["version"])]
    # Pyodide's package has no licence files, but the Python that runs the build has the PSF's.
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(folder, "LICENSE.txt")).exists():
            sections.append("Python\n\n" + licence.read_text(encoding="utf-8"))
            break
    for name in ("pydyf", "segno", "fonttools", "font-roboto"):
        library = importlib.metadata.distribution(name)
        texts = (file.read_text("utf-8") for file in library.files or () if "LICENSE" in file.name)
        sections.append("\n\n".join([f"{name} {library.version}", *texts]))
    sections += _editor_notices()
    return f"\n{'=' * 79}\n\n".join(sections)


def _editor_notices() -> list[str]:
    """CodeMirror's packages, and those that they need."""
    packages = json.loads(Path("package-lock.json").read_text(encoding="utf-8"))["packages"]
    return [
        f"{folder.removeprefix('node_modules/')} {facts['version']}\n\n"
        + Path(folder, "LICENSE").read_text(encoding="utf-8")
        for folder, facts in packages.items()
        if re.search("codemirror|lezer|marijn|style-mod|w3c-keyname|crelt", folder)
    ]
