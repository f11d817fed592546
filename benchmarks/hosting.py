"""A static host on this computer, which can be made as slow as a real connection."""

import gzip
import threading
import time
from dataclasses import dataclass, field
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PACKET = 16_000
ALREADY_SMALL = (".zip", ".pack", ".whl", ".woff2")


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


@dataclass
class Link:
    """What all of a browser's requests share. Its own throttling leaves out those of workers."""

    megabits: float = float("inf")  # each second
    delay: float = 0  # before each answer, in seconds
    gzips: bool = True
    sent: int = 0
    free_at: float = 0
    lock: threading.Lock = field(default_factory=threading.Lock)

    def wait_for(self, size: int) -> None:
        with self.lock:
            self.sent += size
            # A sleep that overran is made up for, but not an idle spell.
            start = max(self.free_at, time.monotonic() - 0.005)
            self.free_at = done = start + size * 8 / (self.megabits * 1e6)
        time.sleep(max(0, done - time.monotonic()))


def serve(folder: Path, link: Link | None = None) -> str:
    """Returns the address."""
    shared = link or Link()

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def __init__(self, *given: Any) -> None:
            super().__init__(*given, directory=folder)

        def log_message(self, format: str, *args: object) -> None:
            pass

        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.exists():
                return self.send_error(404)
            gzips = shared.gzips and path.suffix not in ALREADY_SMALL
            content = compressed(path) if gzips else path.read_bytes()
            time.sleep(shared.delay)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(content)))
            if gzips:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(content), PACKET):
                packet = content[start : start + PACKET]
                shared.wait_for(len(packet))
                self.wfile.write(packet)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"
