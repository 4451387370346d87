"""The one module that knows it runs in Pyodide. static/worker.js calls `handle`."""

import json

from pyodide.ffi import JsBuffer, to_js

from unionmaze.app.app import App

_app = App()


def handle(request: str, payload: JsBuffer | None = None) -> object:
    """An event as JSON, to the view as JSON and the buffers as (name, typed array) pairs."""
    details = json.loads(request)
    if payload is not None:
        details["payload"] = payload.to_bytes()
    view, buffers = _app.handle(details.pop("type"), **details)
    return to_js([json.dumps(view), list(buffers.items())], create_pyproxies=False)
