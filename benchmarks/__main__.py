"""Prints each measurement beside its alternative: `uv run python -m benchmarks [NAME ...]`."""

import sys
from importlib import import_module

for name in sys.argv[1:] or ["library"]:
    module = import_module(f"benchmarks.{name}")
    print(f"\n{module.__doc__}\n\n| What | This course | Alternative | Ratio |\n|---|--:|--:|--:|")
    for what, ours, theirs, unit in module.measure():
        print(f"| {what} | {ours:,.2f} {unit} | {theirs:,.2f} {unit} | {theirs / ours:.1f}× |")
