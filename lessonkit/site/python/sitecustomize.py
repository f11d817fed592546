"""Python runs this before Pyodide starts, which would import an event loop that no run uses.

That is slow, and a twentieth of the download. So these stand in until `start.py` takes them away.
"""

import sys
from types import ModuleType


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda: None


STAND_INS = ("asyncio", "pyodide.webloop")
sys.modules.update({name: StandIn(name) for name in STAND_INS})
