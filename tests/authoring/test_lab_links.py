"""A link to a lab passes the build only if the page would open it."""

import re

from support import HINTS, ROOT, SOLVED

SCRIPT = """\
from lessons.lab import lab, slider

LAB = lab(
    X=[[1, 1], [3, 3]], y=[0, 1], w=[1, 1], b=-4, limits=((0, 4), (0, 4)),
    controls=[slider("b", -9, 9, 1 / 4, -4)], show=[], readouts=[],
)
"""
BLOCK = "//// lab | slide.py\nTry.\n/// figure | picture.py\n    alt: A.\n///\n////\n"
EXERCISE = f"//// exercise | g\n    title: G\n    reach: goal.py\nGo.\n{HINTS}{SOLVED}"
ENDS = {
    "lab=slide&set=b:-2.25&view=full&v=1": "",
    "lab=slide-2&v=1": "",
    "lab=goal&v=1": "",
    "lab=goal-2&v=1": "has no lab called goal-2",
    "lab=slide&set=b:-2.25": "cut short",
    "lab=slid&v=1": "has no lab called slid; did you mean slide",
    "lab=slide&set=b:10&v=1": "a setting that its lab does not have",
}


def test_each_bad_link_fails_at_its_line(project):
    helpers = "snippets/lessons/lab.py"
    project.write(helpers, (ROOT / helpers).read_text(encoding="utf-8"))
    project.write("snippets/lessons/one/slide.py", SCRIPT)
    goal = 'readouts=["bias"], goal={"bias": (0, 9)}, solution={"b": 0}'
    project.write("snippets/lessons/one/goal.py", SCRIPT.replace("readouts=[]", goal))
    project.write("docs/lessons/one.md", f"# One\n\n{BLOCK}\n{BLOCK}\n{EXERCISE}\n")
    links = "".join(f"- [Lab](lessons/one.md#{end})\n" for end in ENDS)
    project.write("docs/index.md", f"# Home\n\n{links}")
    found = dict(re.findall(r"docs/index.md:(\d+): (.*)", project.build()))
    wanted = {str(line): cause for line, cause in enumerate(ENDS.values(), 3) if cause}
    assert found.keys() == wanted.keys(), found
    for line, cause in wanted.items():
        assert cause in found[line]
