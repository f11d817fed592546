"""The real site, built once and served under a sub-path."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import ROOT, Project, mkdocs


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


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


@pytest.fixture(scope="session")
def address(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/"
        server.shutdown()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "mon cours à moi")
