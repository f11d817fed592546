"""Starts the course's Python under Pyodide. NumPy stays zipped, so only what is used is read."""

import gc
import os
import sys
import zipimport
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec


class CompiledModules:
    """Finds NumPy's compiled modules, which can't be loaded straight from a zip file."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith("numpy."):
            return None
        member = name.replace(".", "/") + EXTENSION_SUFFIXES[0]
        for archive in ("/numpy.zip", "/random.zip"):
            with suppress(OSError, zipimport.ZipImportError):
                content = zipimport.zipimporter(archive).get_data(member)
                path = f"/tmp/{name}.so"
                with open(path, "wb") as file:  # noqa: PTH123 (pathlib is slow to import)
                    file.write(content)
                return ModuleSpec(name, ExtensionFileLoader(name, path), origin=path)
        return None


class LaterModules:
    """The last finder. It knows the modules that exist, but have not been fetched."""

    def __init__(self, fetch_rest: Callable[[], object]) -> None:
        self.fetch_rest = fetch_rest
        self.names: set[str] = set()
        for entry in os.scandir("/course/later"):
            with open(entry, encoding="utf-8") as file:  # noqa: PTH123
                self.names.update(file.read().split())

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.names:
            self.fetch_rest()


def watch_for_later_modules(fetch_rest: Callable[[], object]) -> None:
    """The page answers `fetch_rest` by running the code again, in a Python that has everything."""
    sys.meta_path.append(LaterModules(fetch_rest))


for name in sys.modules["sitecustomize"].STAND_INS:
    del sys.modules[name]
sys.meta_path.append(CompiledModules)
sys.path += ["/numpy.zip", "/course"]
sys.dont_write_bytecode = False
# Imports make many objects and free few, so frequent collection only slows them.
gc.set_threshold(50_000)
