"""Keeps one run of a reader's code from changing the next, without a new interpreter.

A module that was loaded before the run is put back as it was, with its classes. One that the run
loaded is dropped, unless it is part of NumPy, whose compiled modules can't be loaded twice.
"""

import builtins
import contextlib
import copy
import io
import random
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from lessonkit.runtime import PACKAGES
from lessonkit.runtime.pictures import collecting

# Pyodide has already loaded logging, whose settings are in objects that `restore` can't reach.
LOADED_ANEW = (*PACKAGES, "logging")
IMMUTABLE_TYPE = 1 << 8  # in a class's __flags__
ABSENT = object()


def is_numpy(name: str) -> bool:
    return name.partition(".")[0] == "numpy"


def restore_class(cls: type, saved: dict[str, Any]) -> None:
    now = vars(cls)
    for name in now.keys() - saved.keys():
        type.__delattr__(cls, name)
    for name, value in saved.items():
        if now.get(name, ABSENT) is not value:
            type.__setattr__(cls, name, value)


class Remembered:
    """Modules as they were before the run or, for NumPy's lazy parts, as they were on loading."""

    def __init__(self) -> None:
        self.loaded = sys.modules
        self.before = dict(sys.modules)
        self.modules: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        self.classes: dict[type, dict[str, Any]] = {}
        for name, module in self.before.items():
            if isinstance(module, ModuleType):
                self.remember(name, module)

    def remember(self, name: str, module: ModuleType) -> None:
        saved = dict(vars(module))
        self.modules[name] = (vars(module), saved)
        for value in saved.values():
            is_open_class = issubclass(type(value), type) and not value.__flags__ & IMMUTABLE_TYPE
            if is_open_class and value not in self.classes:
                self.classes[value] = dict(vars(value))

    def find_spec(self, name: str, *where: Any) -> ModuleSpec | None:
        if not is_numpy(name):
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, (finder.find_spec(name, *where) for finder in others)), None)
        if spec and (loader := spec.loader):

            def load(module: ModuleType) -> None:
                loader.exec_module(module)
                self.remember(name, module)

            spec.loader = copy.copy(loader)
            vars(spec.loader)["exec_module"] = load
        return spec

    def restore(self) -> None:
        for names, saved in self.modules.values():  # first, since all else needs the builtins
            names.update(saved)
        for name in self.loaded.keys() - self.before.keys():
            if not is_numpy(name):
                del self.loaded[name]
        self.loaded.update(self.before)
        for module, (names, saved) in self.modules.items():
            for name in names.keys() - saved.keys():
                if names[name] is not self.loaded.get(f"{module}.{name}", ABSENT):
                    del names[name]
        for cls, attributes in self.classes.items():
            restore_class(cls, attributes)


def take_out_modules() -> dict[str, ModuleType]:
    return {n: sys.modules.pop(n) for n in list(sys.modules) if n.split(".")[0] in LOADED_ANEW}


@contextlib.contextmanager
def isolated() -> Iterator[None]:
    """Inside, the course's modules load anew. Afterwards, NumPy and Python are as they were."""
    taken_out, remembered = take_out_modules(), Remembered()
    depth, real_import = sys.getrecursionlimit(), builtins.__import__
    path, finders = list(sys.path), list(sys.meta_path)

    def quiet_import(name: str, *more: Any, **options: Any) -> ModuleType:
        """An example that builds on an earlier one wants its values, and not what it shows."""
        if not name.startswith(("lessons.", "pitfalls.")):
            return real_import(name, *more, **options)
        with contextlib.redirect_stdout(io.StringIO()), collecting([]):
            return real_import(name, *more, **options)

    vars(builtins)["__import__"] = quiet_import
    sys.meta_path.insert(0, remembered)
    try:
        yield
    finally:
        remembered.restore()
        sys.setrecursionlimit(depth)
        sys.path[:], sys.meta_path[:] = path, finders
        sys.modules.update(taken_out)
        random.seed()
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed()
