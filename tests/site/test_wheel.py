"""The two wheels, installed in a fresh environment and used from another folder."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distributions

import pytest

from lessonkit.site.folder import RECORD
from support import PUBLISHED_AT, ROOT, fetch_when_up, free_port

LIBRARY = ROOT / "snippets"
FIT = """\
from boundaries import data, fit
print(fit([0, 1, 2, 3], [0, 1, 0, 1]).w.round(3), data.penguins()[0].shape)
"""


def run(*command, **options):
    ended = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", **options
    )
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


class Environment:
    """A fresh one, which can install the wheel of the course or of the library."""

    def __init__(self, folder):
        self.uv = os.environ.get("UV") or shutil.which("uv") or pytest.skip("uv is not installed")
        self.folder, self.venv, self.pins = folder, folder / "venv", folder / "pins.txt"
        run(self.uv, "venv", "--python", sys.executable, self.venv, cwd=folder)
        # With the versions that are here, uv has nothing to download and the build's cache applies.
        pins = "\n".join(f"{d.name}=={d.version}" for d in distributions())
        self.pins.write_text(pins, encoding="utf-8")

    def pip(self, command, *arguments):
        return run(self.uv, "pip", command, "--python", self.venv, *arguments, cwd=self.folder)

    def install(self, source, *options, extras=""):
        built = self.folder.parent / "wheels" / source.name  # shared by this worker's tests
        if not built.exists():
            build = "build", "--no-build-isolation", "--python", sys.executable
            run(self.uv, *build, "-o", built, source)
        self.pip("install", "-c", self.pins, *options, f"{next(built.glob('*.whl'))}{extras}")

    def program(self, name):
        return shutil.which(name, path=self.venv / ("Scripts" if os.name == "nt" else "bin"))

    def python(self, code):
        return run(self.program("python"), "-c", code, cwd=self.folder).strip()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Gives the path of a program in an environment that has the course."""
    environment = Environment(tmp_path_factory.mktemp("installed"))
    environment.install(ROOT)
    return environment.program


def contents(site):
    """All but the site map, which holds the day of the build."""
    return {
        path.relative_to(site).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in site.rglob("*")
        if path.is_file() and path.name not in (RECORD, "sitemap.xml", "sitemap.xml.gz")
    }


def test_it_builds_the_same_site_as_a_clone(installed, site, tmp_path):
    command = installed("decision-boundaries"), "build", "my course"
    assert "The site is in my course" in run(*command, cwd=tmp_path, env=os.environ | PUBLISHED_AT)
    assert [path.name for path in tmp_path.iterdir()] == ["my course"]
    assert contents(tmp_path / "my course") == contents(site)


def test_it_serves_the_site(installed, tmp_path):
    port = free_port()
    command = installed("decision-boundaries"), "serve", "--port", str(port)
    (scratch := tmp_path / "scratch").mkdir()
    settings = os.environ | PUBLISHED_AT | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, cwd=tmp_path, env=settings) as up:
        try:
            page = fetch_when_up(f"http://127.0.0.1:{port}/lessons/line/", "</html>")
            lost = fetch_when_up(f"http://127.0.0.1:{port}/404.html", "</html>")
        finally:
            up.terminate()
    assert "data-example" in page and 'class="build-errors"' not in page
    assert 'href="/lessons/line/"' in lost  # and not under the path of SITE_URL
    if os.name != "nt":  # where a program gets no warning of its end
        assert (up.returncode, list(scratch.glob("*/site"))) == (0, [])


def test_it_gives_the_library(installed, tmp_path):
    program = "import boundaries; print(boundaries.sigmoid(0), boundaries.__file__)"
    value, path = run(installed("python"), "-c", program, cwd=tmp_path).split(maxsplit=1)
    assert value == "0.5" and "site-packages" in path


def test_the_library_alone_needs_only_numpy(tmp_path):
    environment = Environment(tmp_path)
    environment.install(LIBRARY)
    listed = json.loads(environment.pip("list", "--format", "json"))
    assert [package["name"] for package in listed] == ["decision-boundaries-library", "numpy"]
    assert environment.python(FIT) == "[0.908] (342, 2)"
    with pytest.raises(AssertionError, match="needs matplotlib: pip install matplotlib"):
        environment.python("import boundaries.plot")
    with pytest.raises(AssertionError, match="No module named 'lessons'"):
        environment.python("import lessons")
    environment.install(LIBRARY, extras="[plot]")
    environment.python("import boundaries.plot")


def test_either_package_can_be_removed_from_beside_the_other(tmp_path):
    environment = Environment(tmp_path)
    environment.install(LIBRARY)
    for name in ("decision-boundaries", "decision-boundaries-library"):
        environment.install(ROOT, "--no-deps")
        assert environment.python(FIT) == "[0.908] (342, 2)"
        environment.pip("uninstall", name)
        assert environment.python(FIT) == "[0.908] (342, 2)"


def test_the_two_packages_ask_for_the_same_versions():
    course, library = (
        tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        for folder in (ROOT, LIBRARY)
    )
    assert all(course[key] == library[key] for key in ("version", "requires-python"))
    needs = library["dependencies"] + library["optional-dependencies"]["plot"]
    assert set(needs) <= set(course["dependencies"])
