"""Has mkdocs-jupyter run a study's code, apart from its owner's settings, and reads the result."""

import base64
import json
import logging
import os
from collections.abc import MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from bs4 import BeautifulSoup

from lessonkit.scripts import cache
from lessonkit.scripts.environment import FOR_SCRIPTS
from lessonkit.scripts.jobs import MACHINERY

KERNEL = "decision-boundaries"
# Now and then the kernel logs an error of its own sockets, which changes no cell's output.
QUIET = "__import__('logging').getLogger('tornado.general').setLevel('CRITICAL')"
# The first cell, which the page leaves out. Its last line reruns a study when the tools change.
PRELUDE = f"""\
%matplotlib inline
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": None, "facecolor": "none"}}
import matplotlib
matplotlib.rc("svg", fonttype="none", hashsalt="fixed")
matplotlib.rc("axes", facecolor="none")
# {MACHINERY}"""


class Outputs(NamedTuple):
    text: str
    pictures: list[str]  # as SVG


def set_up(settings: MutableMapping[str, Any], project: Path) -> None:
    """Give that plugin a kernel of the course's own, and a cache with nothing damaged in it."""
    home = cache.folder() / "jupyter"
    kernel = {
        # Jupyter puts the running Python in place of the first word.
        "argv": [
            "python",
            "-m",
            "ipykernel_launcher",
            "--log-level=ERROR",
            "--HistoryManager.enabled=False",
            f"--IPKernelApp.exec_lines={QUIET}",
            "-f",
            "{connection_file}",
        ],
        "env": FOR_SCRIPTS | {"IPYTHONDIR": str(home / "ipython")},
        "display_name": "Python 3",
        "language": "python",
    }
    cache.write_whole(home / "kernels" / KERNEL / "kernel.json", json.dumps(kernel).encode())
    os.environ["JUPYTER_PATH"] = str(home)
    # It deletes what one build didn't use, so each project gets its own folder.
    rendered = home / cache.key(str(project))
    for entry in rendered.glob("*.json"):
        try:
            json.loads(entry.read_bytes())["content"]
        except (ValueError, LookupError, TypeError):
            entry.unlink()
    settings.update(kernel_name=KERNEL, cache_dir=str(rendered))
    for name in ("mkdocs.mkdocs-jupyter", "mkdocs.plugins.mkdocs_jupyter"):
        logging.getLogger(name).setLevel(logging.WARNING)


def stage(notebook: bytes, name: str) -> Path:
    """Write a notebook where that plugin can read it, and return the folder.

    Its cache sees only the notebook's bytes, so they must hold all that it depends on.
    """
    folder = cache.folder() / "notebooks" / cache.key(notebook.decode())
    cache.write_whole(folder / name, notebook)
    return folder


@lru_cache(maxsize=32)
def outputs_in(html: str) -> list[Outputs]:
    """What each cell printed and drew. Warnings are left out: the plain run has judged those."""
    soup = BeautifulSoup(html[html.index('<div class="jupyter-wrapper">') :], "html.parser")
    printed = ".jp-OutputArea-output:not([data-mime-type$=stderr]) pre"
    return [
        Outputs(
            "".join(text.get_text() for text in cell.select(printed)),
            [
                base64.b64decode(str(image["src"]).partition(",")[2]).decode()
                for image in cell.select(".jp-RenderedSVG img")
            ],
        )
        for cell in soup.select(".jp-Cell:not(.jp-Cell .jp-Cell, .celltag_setup)")
    ]
