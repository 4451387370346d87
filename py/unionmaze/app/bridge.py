"""The one module that knows it runs in Pyodide. static/worker.js calls `handle`."""

import json

from pyodide.ffi import to_js

from unionmaze.app.app import App

_app = App()


def handle(request: str) -> object:
    """An event as JSON, to the view as JSON and the buffers as (name, typed array) pairs."""
    details = json.loads(request)
    view, buffers = _app.handle(details.pop("type"), **details)
    return to_js([json.dumps(view), list(buffers.items())], create_pyproxies=False)
