"""Usage: python -m tools.site, from the top of the project."""

import gzip
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from tools.site.hosted import hosted_files
from tools.site.notices import notices
from tools.site.one_file import one_file
from tools.site.poster import poster_style
from tools.site.typescript import write_declarations
from tools.site.wheel import wheel
from unionmaze.page.packs import PACKS


def make_parts() -> dict[str, bytes]:
    """The files that both editions are put together from, by name."""
    sources = Path("py").resolve(), sysconfig.get_path("purelib")
    with tempfile.TemporaryDirectory() as folder:
        for script, *arguments in ["bundle.js"], ["precompile.js", *map(str, sources)]:
            if subprocess.run(["node", f"tools/site/{script}", folder, *arguments]).returncode:
                raise SystemExit(f"The build failed in tools/site/{script}.")
        parts = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    for archive in ("python", "library", *PACKS):
        parts[f"{archive}.bin"] = packed(parts.pop(f"{archive}.zip"))
    for script in "worker", "editor":
        parts[f"{script}.bin"] = packed(parts.pop(f"{script}.js"))
    parts["page.css"] += poster_style().encode()
    parts["pyodide.bin"] = packed(Path("node_modules/pyodide/pyodide.asm.wasm").read_bytes())
    parts["icon.svg"] = Path("static/icon.svg").read_bytes()
    parts["licences.txt"] = notices().encode()
    return parts


def packed(content: bytes) -> bytes:
    """For hosts that do not compress. The name is not ".gz", which some would unpack on the way."""
    return gzip.compress(content, mtime=0)


def write(files: dict[str, bytes], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    write_declarations()
    made = make_parts()
    wheel_name, package = wheel()
    downloads = {"unionmaze.html": one_file(made), wheel_name: package}
    write(hosted_files(made, wheel_name) | downloads, Path("dist"))
    print("Built dist/", file=sys.stderr)
