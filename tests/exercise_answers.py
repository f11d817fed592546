"""Every lesson's answers and probes, from tests/answers/, by the ID of their exercise."""

from importlib import import_module
from pkgutil import iter_modules

import answers
from support import rules_of

ANSWERS, PROBES = {}, {}
for found in iter_modules(answers.__path__):
    lesson = import_module(f"answers.{found.name}")
    ANSWERS |= lesson.ANSWERS
    PROBES |= lesson.PROBES


def code_of(name, body):
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    signature = f"def {rules_of(name)['NAME']}({ANSWERS[name].parameters}):"
    modules = "math, statistics" if "statistics" in body else "math"
    return f"import {modules}\nimport numpy as np\n{signature}\n{lines}"
