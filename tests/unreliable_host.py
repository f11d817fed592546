"""A web server that lets the browser down in whichever way a test sets."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class UnreliableHost(ThreadingHTTPServer):
    """Files are named by any part of their address, so "/" names them all."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder  # served under its own name
        self.asked: list[str] = []
        self.gone: list[str] = []  # these get a 404
        self.refuses: str | None = None  # it hangs up on these
        self.stalls: str | None = None  # these get their headers, and the rest on `resume`
        self.is_silent = False  # nothing gets even its headers until `resume`
        self.has_stalled, self.resume = threading.Event(), threading.Event()
        self.script_type = "text/javascript"
        self.caching: str | None = None

    def address(self, name: str) -> str:
        return f"http://{name}:{self.server_port}/{self.folder.name}/"


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, client, server):
        super().__init__(request, client, server, directory=server.folder.parent)

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def guess_type(self, path):
        return self.server.script_type if path.endswith(".js") else super().guess_type(path)

    def send_head(self):
        self.server.asked.append(self.path)
        if self.server.is_silent:
            self.server.resume.wait()
        if self.server.refuses and self.server.refuses in self.path:
            return None
        if any(name in self.path for name in self.server.gone):
            return self.send_error(404)
        del self.headers["If-Modified-Since"]  # a test may change a file within the second
        return super().send_head()

    def end_headers(self):
        if self.server.caching:
            self.send_header("Cache-Control", self.server.caching)
        super().end_headers()

    def copyfile(self, source, target):
        if self.server.stalls and self.server.stalls in self.path:
            self.server.has_stalled.set()
            self.server.resume.wait()
        super().copyfile(source, target)
