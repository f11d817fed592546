"""Each mistake fails the build, with its file, line and cause."""

import pytest

from support import LESSON, ROOT, mkdocs

PAGE = "docs/lessons/one.md"
EXAMPLE = "snippets/lessons/one/admit.py"
FIGURE = "snippets/lessons/one/picture.py"
MODEL = "snippets/boundaries/model.py"
HINTS = "/// hint\nA.\n///\n/// hint\nB.\n///\n"
CHOOSE = f"//// exercise | pick\n    title: Pick\n{HINTS}"
CHOOSE += "/// choice | right\nA\n\nYes.\n///\n/// choice\nB\n\nNo.\n///\n"
SOLVED = "/// solution\nSo.\n///\n////"
ADDED_AT = LESSON.count("\n") + 2


@pytest.mark.parametrize(
    ("text", "offset", "cause"),
    [
        ("/// example | admitt.py\n///", 0, "did you mean lessons/one/admit.py"),
        ("/// example | Admit.py\n///", 0, "there is no snippets/lessons/one/Admit.py"),
        ("/// example | ../../../mkdocs.yml\n///", 0, "there is no snippets/"),
        ("/// example\n///", 0, "write this as"),
        ("/// example admit.py\n///", 0, "kind | argument"),
        ("/// exmaple | admit.py\n///", 0, "did you mean example"),
        ("// example | admit.py", 0, "blocks start with ///"),
        ("!!! note", 0, "blocks start with ///"),
        ('--8<-- "admit.py"', 0, "blocks start with ///"),
        ("/// note\nText", 0, "never closed"),
        ("/// note\nText\n\n/// example | admit.py\n///", 0, "not closed before line"),
        ("Text\n///", 1, "closes no block"),
        ("/// example | admit.py\nText\n///", 0, "hold no text"),
        ("/// example | picture.py\n///", 0, "is a figure"),
        ("/// definition | sigmod\n///", 0, "did you mean sigmoid"),
        ("/// figure | pictur.py\n    alt: A.\n///", 0, "did you mean"),
        ("/// figure | picture.py\n///", 0, "0 alt text"),
        ("/// figure | picture.py\n    alt:\n///", 0, "0 alt text"),
        ("/// figure | picture.py\n    atl: A.\n///", 0, "no option atl"),
        ("/// figure | admit.py\n    alt: A.\n///", 0, "draws nothing"),
        ("/// figure | picture.py\n    alt: At 4<!-- admit: z -->.\n///", 1, "the text says 4"),
        ("Text\nis 3.1<!-- admit: z -->", 1, "the text says 3.1, but one/admit.py gives z = 3"),
        ("It is −3<!-- admit: z -->", 0, "the text says −3"),
        ("At $(6, 6)$<!-- admit: point -->.", 0, "point[0] = 7"),
        ("It is 3<!-- admit: zz -->", 0, "no value zz; did you mean z"),
        ("It is 3<!-- admit: score -->", 0, "not a number"),
        ("It is 3<!-- admi: z -->", 0, "did you mean"),
        ("It is 3<!-- admit.z -->", 0, "checks a number"),
        ("It is 3 or so<!-- admit: z -->", 0, "straight after"),
        ("It is 3<!-- admit: z", 0, "never closed"),
        ("```python\nprint(1)\n```", 0, "goes untested"),
        ("```\nprint(1)\n```", 0, "goes untested"),
        ("```mermiad\nflowchart TD\n```", 0, "did you mean mermaid"),
        ("```text\nwords", 0, "never closed"),
        ("```mermaid\nflowchart TD\n  a --> b\n  b --> [c\n```", 3, "broken flowchart"),
        ("```mermaid\nflowchat TD\n  a --> b\n```", 1, "broken flowchart"),
        ("Text\n$\\sigmaa(z)$", 1, "Undefined control sequence"),
        ("$$\nz =\n\\frac{1}{\\oops}\n$$", 2, "broken formula"),
        ("$\\href{a}{b}$", 0, "not allowed"),
        ("So $z = 0 here.", 0, "no partner"),
        ("/// hint\nText\n///", 0, "belongs inside"),
        (f"{CHOOSE}////", 0, "one solution block"),
        (f"{CHOOSE}{SOLVED}".replace(" | right", ""), 0, "choice | right"),
        (f"{CHOOSE}{SOLVED}".replace("/// hint", "/// hnit", 1), 2, "did you mean hint"),
        (f"{CHOOSE}{SOLVED}".replace("\n\nNo.", ""), 13, "another that explains it"),
        (f"{CHOOSE}{SOLVED}\n{CHOOSE}{SOLVED}", 22, "ID pick is taken"),
        ("/// lab | picture.py\nTry it.\n///", 0, "a figure block for print"),
        ("[a](../index.md#data=xor&v=1)", 0, "has no playground"),
        ("/// goals | 5\n- a\n///", 0, "12 minutes"),
        ("So \\(x\\).", 0, "write a formula as"),
        ("Move it:\n- left", 1, "blank line above"),
        ("[a](two.md)", 0, "two.md leads nowhere"),
        ("Text\n[a](../reference.md#scor)", 1, "no anchor #scor; did you mean score"),
        ("[a](#nowhere)", 0, "no anchor #nowhere"),
        ('<a href="../two/">a</a>', 0, "leads nowhere"),
        ("[a][missing]", 0, "looks like a link"),
        ("[a](/reference/)", 0, "sub-path"),
        ("![A cat](cat.png)", 0, "leads nowhere"),
        ("![](../assets/logo.svg)", 0, "no alt text"),
        ("![A cat](https://cats.example/cat.png)", 0, "another host"),
    ],
)
def test_a_mistake_in_a_page(project, text, offset, cause):
    project.write(PAGE, f"{LESSON}\n{text}\n")
    errors = project.build()
    assert errors.startswith(f"{PAGE}:{ADDED_AT + offset}: ") and cause in errors
    assert len(errors.splitlines()) == 1


