"""Prints each measurement beside its yardstick: `uv run python -m benchmarks [NAME ...]`."""

import sys
from importlib import import_module

from benchmarks.tools import Limit

NAMES = ["pages", "running", "labs", "library", "building"]
HEADING = "| What | This course | Alternative | Ratio or limit |\n|---|--:|--:|--:|"


def figure(value: float, unit: str) -> str:
    decimals = 0 if value >= 100 else 1 if value >= 10 else 2
    return f"{value:,.{decimals}f} {unit}"


def beside(ours: float, other: float | None, unit: str) -> tuple[str, str]:
    if other is None:
        return "", ""
    if isinstance(other, Limit):
        return "", f"{'within' if ours <= other else 'over'} {other:.3g} {unit}"
    return figure(other, unit), f"{other / ours:.1f}×"


if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark called {unknown.pop()}. Choose from: {', '.join(NAMES)}")
for name in sys.argv[1:] or NAMES:
    module = import_module(f"benchmarks.{name}")
    print(f"\n{module.__doc__}\n\n{HEADING}")
    for what, ours, other, unit in module.measure():
        print(
            "|", " | ".join([what, figure(ours, unit), *beside(ours, other, unit)]), "|", flush=True
        )
