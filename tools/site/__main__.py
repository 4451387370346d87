"""Usage: python -m tools.site, from the top of the project."""

import gzip
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.site.notices import notices
from tools.site.page import fill_page, fingerprint, security_policy
from tools.site.poster import poster_style


def make_parts() -> dict[str, bytes]:
    """The files that the site is put together from, by name."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["node", "tools/site/bundle.js", folder], check=True)
        sources = [Path("py").resolve()]
        subprocess.run(["node", "tools/site/precompile.js", folder, *sources], check=True)
        parts = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    parts["page.css"] += poster_style().encode()
    # Not ".gz", which some servers would unpack on the way.
    parts["python.bin"] = gzip.compress(parts.pop("python.zip"), mtime=0)
    parts["pyodide.wasm"] = Path("node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    parts["icon.svg"] = Path("static/icon.svg").read_bytes()
    return parts


def site_files(parts: dict[str, bytes]) -> dict[str, bytes]:
    # A changed file gets a new name, so no cache can mix two builds.
    urls = {
        name: f"assets/{hashlib.sha256(content).hexdigest()[:10]}-{name}"
        for name, content in parts.items()
        if name != "early.js"
    }
    runtime = {"worker": "worker.js", "wasm": "pyodide.wasm", "python": "python.bin"}
    assets = {
        role: {"url": urls[name], "size": len(parts[name]), "gzipped": name.endswith(".bin")}
        for role, name in runtime.items()
    }
    early = parts["early.js"].decode()
    policy = security_policy(
        script_src=f"'self' 'wasm-unsafe-eval' {fingerprint(early)}",
        worker_src="'self' blob:",
        connect_src="'self'",
        style_src="'self'",
        img_src="'self' blob:",
    )
    page = fill_page(
        head=f'{policy}<link rel="icon" href="{urls["icon.svg"]}">'
        f'<link rel="stylesheet" href="{urls["page.css"]}">',
        early_script=early,
        scripts=f'<script type="module" src="{urls["main.js"]}"></script>',
        assets=assets,
    )
    return {
        **{url: parts[name] for name, url in urls.items()},
        "index.html": page.encode(),
        "licences.txt": notices().encode(),
        ".nojekyll": b"",
    }


def write(files: dict[str, bytes], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    write(site_files(make_parts()), Path("dist"))
    print("Built dist/", file=sys.stderr)
