"""Each mistake fails the build, with its file, line and cause."""

import pytest
from mkdocs.config import load_config
from mkdocs.structure.files import get_files
from mkdocs.structure.pages import Page

from lessonkit.pages.extension import CourseExtension
from lessonkit.scripts.tools import Tools
from lessonkit.site.build import Build
from lessonkit.source.addresses import page_paths
from support import HINTS, LESSON, SOLVED, Project, mkdocs

PAGE = "docs/lessons/one.md"
EXAMPLE = "snippets/lessons/one/admit.py"
FIGURE = "snippets/lessons/one/picture.py"
MODEL = "snippets/boundaries/model.py"
CHOOSE = f"//// exercise | pick\n    title: Pick\nWhich?\n{HINTS}"
CHOOSE += "/// choice | right\nA\n\nYes.\n///\n/// choice\nB\n\nNo.\n///\n"
PREDICT = f"//// exercise | say\n    title: Say\n    predict: admit.py\nWhat?\n{HINTS}"
CHART = "```mermaid\nflowchart TD\n  accTitle: A\n  accDescr: B\n"
ADDED_AT = LESSON.count("\n") + 2


@pytest.fixture(scope="module")
def problems_in(tmp_path_factory):
    """Sends a lesson's text through the extension and the checks, without writing a site."""
    project = Project(tmp_path_factory.mktemp("course"))
    config, tools = load_config(str(project.root / "mkdocs.yml")), Tools(project.root)
    config.markdown_extensions.append(extension := CourseExtension())
    files = get_files(config)

    def problems(text):
        project.write(PAGE, text)
        build = Build(tools, page_paths(project.root))
        for name, extension.page in build.pages.items():
            page = Page(None, files.get_file_from_path(name), config)
            page.markdown = extension.page.document.text
            page.render(config, files)
            build.finish(name, page.content)
        return str(build.check(file.dest_uri for file in files))

    assert problems(LESSON) == ""
    return problems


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
        ("/// example | admit.py\n\nText\n\n/// note\nText\n///", 0, "not closed before line"),
        ("Text\n///", 1, "closes no block"),
        ("/// example | admit.py\nText\n///", 0, "hold no text"),
        ("/// example | picture.py\n///", 0, "make it a figure"),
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
        *[
            (f"It is {written}<!-- admit: z -->", 0, "but one/admit.py gives z = 3")
            for written in [
                *["–3", "—3", "$z = - 3$", "$z = -\\,3$", "-$3$", "-**3**", "&minus;3", "\\-3"],
                *[
                    "minus 3",
                    "(– 3)",
                    "3 %",
                    "$3\\,\\%$",
                    "1,003",
                    "$1{,}003$",
                    "0.3",
                    "1e3",
                    "3e-1",
                    "$3 \\times 10^{3}$",
                ],
            ]
        ],
        *[
            (f"It is {written}<!-- admit: z -->", 0, "is joined to")
            for written in [
                *["1/3", "1 / 3", "1,3", ".3", "1 003", "1:3", "±3", "2 × 3"],
                *["$2^3$", "$10^{-3}$", "$\\frac{1}{3}$", "$\\sqrt{3}$", "$x_3$", "$2 \\cdot 3$"],
            ]
        ],
        *[
            (f"It is 4{mark}", 0, "broken mark")
            for mark in ["<-- admit: z -->", "<!- admit: z ->", "<!— admit: z —>", "<! -- admit: z"]
        ],
        ("It is 4\n<!-- Admit: z -->", 1, "did you mean lessons/one/admit.py"),
        ("It is 4\n<!-- admit z -->", 1, "checks a number"),
        ("$$z = 4$$\n\n<!-- Admit: z -->", 2, "did you mean"),
        ("/// figure | picture.py\n    alt: At 4<-- admit: z -->.\n///", 0, "plain text"),
        ("/// figure | picture.py\n    alt: At $z$.\n///", 0, "plain text"),
        ("Text\n| a | b |\n|---|---|\n| 1 | 2 |", 1, "a table needs a blank line"),
        ("| a | b |\n|---|---|\n| P(y|x) | 2 |", 2, "has 3 cell(s)"),
        ("| a | b |\n|---|---|\n| 1 | 2 |\nSo.", 3, "end a table with a blank line"),
        ("| a | b |\n|---|\n| 1 | 2 |", 1, "for each column"),
        ("Text.\n\n[^1]: Never used.", 2, "nothing refers to"),
        ("So 2*3*4.", 0, "write ×"),
        ("A `tick.", 0, "no partner"),
        ("**Never closed", 0, "no partner"),
        ("`4<!-- admit: z -->`", 0, "checks nothing"),
        ("# A second", 0, "one title"),
        ("[[reference]]", 0, "looks like a link"),
        ("See [a](../reference.md.", 0, "looks like a link"),
        ("```\nflowchart TD\n```", 0, "```mermaid"),
        ('<img src="nope.png" alt="A">', 0, "leads nowhere"),
        (f"{CHOOSE}{SOLVED}".replace("\nB\n", "\nA\n"), 0, "say the same"),
        ("- a\n  - b", 1, "four spaces"),
        ("1. a\n   1. b", 1, "four spaces"),
        ("- a\n\n  More of a.\n- b", 2, "a list's item"),
        ("1) a\n2) b", 0, "each item starts with"),
        ("- [ ] a", 0, "plain list"),
        ("> [!NOET]\n> Text", 0, "kinds of alert"),
        ("Text[^1]", 0, "leads nowhere"),
        ("#Heading", 0, "space after its #"),
        ("One\\\ntwo", 0, "a line break"),
        ("Take :warning: care", 0, "emoji"),
        ("\\[ z = 0 \\]", 0, "write a formula as"),
        ("\\begin{align}\nz", 0, "outside a formula"),
        ("So \\sigma(z) grows.", 0, "outside a formula"),
        ("Text\n\n<details>\n<summary>A</summary>\n\nB", 2, "<details> is never closed"),
        ("Text</div>", 0, "closes nothing"),
        ("Type <name> here.", 0, "<name> is never closed"),
        ("<details><summary>A</summary>\n\n**B**\n\n</details>", 2, "inside HTML"),
        ("> /// note", 0, "must start its line"),
        ("    /// example | admit.py\n    ///", 0, "is indented"),
        ("    for x in X:\n        print(x)", 0, "goes untested"),
        ("[a] (one.md)", 0, "no space between"),
        ("(a)[one.md]", 0, "[words](address)"),
        *[
            (f"[a]({address})", 0, "would not open for a reader")
            for address in [
                *["http://127.0.0.1:8000/lessons/one/", "http://localhost/", "http://[::1]/"],
                *["http://192.168.1.5/", "ftp://a.example/", "htps://a.example/"],
            ]
        ],
        ("[a](http://[oops/)", 0, "not a valid address"),
        (f"{PREDICT}/// wrong | 3.00\nNo.\n///\n{SOLVED}", 10, "as the right answer, 3.0"),
        (f"{PREDICT}/// wrong | [03]\nNo.\n///\n{SOLVED}", 10, "must all differ"),
        (f"{PREDICT}/// wrong\nNo.\n///\n{SOLVED}", 10, "needs a number or a word"),
        (f"{PREDICT}{SOLVED}".replace("What?\n", ""), 0, "needs a task"),
        (f"{PREDICT}{SOLVED}".replace("A.\n", ""), 4, "hint block is empty"),
        (f"{PREDICT}{SOLVED}".replace("hint\nA.", "hint | Lost\nA."), 4, "on its next line"),
        ("It is 3<!-- admit: z", 0, "never closed"),
        ("```python\nprint(1)\n```", 0, "goes untested"),
        ("```\nprint(1)\n```", 0, "goes untested"),
        ("```mermiad\nflowchart TD\n```", 0, "did you mean mermaid"),
        ("```text\nwords", 0, "never closed"),
        (f"{CHART}  a --> b\n  b --> [c\n```", 5, "broken flowchart"),
        (f"{CHART}  a --> b\n```".replace("chart", "chat"), 1, "broken flowchart"),
        (f"{CHART}  a --> b:::noe\n```", 4, "no class called noe"),
        (f"{CHART}  a --> b\n  class a,b noe\n```", 5, "no class called noe"),
        (f'{CHART}  a["$z > 0$"] --> b\n```', 4, "plain text"),
        (f"{CHART}  a --> b\n```".replace("  accTitle: A\n", ""), 0, "accTitle"),
        (f"{CHART}  a --> b\n```".replace("accDescr: B", ""), 0, "accDescr"),
        ("Text\n$\\sigmaa(z)$", 1, "Undefined control sequence"),
        ("$$\nz =\n\\frac{1}{\\oops}\n$$", 2, "broken formula"),
        ("$\\href{a}{b}$", 0, "not allowed"),
        ("So $z = 0 here.", 0, "no partner"),
        ("/// hint\nText\n///", 0, "belongs inside"),
        (f"{CHOOSE}////", 0, "one solution block"),
        (f"{CHOOSE}{SOLVED}".replace(" | right", ""), 0, "choice | right"),
        (f"{CHOOSE}{SOLVED}".replace("/// hint", "/// hnit", 1), 3, "did you mean hint"),
        (f"{CHOOSE}{SOLVED}".replace("\n\nNo.", ""), 14, "another that explains it"),
        (f"{CHOOSE}{SOLVED}\n{CHOOSE}{SOLVED}", 23, "ID pick is taken"),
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
def test_a_mistake_in_a_page(problems_in, text, offset, cause):
    errors = problems_in(f"{LESSON}\n{text}\n")
    assert errors.startswith(f"{PAGE}:{ADDED_AT + offset}: ") and cause in errors
    assert len(errors.splitlines()) == 1


