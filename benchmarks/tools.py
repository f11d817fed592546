"""What the benchmarks share: the built site, a browser and a stock Material site."""

import atexit
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.hosting import compressed
from lessonkit.scripts.tools import Tools


class Limit(float):
    """A figure that we chose to stay within. It is nobody's result, so it gives no ratio."""


# What was measured, our figure, an alternative's or a limit if there is one, and their unit.
Row = tuple[str, float, float | None, str]
ROOT = Path(__file__).parent.parent
TOOLS = Tools(ROOT)
STOCK = """\
site_name: Stock
theme: {name: material, font: false}
extra_css: [katex/katex.min.css]
extra_javascript: [mermaid.min.js, katex/katex.min.js, katex/contrib/auto-render.min.js, math.js]
markdown_extensions:
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.superfences:
      custom_fences:
        - name: mermaid
          class: mermaid
          format: !!python/name:pymdownx.superfences.fence_code_format
"""


def scratch() -> Path:
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def build(project: Path) -> Path:
    site = scratch()
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", str(site)]
    subprocess.run(command, cwd=project, check=True, capture_output=True)
    return site


@cache
def our_site() -> Path:
    return build(ROOT)


def stock_project(libraries: bool) -> Path:
    """The same pages on plain Material, with each example's code typed in and no figures."""
    project = scratch()
    for page in (ROOT / "docs").rglob("*.md"):
        name = page.relative_to(ROOT)
        folder = (
            ROOT
            / "snippets"
            / name.relative_to("docs").with_suffix("").as_posix().replace("-", "_")
        )
        text = page.read_text(encoding="utf-8")
        for script in folder.glob("*.py"):
            code = f"```python\n{script.read_text(encoding='utf-8')}```"
            text = text.replace(f"/// example | {script.name}", code)
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        text = re.sub(r"(?m)^///.*\n(?: {4}.*\n)*|<!--.*?-->|^template: .*\n", "", text)
        (project / name).write_text(text, encoding="utf-8")
    (project / "mkdocs.yml").write_text(STOCK, encoding="utf-8")
    if libraries:
        shutil.copytree(TOOLS.node.packages / "katex/dist", project / "docs/katex")
        shutil.copy(TOOLS.node.packages / "mermaid/dist/mermaid.min.js", project / "docs")
        (project / "docs/math.js").write_text(
            "renderMathInElement(document.body)", encoding="utf-8"
        )
    return project


def kilobytes(folder: Path, address: str, urls: list[str]) -> float:
    paths = [folder / url.removeprefix(address) for url in set(urls) if url.startswith(address)]
    return sum(len(compressed(p / "index.html" if p.is_dir() else p)) for p in paths) / 1000


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = (
            os.environ.get("CHROMIUM")
            or shutil.which("chromium-headless-shell")
            or shutil.which("chromium")
        )
        yield playwright.chromium.launch(executable_path=path)
