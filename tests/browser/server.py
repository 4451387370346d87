"""Serves a built site under a sub-path, as GitHub Pages does."""

import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

from tools.serve import Handler

ROOT = Path(__file__).parents[2]
SUB_PATH = "/some/repository/"


class Server:
    def __init__(self, folder=ROOT / "dist"):
        assert (folder / "index.html").exists(), "Build the site first: ./build.sh"
        self.folder = folder
        # From the end of a path to a function that answers for it, given the handler and the file.
        self.faults = {}
        server = self

        class SubPathHandler(Handler):
            def send_head(self):
                self.directory = str(server.folder)
                if not self.path.startswith(SUB_PATH):
                    return self.send_error(404)
                self.path = self.path[len(SUB_PATH) - 1 :]
                for ending, fault in list(server.faults.items()):
                    if self.path.endswith(ending):
                        fault(self, Path(self.translate_path(self.path)))
                        return None
                return super().send_head()

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), SubPathHandler)
        self._http.handle_error = lambda *_: None  # Browsers hang up all the time.
        self.url = f"http://127.0.0.1:{self._http.server_port}{SUB_PATH}"
        threading.Thread(target=self._http.serve_forever, daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()


def send_page(handler, text):
    handler.send_response(200)
    handler.send_header("Content-Type", "text/html")
    handler.end_headers()
    handler.wfile.write(text.encode())
