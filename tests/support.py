"""What the tests share: the real course's inventory, and a tiny course to make mistakes in."""

import logging
import re
import shutil
import socket
import subprocess
import sys
import time
from io import StringIO
from pathlib import Path
from urllib.request import urlopen

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from playwright.sync_api import expect

from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import address_of, is_lesson, is_study, page_paths
from lessonkit.source.parts import blocks_in
from lessonkit.source.reader import read_document

ROOT = Path(__file__).parent.parent
TOOLS = Tools(ROOT)
# The test browser takes this name to mean this computer, and trusts it no more than any other.
PLAIN_HOST = "classroom.test"
PUBLISHED_AT = {
    "SITE_URL": "https://pages.example/course/",
    "REPOSITORY_URL": "https://git.example/r",
}
SOURCES = {
    path: (ROOT / path).read_text(encoding="utf-8-sig", errors="replace")
    for path in page_paths(ROOT)
    if not is_study(path)
}
PARTS = [part for path, text in SOURCES.items() for part in read_document(text, path).parts]
PAGES = [address_of(path) for path in page_paths(ROOT)]
LESSONS = [Path(path).stem for path in SOURCES if is_lesson(path)]
STUDIES = [Path(address_of(path)).name for path in page_paths(ROOT) if is_study(path)]


def blocks(kind):
    return [block for block in blocks_in(PARTS) if block.name == kind]


def exercise_script(block):
    """The Python file of an exercise that has one."""
    ((_, name),) = (option for option in block.options if option[0] != "title")
    return TOOLS.find(name, block.place)


CODED = {b.argument: b for b in blocks("exercise") if b.option("write") or b.option("fix")}


def rules_text(name):
    """What the page grades a coded exercise by."""
    return TOOLS.script(exercise_script(CODED[name])).text


def rules_of(name):
    names = {}
    exec(rules_text(name), names)
    return names


def scripts(kind):
    return list(dict.fromkeys(TOOLS.find(b.argument, b.place) for b in blocks(kind)))


def mkdocs(folder, *arguments, **options):
    return subprocess.run(
        [sys.executable, "-m", "mkdocs", *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        **options,
    )


LESSON = """\
---
description: Front matter must not shift line numbers.
---

# A lesson

The score is $z = 3$<!-- admit: z -->, says [the library](../reference.md#score).

/// example | admit.py
///

/// figure | picture.py
    alt: One point.
A caption.
///

```mermaid
flowchart TD
    accTitle: Two boxes
    accDescr: One leads to the other.
    a --> b
```
"""
HINTS = "/// hint\nA.\n///\n/// hint\nB.\n///\n"
SOLVED = "/// solution\nSo.\n///\n////"
EXAMPLE = '''\
"""Score one applicant.

Output:
    3.0
"""

from boundaries import score

point = [7, 6]
z = score(point, [1, 1], -10)
print(z)
'''
FIGURE = '''\
"""One point."""

from boundaries.plot import label, plane
from lessons.one.admit import point, z

label(plane((0, 10), (0, 10)), point, f"z is {z}")
'''


class Project:
    """A course of one lesson, with the real library, theme and settings."""

    def __init__(self, root):
        self.root = root
        skip = shutil.ignore_patterns("node_modules", "__pycache__")
        for folder in ("snippets/boundaries", "web", "docs/assets"):
            shutil.copytree(ROOT / folder, root / folder, ignore=skip)
        settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
        nav = "nav:\n  - index.md\n  - One: lessons/one.md\n  - reference.md\n"
        self.write("mkdocs.yml", nav + re.sub(r"(?s)\nnav:.*?\n\n", "\n", settings))
        self.write("docs/index.md", "# Home\n")
        self.write("docs/reference.md", "# Library\n\n/// reference | score\n///\n")
        self.write("docs/lessons/one.md", LESSON)
        self.write("snippets/lessons/one/admit.py", EXAMPLE)
        self.write("snippets/lessons/one/picture.py", FIGURE)

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def add_study(self, text):
        self.edit("mkdocs.yml", "  - index.md", "  - index.md\n  - notebooks/a-study.ipynb")
        self.write("snippets/notebooks/a_study.py", text)

    def build(self, command="build"):
        """Builds without --strict. Returns the errors, and keeps the whole log in `log`."""
        logger, stream = logging.getLogger("mkdocs"), StringIO()
        handler = logging.StreamHandler(stream)
        handler.setFormatter(logging.Formatter("%(levelname)s %(message)s"))
        logger.addHandler(handler)
        logger.setLevel(logging.DEBUG)
        config = load_config(str(self.root / "mkdocs.yml"))
        config.plugins.on_startup(command=command, dirty=False)
        try:
            build(config)
        except Abort:
            return stream.getvalue().partition("ERROR ")[2].strip()
        finally:
            logger.removeHandler(handler)
            self.log = stream.getvalue()
        return ""

    def built(self):
        site = self.root / "site"
        return {
            p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()
        }


# Two programs: the first changes all that it can, and the second shows whether that lasted.
MEDDLE = """\
import builtins, collections, json, math, statistics, string, sys
statistics.mean = json.dumps = collections.Counter.total = string.digits = None
json.JSONEncoder.extra = sys.modules["textwrap"] = 1
import numpy as np, numpy.polynomial, boundaries, boundaries.model
leftover = np.extra = np.random.rand = np.polynomial.Polynomial = np.linalg.norm = 1
boundaries.sigmoid = boundaries.model.score = math.sqrt = builtins.abs = None
np.set_printoptions(precision=1)
np.seterr(all="raise")
np.exp = sys.stdout = None
sys.setrecursionlimit(200)
"""
LOOK = """\
import collections, json, math, statistics, string, sys, textwrap
import numpy as np, boundaries
print(statistics.mean([1, 2]), json.dumps(string.digits), collections.Counter("aa").total())
print(hasattr(json.JSONEncoder, "extra"), textwrap.dedent(" a"))
print("leftover" in globals(), hasattr(np, "extra"), np.random.rand() < 1, np.geterr())
print(np.polynomial.Polynomial([1, 2])(1), math.sqrt(4), abs(-1), sys.getrecursionlimit())
print(boundaries.sigmoid([1]), boundaries.distance([[3, 4]], [1, 1], 0))
"""


def wait_until_requests_stop(page):
    """Playwright's own "networkidle" can come too early on a busy machine, or never."""
    count = None
    while count != len(page.requested):
        count = len(page.requested)
        page.evaluate("document.fonts.ready.then(() => {})")
        page.wait_for_timeout(500)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def run(example, code=None):
    """Runs an example in the browser, with other code if given, and returns its output."""
    if code is not None:
        press(example, "Edit")
        example.get_by_role("textbox").fill(code)
    press(example, "Run")
    expect(example).not_to_have_attribute("data-state", "running")
    return example.locator("[data-output]").text_content()


WATCH_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) shifted += shift.value;
}).observe({ type: "layout-shift", buffered: true });
"""


def readouts(lab):
    return lab.evaluate(
        "lab => Object.fromEntries([...lab.querySelectorAll('output')].map(o => [o.name, o.value]))"
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def fetch_when_up(url, text, without="\0"):
    """Waits for a page that holds one text and lacks another."""
    page, deadline = "", time.monotonic() + 120
    while text not in page or without in page:
        assert time.monotonic() < deadline, page
        time.sleep(0.2)
        try:
            page = urlopen(url, timeout=60).read().decode()
        except OSError as error:
            page = str(error)
    return page
