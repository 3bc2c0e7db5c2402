"""A static host on this computer."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        self.server.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # a test replaces files within the second
        super().do_GET()


@contextmanager
def hosting(folder, asked=None):
    """Gives the folder's address, which has a path. Each request's path is added to `asked`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as server:
        server.asked = [] if asked is None else asked
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()