@pytest.mark.parametrize(
    ("path", "old", "new", "place", "cause"),
    [
        (EXAMPLE, "print(z)", "print(z / nothing)", f"{EXAMPLE}:11", "NameError"),
        (EXAMPLE, "print(z)", "print(z", f"{EXAMPLE}:11", "SyntaxError"),
        (EXAMPLE, "print(z)", "print(z / 0)", f"{EXAMPLE}:11", "RuntimeWarning"),
        (EXAMPLE, "print(z)", "raise SystemExit", f"{EXAMPLE}:11", "SystemExit"),
        (EXAMPLE, "print(z)", "input()", f"{EXAMPLE}:11", "EOFError"),
        (EXAMPLE, "print(z)", "while True: print(z)", f"{EXAMPLE}:11", "20,000 characters"),
        (EXAMPLE, "print(z)", "print(z + 1)", f"{EXAMPLE}:3", "lessonkit.refresh"),
        (EXAMPLE, "Output:", "Result:", f"{EXAMPLE}:1", "must end with its output"),
        (EXAMPLE, "print(z)", "score = z", f"{EXAMPLE}:11", "rebinds score"),
        (EXAMPLE, "print(z)", "import scipy", f"{EXAMPLE}:11", "imports scipy"),
        (EXAMPLE, "print(z)", "point[0] = 1\nprint(z)", f"{FIGURE}:4", "its value changes"),
        (EXAMPLE, "import score", "import scor", f"{EXAMPLE}:7", "did you mean score"),
        (EXAMPLE, "import score", "import *", f"{EXAMPLE}:7", "each name plainly"),
        (EXAMPLE, "[1, 1]", "[1, 1, 1]", f"{EXAMPLE}:10", f"(in {MODEL}:"),
        (FIGURE, '{z}")', '{z}", "pink")', f"{FIGURE}:1", "no dark twin"),
        (MODEL, "array([ 3., -3.])", "array([ 4., -3.])", MODEL, "Failed example"),
        (PAGE, "description: Front", "description: a: b", f"{PAGE}:1", "front matter"),
        ("mkdocs.yml", "  - One: lessons/one.md\n", "", f"{PAGE}:1", "not in the navigation"),
        ("mkdocs.yml", "  - One", "  - lessons/on.md\n  - One", "mkdocs.yml:3", "did you mean"),
        ("web/src/main.ts", "import", "import {;", "web/src/main.ts:1", "Expected"),
    ],
)
def test_a_mistake_in_another_file(project, path, old, new, place, cause):
    project.edit(path, old, new)
    errors = project.build()
    assert any(line.startswith(f"{place}:") and cause in line for line in errors.splitlines())