def test_an_exercise_with_too_few_slashes_is_not_said_to_lack_what_it_has(problems_in):
    first, last = problems_in(f"{LESSON}\n{CHOOSE[1:]}{SOLVED}\n").splitlines()
    assert "give it more slashes" in first and "closes no block" in last


def test_a_link_to_a_broken_exercise_is_not_called_dead(problems_in):
    (error,) = problems_in(f"{LESSON}\n{CHOOSE}////\n\n[Back](#pick)\n").splitlines()
    assert "one solution block" in error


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
        (EXAMPLE, "print(z)", "<<<<<<< HEAD", f"{EXAMPLE}:11", "a merge left"),
        (
            PAGE,
            "A caption.",
            "<<<<<<< HEAD\nA\n=======\nB\n>>>>>>> b",
            f"{PAGE}:14",
            "a merge left",
        ),
        ("mkdocs.yml", "  - One", "  - Later: lessons/later\n  - One", "mkdocs.yml:3", "no page"),
        ("mkdocs.yml", "  - One", "  - index.md\n  - One", "mkdocs.yml:3", "twice"),
        (PAGE, "description:", "descripton:", f"{PAGE}:2", "did you mean description"),
        (PAGE, "---\n", "\n---\n", f"{PAGE}:1", "on the first line"),
        (FIGURE, "lessons.one.admit", "admit", f"{FIGURE}:4", "lessons.one.admit"),
        (EXAMPLE, "import score", "import scor", f"{EXAMPLE}:7", "did you mean score"),
        (EXAMPLE, "import score", "import *", f"{EXAMPLE}:7", "each name plainly"),
        (
            EXAMPLE,
            "[1, 1]",
            "[1, 1, 1]",
            f"{EXAMPLE}:10",
            "(in snippets/boundaries/checks/models.py:",
        ),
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


