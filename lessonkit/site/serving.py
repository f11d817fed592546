"""Serves a built site: WhiteNoise answers the requests, and Waitress keeps the connections."""

import hashlib
import logging
import socket
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server
from whitenoise import WhiteNoise
from whitenoise.compress import Compressor

# WhiteNoise has a table of its own, and never reads the system's. It lacks these.
TYPES = {
    ".ipynb": "application/x-ipynb+json",
    ".py": "text/x-python",
    ".webmanifest": "application/manifest+json",
}
NAMED_BY_CONTENT = "^/assets/course/"
# A browser keeps up to six open, and Python on Windows can watch 512.
CONNECTIONS = 500


def compress(site: Path) -> None:
    """Puts a gzipped twin beside each file that gains by it. Over http, browsers take no Brotli."""
    compressor = Compressor(use_brotli=False, quiet=True)
    paths = [str(path) for path in site.rglob("*") if path.is_file()]
    with ThreadPoolExecutor() as pool:
        list(pool.map(compressor.compress, filter(compressor.should_compress, paths)))


def add_headers(headers: Headers, path: str, url: str) -> None:
    headers.setdefault("Cache-Control", "no-cache")  # a browser keeps it, but asks each time
    # By content and not by date, since each start builds the files anew.
    headers["ETag"] = f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:16]}"'


def application(site: Path) -> WSGIApplication:
    """It answers only for the files that are in `site` now."""

    def not_found(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        page = {key: request.get(key, "") for key in ("REQUEST_METHOD", "HTTP_ACCEPT_ENCODING")}
        page["PATH_INFO"] = "/404.html"
        return files(page, lambda _, *headers: respond("404 Not Found", *headers))

    compress(site)
    files: WSGIApplication = WhiteNoise(
        not_found,
        root=site,
        index_file=True,
        mimetypes=TYPES,
        max_age=None,
        immutable_file_test=NAMED_BY_CONTENT,
        add_headers_function=add_headers,
        allow_all_origins=False,
    )
    return files


def allow_open_files(count: int) -> None:
    """macOS starts a program with only 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < allowed < count:
            wanted = count if most == resource.RLIM_INFINITY else min(count, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def serve_until_stopped(answer: WSGIApplication, listener: socket.socket) -> None:
    allow_open_files(4 * CONNECTIONS)  # each has a socket and a file, and this leaves some over
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue is normal in a class
    server = create_server(
        answer,
        sockets=[listener],
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=1024,  # nothing is ever sent here
    )
    server.run()
