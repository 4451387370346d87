"""The one module that knows it runs in Pyodide. static/python/worker.js calls `handle`."""

import json
from typing import Any

from pyodide.ffi import JsBuffer, to_js

from unionmaze.page.app import App
from unionmaze.page.packs import PACKS, NotFetchedError, not_fetched

not_fetched.update(PACKS)
_app = App()


def handle(request: str, payload: JsBuffer | None = None) -> Any:
    """Take an event as JSON. Give the reply as JSON, and its buffers as (name, array) pairs."""
    details = json.loads(request)
    if payload is not None:
        details["payload"] = payload.to_bytes()
    try:
        reply, buffers = _app.handle(details.pop("type"), details)
    except NotFetchedError as missing:
        return to_js([json.dumps({"needs": str(missing)}), []])
    return to_js([json.dumps(reply), list(buffers.items())], create_pyproxies=False)