@pytest.mark.parametrize("name", ["two.MD", "two", "one.md.orig"])
def test_a_page_with_the_wrong_ending(project, name):
    project.write(f"docs/lessons/{name}", LESSON)
    assert project.build().startswith(f"docs/lessons/{name}:1: this would be published as it is")


def test_a_file_that_is_not_utf_8(project):
    (project.root / PAGE).write_bytes("# Title\n\nCafé\n".encode("cp1252"))
    assert project.build().startswith(f"{PAGE}:3: this file is not UTF-8")


def test_a_script_that_never_ends_is_stopped_at_its_line(project):
    project.edit("mkdocs.yml", "  - lessonkit", "  - lessonkit: {seconds: 3}")
    project.edit(EXAMPLE, "print(z)", "while True: pass")
    assert project.build() == f"{EXAMPLE}:11: still running here after 3 seconds"


@pytest.mark.parametrize(
    ("cell", "error"),
    [
        ("# %% [markdown]\n# Words.\nprint(1)", "6: start a cell of code"),
        ("# %% [markdwon]\n# Words.", "4: start prose with"),
        ("# %% [markdown]\n# It is 4<!-- a_study: x -->.\n\n# %%\nx = 3", "5: the text says 4"),
        ("# %%\nassert 1 > 2", "5: AssertionError"),
        (
            "# %% [markdown]\n# Text\n# [a](#nowhere)",
            "6: snippets/notebooks/a_study.py has no anchor",
        ),
        ("# %% [markdown]\n# It is 4<!-- one/admit: z -->.", "5: the text says 4"),
    ],
)
def test_a_mistake_in_a_study(project, cell, error):
    project.add_study(f"# %% [markdown]\n# # A\n\n{cell}\n")
    project.write("docs/index.md", "# Home\n\n[This link is sound](notebooks/a-study.ipynb#a)\n")
    (found,) = project.build().splitlines()
    assert found.startswith(f"snippets/notebooks/a_study.py:{error}")


def test_a_pull_request_gets_each_mistake_at_its_line(project, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    project.edit(EXAMPLE, "print(z)", "print(z + 1)")
    assert project.build()
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith(f"::error file={EXAMPLE},line=3::the output has changed")
    assert "%0AExpected:" in line


@pytest.mark.parametrize("flags", [[], ["--strict"]])
def test_the_command_reports_every_mistake_at_once_with_no_traceback(project, flags):
    project.write(PAGE, f"{LESSON}\n$\\oops$ and [a](b.md)\n")
    project.edit(EXAMPLE, "print(z)", "1 / 0")
    ended = mkdocs(project.root, "build", *flags)
    assert ended.returncode == 1 and "Traceback" not in ended.stdout
    assert ended.stdout.count(f"{PAGE}:{ADDED_AT}: ") == 2
    assert ended.stdout.count(f"{EXAMPLE}:11: ZeroDivisionError") == 1


def test_an_example_that_draws_needs_an_alt_text_whose_numbers_are_checked(project):
    project.write("docs/reference.md", "# Library\n\n## show\n\n## score\n")
    project.write("snippets/lessons/one/drawn.py", "from boundaries import show\nshow([1], [0])\n")
    block = "# One\n\n/// example | drawn.py\n{}///\n"
    for alt, cause in [
        ("", "0 alt text"),
        ("    alt: At 4<!-- admit: z -->.\n", "the text says 4"),
    ]:
        project.write("docs/lessons/one.md", block.format(alt))
        assert cause in project.build()
