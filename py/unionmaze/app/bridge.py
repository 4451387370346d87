"""The one module that knows it runs in Pyodide. static/python/worker.js calls `handle`."""

import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from pyodide.ffi import JsBuffer, to_js

from unionmaze.app.app import App

_app = App()


def handle(request: str, payload: JsBuffer | None = None) -> Any:
    """An event as JSON, to the view as JSON and the buffers as (name, typed array) pairs."""
    details = json.loads(request)
    if payload is not None:
        details["payload"] = payload.to_bytes()
    view, buffers = _app.handle(details.pop("type"), **details)
    return to_js([json.dumps(view), list(buffers.items())], create_pyproxies=False)


def install(archive: JsBuffer) -> None:
    """Make the modules in a second zip file importable: those that only PDF needs."""
    path = "/lib/extras.zip"
    Path(path).write_bytes(archive.to_bytes())
    sys.path.append(path)
    # Some of them belong to packages that have been imported already.
    for name, module in list(sys.modules.items()):
        if isinstance(module, ModuleType) and hasattr(module, "__path__"):
            module.__path__.append(f"{path}/{name.replace('.', '/')}")
