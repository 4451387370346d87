"""The one module that knows it runs in Pyodide. static/python/worker.js calls `handle`."""

import json
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from pyodide.ffi import JsBuffer, to_js

from unionmaze.app.app import App
from unionmaze.app.packs import PACKS, NotFetchedError

_app = App()


def handle(request: str, payload: JsBuffer | None = None) -> Any:
    """An event as JSON, to the reply as JSON and the buffers as (name, typed array) pairs."""
    details = json.loads(request)
    if payload is not None:
        details["payload"] = payload.to_bytes()
    try:
        reply, buffers = _app.handle(details.pop("type"), details)
    except NotFetchedError as missing:
        return to_js([json.dumps({"needs": str(missing)}), []])
    return to_js([json.dumps(reply), list(buffers.items())], create_pyproxies=False)


def install(name: str, archive: JsBuffer) -> None:
    """Make the modules in another zip file importable."""
    path = f"/lib/{name}.zip"
    Path(path).write_bytes(archive.to_bytes())
    sys.path.append(path)
    # Some of them belong to packages that have been imported already.
    for package, module in list(sys.modules.items()):
        if isinstance(module, ModuleType) and "__path__" in vars(module):
            module.__path__.append(f"{path}/{package.replace('.', '/')}")
    import_module(PACKS[name])  # So that the next pack can add to its package too.
