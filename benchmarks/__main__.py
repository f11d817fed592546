"""Prints each measurement beside its yardstick: `uv run python -m benchmarks [NAME ...]`."""

import sys
from importlib import import_module

NAMES = ["pages", "running", "labs", "library", "building"]

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark called {unknown.pop()}. Choose from: {', '.join(NAMES)}")
for name in sys.argv[1:] or NAMES:
    module = import_module(f"benchmarks.{name}")
    print(f"\n{module.__doc__}\n\n| What | This course | Yardstick | Ratio |\n|---|--:|--:|--:|")
    for what, ours, theirs, unit in module.measure():
        cells = [
            f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"
            for value in (ours, theirs)
        ]
        ratio = f"{theirs / ours:.1f}×" if ours else "–"
        print(f"| {what} | {' | '.join(cells)} | {ratio} |", flush=True)
