"""The server behind `decision-boundaries serve`, given a site of a few files."""

import gzip
import os
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

PAGE = "<p>σ is the sigmoid.</p>".encode() * 100
LOST = b"<p>Page not found</p>" * 100
PYTHON = "/assets/course/numpy.0a1b.pack"
TYPES = {
    "/assets/course/main.0a1b.js": "text/javascript",
    "/assets/course/site.0a1b.css": "text/css",
    "/assets/course/math.0a1b.woff2": "font/woff2",
    "/assets/course/python.0a1b.wasm": "application/wasm",
    "/assets/logo.svg": "image/svg+xml",
    "/index.json": "application/json",
    "/course.webmanifest": "application/manifest+json",
    "/line/line.ipynb": "application/x-ipynb+json",
    "/code/é.py": "text/x-python",
}
FILES = dict.fromkeys([*TYPES, "/index.html", "/line/index.html"], PAGE)
FILES |= {"/404.html": LOST, PYTHON: random.Random(0).randbytes(6_000_000)}
# The command, with a copy in place of the build, on a system that has two of a teacher's troubles.
PROGRAM = """
import mimetypes, shutil, signal, sys
from lessonkit import cli
mimetypes.add_type("text/plain", ".js")
if sys.platform != "win32":
    import resource
    resource.setrlimit(resource.RLIMIT_NOFILE, (128, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
cli.mkdocs = lambda *arguments: shutil.copytree("built", arguments[-1])
cli.main()
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    for name, content in FILES.items():
        path = folder / f"built{name}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return folder


@contextmanager
def started(folder, scratch):
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM, "serve", "--port", "0"],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            server.port = urlsplit(server.stdout.readline().split()[-1]).port
            yield server
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def port(folder):
    with started(folder, folder) as server:
        yield server.port


def connect(port):
    return HTTPConnection("127.0.0.1", port, timeout=30)


def ask(port, path, headers=(), method="GET"):
    with closing(connect(port)) as connection:
        connection.request(method, path.replace("é", "%C3%A9"), headers=dict(headers))
        reply = connection.getresponse()
        return reply.status, reply.headers, reply.read()


def test_each_file_has_its_type_and_text_is_utf_8(port):
    for path, kind in (TYPES | {"/": "text/html", "/line/?print=answers": "text/html"}).items():
        status, headers, body = ask(port, path)
        assert (status, headers.get_content_type(), body) == (200, kind, PAGE)
        assert headers.get_content_charset() == ("utf-8" if kind.startswith("text/") else None)


def test_only_files_named_by_their_content_are_kept_without_asking(port):
    for path in ("/assets/course/main.0a1b.js", PYTHON):
        assert "immutable" in ask(port, path)[1]["Cache-Control"]
    for path in ("/", "/line/", "/assets/logo.svg", "/assets/course/gone.js"):
        assert ask(port, path)[1]["Cache-Control"] == "no-cache"


def test_text_is_compressed_for_a_browser_that_asks(port):
    asks = {"Accept-Encoding": "gzip, deflate"}
    for path, content in [("/line/", PAGE), ("/assets/logo.svg", PAGE), ("/nowhere", LOST)]:
        _, headers, body = ask(port, path, asks)
        assert (headers["Content-Encoding"], headers["Vary"]) == ("gzip", "Accept-Encoding")
        assert gzip.decompress(body) == content
    assert ask(port, PYTHON, asks)[2] == FILES[PYTHON]


def test_head_gives_the_headers_alone(port):
    with closing(connect(port)) as connection:  # a stray body would spoil the next reply
        for path, status, size in [("/nowhere", 404, len(LOST)), ("/", 200, len(PAGE))] * 2:
            connection.request("HEAD", path)
            reply = connection.getresponse()
            assert (reply.status, int(reply.headers["Content-Length"])) == (status, size)
            reply.read()


def test_a_page_typed_without_its_slash_is_found(port):
    status, headers, _ = ask(port, "/line")
    assert (status, headers["Location"]) == (302, "line/")


@pytest.mark.parametrize(
    "path",
    ["/nowhere/", "/assets/", "/assets", "/../mine.txt", "/%2e%2e/mine.txt", "/..\\mine.txt"],
)
def test_what_is_not_a_file_of_the_site_gets_the_404_page(port, folder, path):
    (served,) = folder.glob("*/site")
    (served.parent / "mine.txt").write_text("mine", encoding="utf-8")
    status, headers, body = ask(port, path, {"If-None-Match": ask(port, "/404.html")[1]["ETag"]})
    assert (status, headers.get_content_type(), body) == (404, "text/html", LOST)


def test_thirty_browsers_fetch_python_at_once(port):
    connections = [connect(port) for _ in range(30 * 6)]
    for connection in connections:  # each browser leaves six open
        connection.request("GET", "/")
        assert connection.getresponse().read() == PAGE
    for connection in connections[:30]:
        connection.request("GET", PYTHON)
    replies = [connection.getresponse() for connection in connections[:30]]
    assert ask(port, "/line/")[2] == PAGE  # while all thirty are part of the way through
    with ThreadPoolExecutor(30) as pool:
        assert all(pool.map(lambda reply: reply.read() == FILES[PYTHON], replies))
    for connection in connections:
        connection.close()


def test_an_unchanged_page_is_not_sent_again_even_after_a_restart(port, folder, tmp_path):
    known = {"If-None-Match": ask(port, "/line/")[1]["ETag"]}
    assert ask(port, "/line/", known)[::2] == (304, b"")
    os.utime(folder / "built/line/index.html", (1e9, 1e9))
    (folder / "built/index.html").write_bytes(PAGE.upper())
    with started(folder, tmp_path) as again:
        assert ask(again.port, "/line/", known)[0] == 304
        assert ask(again.port, "/", known)[::2] == (200, PAGE.upper())


@pytest.mark.skipif(os.name == "nt", reason="only a console can send Ctrl-C")
def test_ctrl_c_stops_it_quietly_in_the_middle_of_a_download(folder, tmp_path):
    with started(folder, tmp_path) as server, closing(connect(server.port)) as student:
        student.request("GET", PYTHON)
        assert student.getresponse().status == 200
        server.send_signal(signal.SIGINT)
        assert (server.wait(10), server.stderr.read()) == (0, "")
    assert list(tmp_path.iterdir()) == []
