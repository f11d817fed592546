"""The real site, built once and served under a sub-path."""

import os
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import ROOT, Project, mkdocs


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def copyfile(self, source, target):
        """Breaks off half-way through any file that a test has named."""
        content, name = source.read(), self.server.cut_short
        with suppress(ConnectionError):
            target.write(content[: len(content) // 2] if name and name in self.path else content)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "course"
    settings = {
        "SITE_URL": "https://pages.example/course/",
        "REPOSITORY_URL": "https://git.example/r",
    }
    built = mkdocs(ROOT, "build", "--strict", "--site-dir", folder, env=os.environ | settings)
    assert built.returncode == 0, built.stdout
    return folder


@pytest.fixture
def server(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        server.cut_short = None
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def address(server):
    return f"http://127.0.0.1:{server.server_port}/course/"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "mon cours à moi")
