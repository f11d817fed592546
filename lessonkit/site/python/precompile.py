"""Runs under Pyodide at build time, after `start.py`, to find what a first run needs.

Compiling takes most of a cold start, so those modules ship as bytecode. The rest stay as source,
which is smaller, and are fetched when some code first imports one of them.
"""

import marshal
import sys
import zipfile
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import MAGIC_NUMBER

# A browser test shows that no lesson, and no CSV file in the playground, needs more than these.
FIRST_RUN = """
numpy numpy.random numpy.linalg numpy.typing numpy.ma json random traceback dataclasses difflib
symtable pathlib base64 csv logging encodings.cp437 encodings.cp1252 encodings.utf_16
encodings.utf_16_be encodings.utf_16_le encodings.utf_8_sig encodings.ascii encodings.latin_1
"""


def keep_loaded(source: str, target: str) -> None:
    paths = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            if name.endswith(".py") and f"{source}/{name}" in paths:
                code = compile(old.read(name), name, "exec", dont_inherit=True)
                new.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
            elif name.removesuffix(EXTENSION_SUFFIXES[0]).replace("/", ".") in sys.modules:
                new.writestr(name, old.read(name))


for wanted in FIRST_RUN.split():
    import_module(wanted)
keep_loaded(next(path for path in sys.path if path.endswith(".zip")), "/out/stdlib.zip")
keep_loaded("/numpy.zip", "/out/numpy.zip")
