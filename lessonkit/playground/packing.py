"""The Python that only the playground loads. What reads workbooks is fetched only for one."""

from pathlib import Path
from types import ModuleType

import charset_normalizer
import et_xmlfile
import openpyxl

from lessonkit.markup.packs import (
    Download,
    Members,
    compressed,
    module_names,
    publish_packs,
    zipped,
)
from lessonkit.markup.page import Page
from lessonkit.source.parts import Block

KIT = Path(__file__).parents[1]
KIT_FILES = (
    "playground/__init__.py",
    "playground/fitting.py",
    "playground/requests.py",
    "playground/sheets.py",
    "playground/numerals.py",
    "playground/columns.py",
    "playground/tables.py",
    "playground/choices.py",
    "playground/chosen_rows.py",
    "playground/preview.py",
    "labs/__init__.py",
    "labs/description.py",
)
# What fitting.py imports from snippets/, besides the library.
SNIPPETS = (
    "lessons/lab.py",
    "lessons/networks/backpropagation.py",
    "lessons/networks/network.py",
    "lessons/networks/training.py",
    "lessons/other_models/hinge.py",
    "lessons/other_models/neighbours.py",
    "lessons/other_models/questions.py",
    "lessons/other_models/table.py",
    "lessons/other_models/tree.py",
    "lessons/other_models/votes.py",
    "lessons/other_models/widest_margin.py",
    "playground/columns.py",
    "playground/judging.py",
    "playground/models.py",
    "playground/pipeline.py",
    "playground/remarks.py",
    "playground/reports.py",
    "playground/scenes.py",
    "playground/slices.py",
    "playground/weights.py",
)


def sources_of(package: ModuleType) -> Members:
    folder = Path(package.__file__ or "").parent
    paths = folder.rglob("*.py")
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def publish_own_python(page: Page, block: Block) -> dict[str, Download]:
    members = {f"lessonkit/{name}": (KIT / name).read_bytes() for name in KIT_FILES}
    for name in SNIPPETS:
        members[name] = "\n".join(page.tools.snippets.file(name, block.place).lines).encode()
    later = sources_of(openpyxl) | sources_of(et_xmlfile)
    first = zipped(members | sources_of(charset_normalizer) | {"later/tables": module_names(later)})
    packs = {"tables": compressed(first), "tables-rest": compressed(zipped(later, after=first))}
    return publish_packs(packs, page.files)
