"""Publishes what the page needs to run Python: Pyodide, NumPy and the course's own code."""

import base64
import json
import logging
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from inspect import getfile
from pathlib import Path

import zopfli.gzip

from lessonkit.markup.packs import (
    Download,
    Members,
    compressed,
    module_names,
    publish_packs,
    zipped,
)
from lessonkit.markup.page import Published
from lessonkit.runtime import PACKAGES
from lessonkit.runtime.modules import Module, files_under, read_text
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts import cache
from lessonkit.scripts.node import Request
from lessonkit.scripts.tools import Tools
from lessonkit.source.problems import Problems

log = logging.getLogger("mkdocs.lessonkit")
HERE = Path(__file__).parent
BEFORE_START = (HERE / "sitecustomize.py").read_text(encoding="utf-8")
START = (HERE / "start.py").read_text(encoding="utf-8")
PRECOMPILE = (HERE / "precompile.py").read_text(encoding="utf-8")
PACK = [Path(file).read_text(encoding="utf-8") for file in (__file__, getfile(zipped))]
BYTECODE = (HERE / "bytecode.py").read_text(encoding="utf-8")
PLATFORM = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --only-binary=:all:"
NEVER_USED = re.compile(
    r"/(tests|include|_examples|_pyinstaller|f2py)/|_tests\.|\.(pyi|pxd|a|ini)$|/$"
)
# Bytecode would double the download of the data, which is quick to compile.
PRECOMPILED = re.compile("lessonkit|boundaries/(?!data/cancer_columns)")
# `import numpy` doesn't need these, so they can come while it runs.
RANDOM = re.compile(r"numpy/random/.*\.so")
LATER = "later"


def numpy_wheel(tools: Tools) -> Path:
    pin = tools.root / "web" / "numpy.txt"

    def download(folder: Path) -> None:
        log.info("Downloading NumPy for the browser (needed only once)")
        command = ["pip", "download", "--quiet", "--no-deps", *PLATFORM.split(), "-r", str(pin)]
        ended = subprocess.run(
            [sys.executable, "-m", *command, "--dest", str(folder)],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if ended.returncode:
            cause = "pip could not download this; the first build needs the network"
            raise Problem(Place("web/numpy.txt", 1), f"{cause}\n{ended.stderr}")

    name = f"numpy-{cache.key(read_text(pin, 'web/numpy.txt'))}"
    return next(cache.made_once(name, download).glob("*.whl"))


def members_of(archive: Path) -> Members:
    with zipfile.ZipFile(archive) as opened:
        names = (name for name in opened.namelist() if not NEVER_USED.search(name))
        return {name: opened.read(name) for name in names}


def interpreter_parts(tools: Tools, scratch: Path) -> dict[str, bytes]:
    """Pyodide and NumPy, not yet compressed, and the names of the modules that come later."""
    pyodide = tools.node.packages / "pyodide"
    stdlib = members_of(pyodide / "python_stdlib.zip") | {"sitecustomize.py": BEFORE_START.encode()}
    wholes = {"stdlib": stdlib, "numpy": members_of(numpy_wheel(tools))}
    for name, members in wholes.items():
        (scratch / f"{name}.zip").write_bytes(zipped(members))
    job = {"folder": str(scratch), "scripts": [START, PRECOMPILE]}
    tools.node.call(Request("precompile", json.dumps(job)))

    parts = {
        "pyodide-wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-js": (pyodide / "pyodide.asm.mjs").read_bytes(),
    }
    later: list[str] = []
    for name, members in wholes.items():
        first = members_of(scratch / f"{name}.zip")
        rest = {n: content for n, content in members.items() if not {n, f"{n}c"} & first.keys()}
        if random := {n: first.pop(n) for n in list(first) if RANDOM.fullmatch(n)}:
            parts["random"] = zipped(random)
        parts[name] = zipped(first)
        parts[f"{name}-rest"] = zipped(rest, after=parts[name])
        later += rest
    return parts | {LATER: module_names(later)}


def interpreter(tools: Tools) -> Path:
    """A folder of packs, with the decoder for them and the file of later modules."""

    def pack(folder: Path) -> None:
        log.info("Packing Python for the browser (needed only once)")
        with tempfile.TemporaryDirectory() as scratch:
            parts = interpreter_parts(tools, Path(scratch))
        (folder / LATER).write_bytes(parts.pop(LATER))
        with ThreadPoolExecutor() as pool:
            for name, content in zip(parts, pool.map(compressed, parts.values()), strict=True):
                (folder / name).write_bytes(content)
        decoder = tools.node.packages / "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"
        # Each Python's own gzip gives other bytes, which readers would have to fetch again.
        (folder / "decoder").write_bytes(zopfli.gzip.compress(decoder.read_bytes()))

    programs = BEFORE_START, START, PRECOMPILE, PACK
    key = cache.key(tools.node.version, numpy_wheel(tools).parent.name, programs)
    return cache.made_once(f"python-{key[:12]}", pack)


@lru_cache(maxsize=1)
def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in files_under(folder, "*")}


def runtime_sources() -> dict[str, str]:
    files = {"lessonkit/__init__.py": ""}
    for path in files_under(HERE.parents[1] / "runtime", "*.py"):
        files[f"lessonkit/runtime/{path.name}"] = path.read_text(encoding="utf-8")
    return files


def snippet_sources(tools: Tools, examples: Iterable[Module], problems: Problems) -> dict[str, str]:
    """The library and all that these examples import, by their paths in `snippets/`."""
    snippets, files = tools.snippets, {}
    pending = list(examples)
    for name in sorted(name for name in snippets.names if name.startswith("boundaries/")):
        with problems.noting(place := Place(f"snippets/{name}", 1)):
            pending.append(module := snippets.file(name, place))
            files[name] = "\n".join(module.lines)
    while pending:
        user = pending.pop()
        for found in user.imports:
            if found.package not in PACKAGES:
                continue
            with suppress(Problem):  # running the example reports this
                module = snippets.module(found.module, Place(user.path, 1))
                if (name := module.path.removeprefix("snippets/")) not in files:
                    files[name] = "\n".join(module.lines)
                    pending.append(module)
    return files


def bytecode(tools: Tools, files: dict[str, str]) -> Members:
    """Compiled copies of the library and the runner, which spare a first run the work."""
    wanted = {name: text for name, text in files.items() if PRECOMPILED.match(name)}
    request = Request("evaluate", f"{BYTECODE}\ncompile_all({wanted!r})")
    compiled = json.loads(tools.node.ask(request, Place("web/build.ts", 1)))
    return {name: base64.b64decode(code) for name, code in compiled.items()}


def publish_python(
    tools: Tools, examples: Iterable[Module], files: Published, problems: Problems
) -> dict[str, Download]:
    """Each file that the worker may fetch, by name."""
    packs = dict(contents(interpreter(tools)))
    sources = dict(sorted((runtime_sources() | snippet_sources(tools, examples, problems)).items()))
    own = {name: text.encode() for name, text in sources.items()} | bytecode(tools, sources)
    own |= {"start.py": START.encode(), "later/python": packs.pop(LATER)}
    return publish_packs(packs | {"course": compressed(zipped(own))}, files)