def test_a_file_that_is_not_utf_8(project):
    (project.root / PAGE).write_bytes("# Title\n\nCafé\n".encode("cp1252"))
    assert project.build().startswith(f"{PAGE}:3: this file is not UTF-8")


def test_a_script_that_never_ends_is_stopped_at_its_line(project):
    project.edit("mkdocs.yml", "  - lessonkit", "  - lessonkit: {seconds: 3}")
    project.edit(EXAMPLE, "print(z)", "while True: pass")
    assert project.build() == f"{EXAMPLE}:11: still running here after 3 seconds"


def test_a_failing_notebook_cell(project):
    project.edit("mkdocs.yml", "  - index.md", "  - index.md\n  - notebooks/a-study.ipynb")
    project.write("snippets/notebooks/a_study.py", "# %% [markdown]\n# # A\n\n# %%\nassert 1 > 2\n")
    assert project.build().startswith("snippets/notebooks/a_study.py:5: AssertionError")


@pytest.mark.parametrize("flags", [[], ["--strict"]])
def test_the_command_reports_every_mistake_at_once_with_no_traceback(project, flags):
    project.write(PAGE, f"{LESSON}\n$\\oops$ and [a](b.md)\n")
    project.edit(EXAMPLE, "print(z)", "1 / 0")
    ended = mkdocs(project.root, "build", *flags)
    assert ended.returncode == 1 and "Traceback" not in ended.stdout
    assert ended.stdout.count(f"{PAGE}:{ADDED_AT}: ") == 2
    assert ended.stdout.count(f"{EXAMPLE}:11: ZeroDivisionError") == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return w[0] * x", "return w[0] * x", ""),
        ("return 0", "return w[0] * x", "starter passes"),
        ("return -w[0] * x", "return w[0] * x", "wrong_sign passes"),
        ('"""The sign?"""', "pass", "needs a docstring"),
        ("def cases", "def case", "must define cases"),
    ],
)
def test_an_exercise_must_grade_as_its_author_says(project, old, new, cause):
    source = (
        'NAME = "f"\ndef starter(w, x):\n    return 0\ndef solution(w, x):\n    return w[0] * x\n'
        'def wrong_sign(w, x):\n    """The sign?"""\n    return -w[0] * x\n'
        "def cases(rng):\n    yield [2], 3\n"
    )
    project.write("snippets/lessons/one/times.py", source.replace(old, new))
    block = f"//// exercise | f\n    title: F\n    write: times.py\n{HINTS}{SOLVED}"
    project.write(PAGE, f"{LESSON}\n{block}\n")
    errors = project.build()
    assert cause in errors and errors.startswith("snippets/lessons/one/times.py:") == bool(cause)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("b=0", "b=0", ""),
        ("accuracy", "acuracy", "did you mean accuracy"),
        ('"arrow"', '"arow"', "did you mean arrow"),
        ('"w1"', '"weight"', "no control that moves anything"),
        ("w=[1, 1]", "w=[1]", "needs 2 weights"),
        ("y=[0, 1]", "y=[1, 2]", "count from 0"),
        ("((0, 1), (0, 1))", "(0, 1)", "two ranges"),
        ('"arrow"', '"loss"', "in by"),
        ("accuracy", "distance", "x1 and x2"),
        ("y=[0, 1]", "y=[0]", "differ in length"),
        ("1, 0)]", "1, 5)]", "starts outside"),
        ("b=0", 'b=0, by=["w1"]', "needs 3 cases"),
    ],
)
def test_a_lab_must_be_whole(project, old, new, cause):
    source = (
        "from lessons.lab import lab, slider\n"
        'LAB = lab([slider("w1", -1, 1, 1, 0)], ["arrow"], ["accuracy"], X=[[0, 0], [1, 1]], '
        "y=[0, 1], w=[1, 1], b=0, limits=((0, 1), (0, 1)))\n"
    )
    project.write("snippets/lessons/lab.py", (ROOT / "snippets/lessons/lab.py").read_text("utf-8"))
    project.write("snippets/lessons/one/live.py", source.replace(old, new))
    block = "//// lab | live.py\nTry.\n/// figure | picture.py\n    alt: A.\n///\n////"
    project.write(PAGE, f"{LESSON}\n{block}\n")
    errors = project.build()
    assert cause in errors and errors.startswith("snippets/lessons/one/live.py:2") == bool(cause)
