"""What one build uses to find scripts and run them."""

import posixpath
from pathlib import Path, PurePosixPath

from lessonkit.runtime.modules import Module, Snippets
from lessonkit.runtime.problem import Place
from lessonkit.runtime.standalone import Script, stand_alone
from lessonkit.scripts.jobs import Job, Result, check_can_be_copied
from lessonkit.scripts.node import Node
from lessonkit.scripts.runner import Runner


def script_path(name: str, named_at: Place) -> str:
    """Where in `snippets/` a page's name for a script points.

    >>> here = Place("docs/lessons/real-data.md", 1)
    >>> script_path("fit.py", here), script_path("line/admit", here)
    ('lessons/real_data/fit.py', 'lessons/line/admit.py')
    """
    page = PurePosixPath(named_at.path.partition("/")[2])
    if "/" in name:
        folder = "lessons"
    elif page.suffix == ".py":  # a study, which names itself
        folder = str(page.parent)
    else:
        folder = str(page.with_suffix(""))
    return posixpath.join(folder, name.removesuffix(".py")).replace("-", "_") + ".py"


class Tools:
    """Each file is read once and each script run once, so make new tools to see later edits."""

    def __init__(self, root: Path, seconds: float = 30) -> None:
        self.root = root
        self.snippets = Snippets(root / "snippets")
        self.scripts: dict[Module, Script] = {}
        self.runner = Runner(seconds)
        self.node = Node(root / "web")

    def find(self, name: str, named_at: Place) -> Module:
        return self.snippets.file(script_path(name, named_at), named_at)

    def script(self, module: Module) -> Script:
        """The module, made to stand alone."""
        if module not in self.scripts:
            script = stand_alone(module, self.snippets)
            check_can_be_copied(script, self.snippets)
            self.scripts[module] = script
        return self.scripts[module]

    def job(self, module: Module, audit: bool = False) -> Job:
        script = self.script(module)
        lenders = dict.fromkeys(statement.module for statement in script.borrowed)
        jobs = (Job(self.script(lender), Place(lender.path, 1)) for lender in lenders)
        return Job(script, Place(module.path, 1), audit=audit, lenders=tuple(jobs))

    def run(self, module: Module, audit: bool = False) -> Result:
        return self.runner.result(self.job(module, audit))
